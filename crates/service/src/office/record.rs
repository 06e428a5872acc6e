//! Everything that is known about one booking.

use chrono::{DateTime, Utc};
use domain::passenger::Passenger;

use super::Account;
use crate::bookings::passengers;
use crate::staff::audit_log::{self, Entry};
use crate::tool_calls::{self, Reported};
use crate::{Result, Service, mornings};

pub struct Record {
    pub account: Account,
    pub guest_link: String,
    pub passengers: Vec<Passenger>,
    /// When a grounded booking is refunded if its guest says nothing.
    pub refund_at: Option<DateTime<Utc>>,
    pub mail: Vec<Mail>,
    pub timeline: Vec<Entry>,
    pub trail: Vec<Reported>,
    pub takes_cards: bool,
}

pub struct Mail {
    pub id: i64,
    pub recipient: String,
    pub subject: String,
    pub created_at: DateTime<Utc>,
    pub sent_at: Option<DateTime<Utc>>,
    pub rejected: bool,
    pub last_error: Option<String>,
}

pub async fn of(service: &Service, account: Account) -> Result<Record> {
    let booking = &account.booking;
    Ok(Record {
        guest_link: service.link(&booking.path(&booking.language)),
        passengers: passengers::of(&service.db, booking).await?,
        refund_at: mornings::refund_at(service, booking.id).await?,
        mail: mail(service, booking.id).await?,
        timeline: audit_log::of_booking(service, booking.id).await?,
        trail: tool_calls::trail(service, booking.id).await?,
        takes_cards: service.bank.is_some(),
        account,
    })
}

/// Newest first.
pub async fn mail(service: &Service, booking_id: i64) -> Result<Vec<Mail>> {
    let query = sqlx::query_as!(
        Mail,
        "select id, recipient, subject, created_at, sent_at, rejected, last_error from mail
         where booking_id = $1 order by id desc",
        booking_id
    );
    Ok(query.fetch_all(&service.db).await?)
}
