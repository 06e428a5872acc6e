//! Cancelling a booking, and refunding part of one.
//!
//! Each function takes the figure that its caller showed on screen, and refuses if that no longer
//! holds. A second click therefore refunds nothing.

use domain::booking::{Booking, BookingState};
use domain::money::Amount;

use super::seats::{self, Departure};
use super::store;
use crate::mail::{self, News};
use crate::mornings::{self, Answer};
use crate::payments::{self, refunds};
use crate::{Actor, Result, Service, Work, refuse};

pub async fn by_guest(service: &Service, id: i64, shown_refund: Amount) -> Result<()> {
    let mut work = service.begin(Actor::Guest).await?;
    let booking = mornings::lock_caught_up(&mut work, id).await?;
    if booking.state == BookingState::Cancelled {
        return Ok(());
    }
    let paid = payments::ledger(work.db(), id).await?.paid();
    let quote = booking
        .cancellation_quote(paid, &work.catalog, work.now)
        .ok_or_else(|| refuse!("refused-too-late-to-cancel"))?;
    if quote.refund != shown_refund {
        // If the morning has just been cancelled, the page must now say so.
        work.commit().await?;
        return Err(refuse!("refused-refund-changed", refund = booking.money(quote.refund)));
    }
    cancel(&mut work, &booking, quote.refund).await?;
    work.commit().await
}

/// With any refund up to what has been paid.
pub async fn by_staff(
    service: &Service,
    actor: Actor,
    id: i64,
    refund: Amount,
    shown_paid: Amount,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let booking = mornings::lock_caught_up(&mut work, id).await?;
    if !matches!(booking.state, BookingState::Confirmed | BookingState::Grounded) {
        return Err(refuse!("refused-not-active"));
    }
    check_refund(&mut work, &booking, refund, shown_paid).await?;
    cancel(&mut work, &booking, refund).await?;
    work.commit().await
}

/// The booking stands, at a lower price.
pub async fn refund_part(
    service: &Service,
    actor: Actor,
    id: i64,
    refund: Amount,
    shown_paid: Amount,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let before = store::lock(work.db(), id).await?;
    check_refund(&mut work, &before, refund, shown_paid).await?;
    if refund == Amount::ZERO {
        return Err(refuse!("refused-amount-out-of-range", most = before.money(shown_paid)));
    }
    let booking = Booking { total: before.total - refund, ..before.clone() };
    store::save(&mut work, "booking-refunded-in-part", &before, &booking).await?;
    refunds::return_down_to(&mut work, id, shown_paid - refund, None).await?;
    work.commit().await
}

async fn check_refund(
    work: &mut Work<'_>,
    booking: &Booking,
    refund: Amount,
    shown_paid: Amount,
) -> Result<()> {
    let paid = payments::ledger_as_shown(work, booking, shown_paid).await?.paid();
    if (Amount::ZERO..=paid).contains(&refund) {
        Ok(())
    } else {
        Err(refuse!("refused-amount-out-of-range", most = booking.money(paid)))
    }
}

/// The operator keeps whatever was paid and is not refunded, and asks for nothing more.
pub(crate) async fn cancel(work: &mut Work<'_>, before: &Booking, refund: Amount) -> Result<()> {
    seats::lock_tariffs(work, before.id, Departure::of(before)).await?;
    payments::abandon_pending(work, before.id).await?;
    seats::release_sold(work, before.id).await?;
    let kept = payments::ledger(work.db(), before.id).await?.paid() - refund;
    let booking = Booking { state: BookingState::Cancelled, total: kept, ..before.clone() };
    store::save(work, "booking-cancelled", before, &booking).await?;
    mornings::record_answer(work, booking.id, Answer::Refunded).await?;
    refunds::return_surplus(work, &booking, None).await?;
    mail::tell(work, &booking, News::Cancelled { refund }).await
}
