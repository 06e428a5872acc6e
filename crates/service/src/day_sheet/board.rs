//! What has become of each guest of a cancelled morning.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc};
use domain::booking::Booking;
use domain::ledger::Refund;
use serde_json::json;

use crate::mornings::Answer;
use crate::{Actor, Result, Service, bookings, payments};

pub struct Board {
    /// Those who need staff first, then those who have not answered.
    pub entries: Vec<Entry>,
    /// Guests whose turn to be told has not come yet.
    pub queued: i64,
}

pub struct Entry {
    pub grounding_id: i64,
    pub booking: Booking,
    pub told: Told,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    ByStaff,
    ByMail,
    MailWaiting,
    /// Refused for good, or the mail server is failing.
    MailFailed,
    NoMail,
}

pub enum Fate {
    Silent {
        refund_at: DateTime<Utc>,
    },
    Rebooked {
        date: NaiveDate,
    },
    /// Empty if nothing had been paid.
    Refunded {
        refunds: Vec<Refund>,
    },
}

impl Entry {
    /// They do not know yet, and no mail is going to tell them.
    pub fn must_be_called(&self) -> bool {
        matches!(self.fate, Fate::Silent { .. })
            && matches!(self.told, Told::NoMail | Told::MailFailed)
    }

    pub fn needs_staff(&self) -> bool {
        match &self.fate {
            Fate::Refunded { refunds } => refunds.iter().any(|refund| refund.state.needs_staff()),
            _ => self.must_be_called(),
        }
    }
}

pub async fn of(service: &Service, date: NaiveDate) -> Result<Board> {
    let mut db = service.db.acquire().await?;
    // Counted first: a guest who is told between the two queries is counted twice, never missed.
    let queued = sqlx::query_scalar!(
        r#"select count(*) as "count!" from seat_claims join tariffs using (date, flight_id)
           where date = $1 and outcome = 'cancelled' and held_for is null"#,
        date
    );
    let queued = queued.fetch_one(&mut *db).await?;
    // A booking can be grounded days running. A grounding's mail is the one written after the
    // answer before it, and it was rebooked to the morning of the grounding after it.
    let rows = sqlx::query!(
        r#"select this.id, this.booking_id, refund_at, answer as "answer: Answer", answered_at, called_at,
               (select date from groundings later where later.booking_id = this.booking_id and later.id > this.id
                order by later.id limit 1) as grounded_again_on,
               letter.sent as "sent?", letter.failed as "failed?"
           from groundings this left join lateral (
               select sent_at is not null as sent, last_error is not null as failed from mail
               where mail.booking_id = this.booking_id and kind = 'grounded'
                   and created_at <= coalesce(this.answered_at, 'infinity')
                   and created_at > all (select answered_at from groundings earlier
                                         where earlier.booking_id = this.booking_id and earlier.id < this.id)
               order by mail.id desc limit 1) letter on true
           where this.date = $1"#,
        date
    );
    let rows = rows.fetch_all(&mut *db).await?;
    let ids: Vec<i64> = rows.iter().map(|row| row.booking_id).collect();
    let ledgers = payments::ledgers(&mut db, &ids).await?;
    let bookings = bookings::by_ids(&mut *db, &ids).await?;
    let bookings: HashMap<i64, Booking> =
        bookings.into_iter().map(|booking| (booking.id, booking)).collect();

    let entries = rows.into_iter().filter_map(|row| {
        let booking = bookings.get(&row.booking_id)?.clone();
        let told = match (row.called_at, row.sent, row.failed) {
            (Some(_), ..) => Told::ByStaff,
            (_, Some(true), _) => Told::ByMail,
            (_, _, Some(true)) => Told::MailFailed,
            (_, Some(false), _) => Told::MailWaiting,
            (_, None, _) => Told::NoMail,
        };
        let fate = match row.answer {
            None => Fate::Silent { refund_at: row.refund_at },
            Some(Answer::Rebooked) => {
                Fate::Rebooked { date: row.grounded_again_on.unwrap_or(booking.date) }
            }
            Some(Answer::Refunded) => {
                let all = ledgers.get(&booking.id).into_iter().flat_map(|ledger| &ledger.refunds);
                let since = all.filter(|refund| Some(refund.created_at) >= row.answered_at);
                Fate::Refunded { refunds: since.cloned().collect() }
            }
        };
        Some(Entry { grounding_id: row.id, booking, told, fate })
    });
    let mut entries: Vec<Entry> = entries.collect();
    entries.sort_by_key(|entry| {
        let has_answered = !matches!(entry.fate, Fate::Silent { .. });
        (!entry.needs_staff(), has_answered, entry.booking.id)
    });
    Ok(Board { entries, queued })
}

/// Staff have told this guest themselves.
pub async fn record_call(
    service: &Service,
    actor: Actor,
    date: NaiveDate,
    grounding_id: i64,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let called = sqlx::query_scalar!(
        "update groundings set called_at = $3 where id = $1 and date = $2 and called_at is null returning booking_id",
        grounding_id,
        date,
        work.now,
    );
    if let Some(booking_id) = called.fetch_optional(work.db()).await? {
        work.audit("guest-called", Some(booking_id), (), json!({"date": date})).await?;
    }
    work.commit().await
}
