//! From the booking form to the bank.

use domain::booking::{Booking, BookingState};
use domain::ledger::Purpose;
use domain::money::Amount;
use domain::season::Unavailable;
use domain::tools::Call;
use sqlx::types::Json;

use super::hoarding;
use super::seats::{self, Departure};
use super::store::{self, Party};
use crate::payments::{self, Payer};
use crate::{Actor, Error, Result, Service, token, tool_calls};

/// Where the guest's browser goes next.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Bank(String),
    BookingPage,
}

/// Records the form and returns the token of its summary. No seat is held yet.
pub async fn draft(service: &Service, party: &Party, trail: &[Call]) -> Result<String> {
    let mut work = service.begin(Actor::Guest).await?;
    let departure = Departure { date: party.date, flight_id: party.flight_id };
    let quote = seats::quote(&mut work, departure, party.passengers).await?;
    let (token, flight) = (token::unguessable(), work.flight(party.flight_id)?);
    let id = store::insert(&mut work, &token, party, &flight, quote.total).await?;
    tool_calls::record(&mut work, id, trail).await?;
    work.commit().await?;
    Ok(token)
}

/// Prices the booking again, holds its seats and opens the bank's page. A second press of the
/// button goes to the same page.
pub async fn pay(service: &Service, id: i64, shown_total: Amount, payer: Payer) -> Result<Next> {
    let mut work = service.begin(Actor::Guest).await?;
    let mut booking = store::lock(work.db(), id).await?;
    if booking.state != BookingState::Unpaid {
        return Ok(Next::BookingPage);
    }
    if let Some(pending) = payments::pending(work.db(), id).await? {
        drop(work);
        return payments::resume(service, pending.id).await;
    }

    let departure = Departure::of(&booking);
    let quote = seats::quote(&mut work, departure, booking.passengers).await?;
    if booking.currency != work.catalog.settings.currency {
        return Err(Unavailable::NoFlight.into());
    }
    if quote.total != shown_total {
        return Err(price_changed(&booking, shown_total, quote.total));
    }
    hoarding::check(&mut work, payer.address, departure, quote.seats).await?;

    booking.total = quote.total;
    sqlx::query!(
        "update bookings set total = $2, tariff_total = $2, cancellation = $3, terms_accepted_at = $4 where id = $1",
        id,
        quote.total.0,
        Json(work.catalog.settings.terms.cancellation.clone()) as _,
        work.now,
    )
    .execute(work.db())
    .await?;
    let payment =
        payments::open(&mut work, &booking, Purpose::Booking, quote.total, booking.date, &payer)
            .await?;
    seats::claim(&mut work, id, departure, quote, Some(payment.id)).await?;
    payments::start(work, &booking, &payment, payer).await
}

/// Gives back the seats of a guest who has left the bank to change their booking.
pub async fn let_go(service: &Service, booking_id: i64) -> Result<()> {
    let mut work = service.begin(Actor::Guest).await?;
    if store::lock(work.db(), booking_id).await?.state == BookingState::Unpaid {
        payments::abandon_pending(&mut work, booking_id).await?;
    }
    work.commit().await
}

pub(super) fn price_changed(booking: &Booking, shown: Amount, now: Amount) -> Error {
    crate::refuse!("refused-price-changed", old = booking.money(shown), new = booking.money(now))
}
