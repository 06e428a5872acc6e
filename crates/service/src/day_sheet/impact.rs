//! What cancelling some of a morning's flights would do, for staff to see before they confirm.

use chrono::NaiveDate;
use domain::booking::Booking;
use domain::money::Amount;

use crate::{Result, Service, bookings, payments};

pub struct Impact {
    pub guests: Vec<Affected>,
    /// Checkouts at the bank just now. Their seats are let go, and money that still arrives goes back.
    pub open_holds: usize,
}

/// A guest, with what goes back if they take the refund.
pub struct Affected {
    pub booking: Booking,
    pub by_card: Amount,
    pub by_hand: Amount,
}

pub async fn of_cancelling(
    service: &Service,
    date: NaiveDate,
    flight_ids: &[i64],
) -> Result<Impact> {
    let mut db = service.db.acquire().await?;
    let claims = sqlx::query!(
        "select booking_id, held_for from seat_claims where date = $1 and flight_id = any ($2) order by booking_id",
        date,
        flight_ids
    );
    let claims = claims.fetch_all(&mut *db).await?;
    let sold = claims.iter().filter(|claim| claim.held_for.is_none());
    let ids: Vec<i64> = sold.map(|claim| claim.booking_id).collect();
    let mut ledgers = payments::ledgers(&mut db, &ids).await?;
    let affected = |booking: Booking| {
        let ledger = ledgers.remove(&booking.id).unwrap_or_default();
        let refunds = ledger.surplus(Amount::ZERO, None);
        let by_card = refunds.iter().filter(|(payment, _)| payment.charge.is_some());
        let by_card = by_card.map(|(_, amount)| *amount).sum();
        Affected { booking, by_card, by_hand: ledger.paid() - by_card }
    };
    let guests = bookings::by_ids(&mut *db, &ids).await?.into_iter().map(affected).collect();
    Ok(Impact { guests, open_holds: claims.len() - ids.len() })
}
