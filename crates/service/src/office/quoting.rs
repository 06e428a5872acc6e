//! The tariff's price, for staff to see before they sell or move. Nothing is held.

use domain::booking::{Booking, BookingState};
use domain::money::Amount;
use domain::season::Quote;

use crate::bookings::{Departure, seats};
use crate::{Actor, Result, Service};

pub async fn sale(
    service: &Service,
    actor: Actor,
    departure: Departure,
    passengers: i32,
) -> Result<Quote> {
    seats::quote(&mut service.begin(actor).await?, departure, passengers).await
}

/// The tariff's total for a booking's new choice.
pub async fn change(
    service: &Service,
    actor: Actor,
    booking: &Booking,
    to: Departure,
    passengers: i32,
) -> Result<Amount> {
    let mut work = service.begin(actor).await?;
    let flight = work.flight(to.flight_id)?;
    let tariff_total = if booking.state == BookingState::Confirmed && to == Departure::of(booking) {
        work.catalog.offer(&flight, "en").check_party(passengers)?;
        booking.tariff_total
    } else {
        seats::quote(&mut work, to, passengers).await?.total
    };
    Ok(booking.at_booked_fare(&flight, to.date, passengers).unwrap_or(tariff_total))
}
