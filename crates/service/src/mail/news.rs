//! What we write to guests.

use chrono::{DateTime, Utc};
use domain::booking::Booking;
use domain::money::Amount;
use locale::{Lang, t};

use super::{Letter, calendar_file};
use crate::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Confirmed,
    Reminder,
    Changed,
    PickupChanged,
    Cancelled { refund: Amount },
    Refunded { amount: Amount },
    Grounded { refund_at: DateTime<Utc> },
    PaidTooLate { refund: Amount },
    Link,
    PaymentLink,
    DetailsWanted,
}

impl News {
    /// Stored with the mail, and the middle of its two translation keys.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Reminder => "reminder",
            Self::Changed => "changed",
            Self::PickupChanged => "pickup",
            Self::Cancelled { .. } => "cancelled",
            Self::Refunded { .. } => "refunded",
            Self::Grounded { .. } => "grounded",
            Self::PaidTooLate { .. } => "too-late",
            Self::Link => "link",
            Self::PaymentLink => "payment-link",
            Self::DetailsWanted => "details",
        }
    }

    pub(super) fn letter(self, work: &Work, booking: &Booking, due: Amount) -> Letter {
        let (lang, catalog) = (Lang::or_english(&booking.language), &work.catalog);
        let money = |amount: Amount| lang.money(booking.money(amount));
        let (amount, deadline) = match self {
            Self::Cancelled { refund: amount }
            | Self::Refunded { amount }
            | Self::PaidTooLate { refund: amount } => (amount, String::new()),
            Self::Grounded { refund_at } => (due, lang.instant(refund_at, &catalog.settings)),
            _ => (due, String::new()),
        };
        let say = |key: &str| {
            let (date, time) = (lang.date(booking.date), booking.pickup_time.to_string());
            t!(
                lang,
                key,
                date = date,
                time = time,
                amount = money(amount),
                deadline = deadline.as_str()
            )
        };
        let flying = matches!(
            self,
            Self::Confirmed
                | Self::Reminder
                | Self::Changed
                | Self::PickupChanged
                | Self::PaymentLink
                | Self::DetailsWanted
        );
        let hotel = &booking.guest.pickup_hotel;

        let mut paragraphs = vec![
            t!(lang, "mail-greeting", name = booking.guest.full_name.as_str()),
            say(&format!("mail-{}-body", self.kind())),
        ];
        if matches!(self, Self::Cancelled { refund } if refund > Amount::ZERO) {
            paragraphs.push(say("mail-cancelled-refund"));
        }
        if flying && hotel.is_empty() {
            paragraphs.push(t!(lang, "mail-hotel-wanted").into());
        }
        let facts = [
            (true, t!(lang, "fact-reference"), booking.reference.clone()),
            (
                true,
                t!(lang, "field-flight"),
                catalog.flight_name(booking.flight_id, lang.code()).into(),
            ),
            (true, t!(lang, "field-date"), lang.date(booking.date)),
            (true, t!(lang, "field-passengers"), booking.passengers.to_string()),
            (flying, t!(lang, "fact-pickup"), booking.pickup_time.to_string()),
            (flying && !hotel.is_empty(), t!(lang, "field-pickup_hotel"), hotel.clone()),
            (flying, t!(lang, "fact-total"), money(booking.total)),
            (flying && due > Amount::ZERO, t!(lang, "fact-balance"), money(due)),
        ];
        let url = work.service.link(&booking.path(lang.code()));
        let has_new_times = matches!(self, Self::Confirmed | Self::Changed | Self::PickupChanged);
        Letter {
            lang,
            subject: say(&format!("mail-{}-subject", self.kind())),
            paragraphs,
            facts: facts
                .into_iter()
                .filter(|(shown, ..)| *shown)
                .map(|(_, label, value)| (label, value))
                .collect(),
            calendar: has_new_times.then(|| calendar_file(booking, catalog, lang, work.now)),
            action: (
                if matches!(self, Self::Grounded { .. }) {
                    t!(lang, "mail-action-choose")
                } else {
                    t!(lang, "mail-action-open")
                },
                url,
            ),
        }
    }
}
