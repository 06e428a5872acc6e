//! What the office reads: bookings, the coming mornings, and whatever needs attention.

pub mod attention;
pub mod export;
pub mod outlook;
pub mod quoting;
pub mod record;
pub mod search;
mod terms;

use domain::booking::Booking;
use domain::ledger::Ledger;
use domain::money::Amount;

use crate::{Error, Result, Service, bookings, payments};

/// A booking with its money.
#[derive(Clone)]
pub struct Account {
    pub booking: Booking,
    pub ledger: Ledger,
}

impl Account {
    pub fn due(&self) -> Amount {
        self.ledger.balance_due(self.booking.owed())
    }
}

pub async fn account(service: &Service, booking_id: i64) -> Result<Account> {
    accounts(service, &[booking_id]).await?.pop().ok_or(Error::NotFound)
}

/// In the order of `ids`.
async fn accounts(service: &Service, ids: &[i64]) -> Result<Vec<Account>> {
    let mut db = service.db.acquire().await?;
    let mut ledgers = payments::ledgers(&mut db, ids).await?;
    let with_ledger = |booking: Booking| Account {
        ledger: ledgers.remove(&booking.id).unwrap_or_default(),
        booking,
    };
    Ok(bookings::by_ids(&mut *db, ids).await?.into_iter().map(with_ledger).collect())
}
