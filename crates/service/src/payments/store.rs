//! Reading payments and refunds.

use std::collections::HashMap;

use domain::booking::Booking;
use domain::ledger::{Ledger, Payment, Refund};
use domain::money::Amount;
use sqlx::PgConnection;

use crate::{Result, Work, refuse};

/// A checked query for payments, from its `where` clause on.
macro_rules! select_payments {
    ($filter:literal, $argument:expr) => {
        sqlx::query_as!(
            Payment,
            r#"select id, reference, booking_id, method, purpose as "purpose: _", state as "state: _", amount, date,
                      session, charge, checkout_url, created_at, hold_ends_at, paid_at from payments "# + $filter,
            $argument
        )
    };
}

/// By booking. One that has no payments has no entry.
pub async fn ledgers(db: &mut PgConnection, booking_ids: &[i64]) -> Result<HashMap<i64, Ledger>> {
    let mut ledgers: HashMap<i64, Ledger> = HashMap::new();
    let mut booking_of: HashMap<i64, i64> = HashMap::new();
    let payments = select_payments!("where booking_id = any ($1) order by id", booking_ids);
    for payment in payments.fetch_all(&mut *db).await? {
        booking_of.insert(payment.id, payment.booking_id);
        ledgers.entry(payment.booking_id).or_default().payments.push(payment);
    }
    let refunds = sqlx::query_as!(
        Refund,
        r#"select id, reference, payment_id, state as "state: _", amount, failure, created_at, sent_at, done_at, settled_by
           from refunds where payment_id = any ($1) order by id"#,
        &booking_of.keys().copied().collect::<Vec<i64>>(),
    );
    for refund in refunds.fetch_all(db).await? {
        ledgers.entry(booking_of[&refund.payment_id]).or_default().refunds.push(refund);
    }
    Ok(ledgers)
}

pub async fn ledger(db: &mut PgConnection, booking_id: i64) -> Result<Ledger> {
    Ok(ledgers(db, &[booking_id]).await?.remove(&booking_id).unwrap_or_default())
}

/// Refuses if money has moved since the form that showed `shown_paid`.
pub(crate) async fn ledger_as_shown(
    work: &mut Work<'_>,
    booking: &Booking,
    shown_paid: Amount,
) -> Result<Ledger> {
    let ledger = ledger(work.db(), booking.id).await?;
    if ledger.paid() == shown_paid {
        Ok(ledger)
    } else {
        Err(refuse!("refused-money-moved", paid = booking.money(ledger.paid())))
    }
}

pub(crate) async fn pending(db: &mut PgConnection, booking_id: i64) -> Result<Option<Payment>> {
    Ok(select_payments!("where booking_id = $1 and state = 'pending'", booking_id)
        .fetch_optional(db)
        .await?)
}

pub(super) async fn payment(db: &mut PgConnection, id: i64) -> Result<Payment> {
    Ok(select_payments!("where id = $1", id).fetch_one(db).await?)
}
