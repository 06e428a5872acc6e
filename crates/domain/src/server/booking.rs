//! A booking, and what its guest may do with it.

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;

use super::catalog::{Catalog, Flight};
use crate::calendar::TimeOfDay;
use crate::form::{Field, Form};
use crate::money::{Amount, Currency, Money};
use crate::season::Pricing;
use crate::terms::Cancellation;
pub use crate::trip::BookingState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "channel", rename_all = "snake_case")
)]
pub enum Channel {
    Web,
    Desk,
    Agency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "attendance", rename_all = "snake_case")
)]
pub enum Attendance {
    Expected,
    CheckedIn,
    NoShow,
    Flown,
}

impl Channel {
    /// Of a booking that staff took.
    pub fn by_agency(agency: &str) -> Self {
        if agency.is_empty() { Self::Desk } else { Self::Agency }
    }
}

/// Cleaned by the form's rules. Anything but the name can be empty in a desk booking.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Guest {
    pub full_name: String,
    pub email: String,
    pub phone: String,
    pub country: String,
    pub pickup_hotel: String,
    pub special_requests: String,
}

impl Guest {
    pub fn from_cleaned(form: &Form) -> Self {
        Self {
            full_name: form[Field::FullName].clone(),
            email: form[Field::Email].clone(),
            phone: super::phone::international(&form[Field::Phone], &form[Field::Country]),
            country: form[Field::Country].clone(),
            pickup_hotel: form[Field::PickupHotel].clone(),
            special_requests: form[Field::SpecialRequests].clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Booking {
    pub id: i64,
    pub reference: String,
    pub token: String,
    pub state: BookingState,
    pub channel: Channel,
    pub agency: String,
    pub language: String,
    pub flight_id: i64,
    pub date: NaiveDate,
    pub passengers: i32,
    pub guest: Guest,
    pub town_id: Option<i64>,
    pub pickup_time: TimeOfDay,
    pub currency: Currency,
    /// What the operator is owed. After a cancellation, the fee that it keeps.
    pub total: Amount,
    /// What the tariff asked, before any agreed price or goodwill refund.
    pub tariff_total: Amount,
    pub cancellation: Cancellation,
    pub attendance: Attendance,
    pub created_at: DateTime<Utc>,
    pub confirmed_at: Option<DateTime<Utc>>,
}

/// What cancelling now would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CancellationQuote {
    pub refund_percent: i32,
    pub kept: Amount,
    pub refund: Amount,
}

impl CancellationQuote {
    /// The fee is a share of the price, and is never more than what was paid.
    pub fn new(total: Amount, paid: Amount, refund_percent: i32) -> Self {
        let kept = (total - total.percent(refund_percent)).min(paid);
        Self { refund_percent, kept, refund: paid - kept }
    }
}

impl Booking {
    pub fn money(&self, amount: Amount) -> Money {
        self.currency.of(amount)
    }

    /// The guest's page. Whoever has it can manage the booking.
    pub fn path(&self, language: &str) -> String {
        format!("/{language}/booking/{}", self.token)
    }

    /// What the operator may keep. Anything paid beyond it goes back.
    pub fn owed(&self) -> Amount {
        if self.state == BookingState::Unpaid { Amount::ZERO } else { self.total }
    }

    pub fn minutes_to_take_off(&self, catalog: &Catalog, now: DateTime<Utc>) -> i64 {
        let take_off = catalog
            .flight(self.flight_id)
            .map_or(self.pickup_time, |flight| catalog.take_off(flight, self.date));
        (catalog.settings.instant(self.date, take_off) - now).num_seconds().div_euclid(60)
    }

    /// Confirmed, and not yet flown or missed.
    pub fn is_upcoming(&self, catalog: &Catalog, now: DateTime<Utc>) -> bool {
        self.state == BookingState::Confirmed
            && matches!(self.attendance, Attendance::Expected | Attendance::CheckedIn)
            && self.minutes_to_take_off(catalog, now) > 0
    }

    pub fn guest_may_move(&self, catalog: &Catalog, now: DateTime<Utc>) -> bool {
        self.state == BookingState::Grounded
            || self.is_upcoming(catalog, now)
                && self.cancellation.allows_move(self.minutes_to_take_off(catalog, now))
    }

    /// The tariff's total at the fare that was booked, where that fare still holds: on the same
    /// departure, or on any morning of the same flight after the operator has cancelled.
    pub fn at_booked_fare(
        &self,
        flight: &Flight,
        date: NaiveDate,
        passengers: i32,
    ) -> Option<Amount> {
        let holds = flight.id == self.flight_id
            && (date == self.date || self.state == BookingState::Grounded);
        let fare = match flight.pricing {
            Pricing::PerPerson => Amount(self.tariff_total.0 / i64::from(self.passengers)),
            Pricing::PerBasket => self.tariff_total,
        };
        holds.then(|| flight.pricing.total(fare, passengers))
    }

    /// The price if the tariff asked this instead. A discount survives.
    pub fn total_at(&self, tariff_total: Amount) -> Amount {
        (self.total + tariff_total - self.tariff_total).max(Amount::ZERO)
    }

    /// What moving to a date with this tariff total adds to the price. Negative is money back.
    pub fn move_difference(&self, tariff_total: Amount) -> Amount {
        match self.state {
            BookingState::Grounded => Amount::ZERO,
            _ => self.total_at(tariff_total) - self.total,
        }
    }

    /// Under the tiers that the guest booked with. None when it is too late to cancel.
    pub fn cancellation_quote(
        &self,
        paid: Amount,
        catalog: &Catalog,
        now: DateTime<Utc>,
    ) -> Option<CancellationQuote> {
        let percent = match self.state {
            BookingState::Grounded => 100,
            _ if self.is_upcoming(catalog, now) => {
                self.cancellation.refund_percent(self.minutes_to_take_off(catalog, now))
            }
            _ => return None,
        };
        Some(CancellationQuote::new(self.total, paid, percent))
    }

    /// The booking form as it would have been filled in.
    pub fn form(&self, catalog: &Catalog) -> Form {
        let (mut form, guest) = (Form::default(), self.guest.clone());
        form[Field::Date] = self.date.to_string();
        form[Field::Passengers] = self.passengers.to_string();
        form[Field::Flight] =
            catalog.flight(self.flight_id).map(|flight| flight.code.clone()).unwrap_or_default();
        form[Field::FullName] = guest.full_name;
        form[Field::Email] = guest.email;
        form[Field::Phone] = guest.phone;
        form[Field::Country] = guest.country;
        form[Field::PickupHotel] = guest.pickup_hotel;
        form[Field::SpecialRequests] = guest.special_requests;
        form
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_deposit_pays_the_fee_first() {
        let quote = |paid| CancellationQuote::new(Amount::whole(400), Amount::whole(paid), 50);
        assert_eq!((quote(300).kept, quote(300).refund), (Amount::whole(200), Amount::whole(100)));
        assert_eq!((quote(100).kept, quote(100).refund), (Amount::whole(100), Amount::ZERO));
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded())]

        #[test]
        fn a_cancellation_neither_makes_nor_loses_a_cent(total in 0..10_000_000i64, share in 0..=100i64, percent in 0..=100) {
            let paid = Amount(total * share / 100);
            let quote = CancellationQuote::new(Amount(total), paid, percent);
            prop_assert_eq!(quote.kept + quote.refund, paid);
            prop_assert!(quote.kept >= Amount::ZERO && quote.refund >= Amount::ZERO);
        }
    }
}
