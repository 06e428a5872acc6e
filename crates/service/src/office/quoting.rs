//! The tariff's price, for staff to see before they sell or move. Nothing is held.

use domain::booking::{Booking, BookingState};
use domain::money::Amount;
use domain::season::{Pricing, Quote};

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

/// The tariff's total for a booking's new choice. A party that stays on its departure keeps the
/// fare that it booked at.
pub async fn change(
    service: &Service,
    actor: Actor,
    booking: &Booking,
    to: Departure,
    passengers: i32,
) -> Result<Amount> {
    let mut work = service.begin(actor).await?;
    if booking.state != BookingState::Confirmed || to != Departure::of(booking) {
        return Ok(seats::quote(&mut work, to, passengers).await?.total);
    }
    let flight = work.flight(to.flight_id)?;
    work.catalog.offer(&flight, "en").check_party(passengers)?;
    Ok(match flight.pricing {
        Pricing::PerPerson => {
            Amount(booking.tariff_total.0 / i64::from(booking.passengers)) * passengers
        }
        Pricing::PerBasket => booking.tariff_total,
    })
}
