//! The guest's own pages.

use app::pages::parts::Posted;
use app::pages::trip::overview::{self, Overview};
use app::pages::trip::{cancel, passengers, receipt};
use axum::http::StatusCode;
use domain::booking::BookingState;
use domain::form::Field;
use domain::trip::Trip;
use service::bookings::{self, cancelling, details};
use service::{Actor, Error, mail, mornings};

use super::book::hotel_or_nothing;
use super::{Owned, checkout};
use crate::web::{Params, Reply, Submitted, download, refusal, render};

pub async fn show(owned: Owned, Params(query): Params) -> Reply {
    page(owned, Posted::default(), query.is_ticked("saved")).await
}

/// The summary until the booking is paid, and the booking from then on.
pub async fn page(owned: Owned, mut posted: Posted, saved: bool) -> Reply {
    let (service, booking) = (&owned.app.service, &owned.booking);
    if booking.state == BookingState::Unpaid {
        return checkout::summary(owned, posted).await;
    }
    if posted.all("pickup_hotel").next().is_none() {
        posted = posted.with("pickup_hotel", &booking.guest.pickup_hotel);
    }
    let party = bookings::passengers::of(&service.db, booking).await?;
    let data = Overview {
        ledger: owned.ledger().await?,
        trip: trip(&owned).await?,
        passengers_complete: party.iter().filter(|passenger| passenger.is_complete()).count()
            as i32,
        refund_at: mornings::refund_at(service, booking.id).await?,
        needs_billing: owned.needs_billing(),
        now: service.clock.now(),
        booking: owned.booking,
        saved,
        posted,
    };
    Ok(render(data.posted.status(), move || overview::page(owned.visit, data)).await)
}

pub async fn trip(Owned { app, visit, booking }: &Owned) -> Reply<Trip> {
    let board = app.service.site().await?.board(Some(booking.date)).await?;
    let (morning, flight) =
        (&board.mornings[0], visit.catalog.flight(booking.flight_id).ok_or(Error::NotFound)?);
    Ok(Trip {
        reference: booking.reference.clone(),
        state: booking.state,
        date: booking.date,
        flight: flight.code.clone(),
        passengers: booking.passengers,
        pickup_time: booking.pickup_time,
        hotel_known: !booking.guest.pickup_hotel.is_empty(),
        sunrise: morning.sunrise,
        sector: flight.sector,
        morning: morning
            .sectors
            .iter()
            .find(|status| status.sector == flight.sector)
            .and_then(|status| status.morning_flag()),
        stale: board.stale && booking.date == board.today,
    })
}

pub async fn name_hotel(owned: Owned, Submitted(mut posted): Submitted) -> Reply {
    let hotel = posted
        .optional("pickup_hotel", Posted::line(Field::PickupHotel.max_chars()))
        .map(hotel_or_nothing)
        .unwrap_or_default();
    if posted.is_clean()
        && refusal(
            details::name_hotel(&owned.app.service, owned.booking.id, hotel).await,
            &mut posted,
        )?
        .is_some()
    {
        return Ok(owned.redirect("?saved=1"));
    }
    page(owned, posted, false).await
}

pub async fn passengers(owned: Owned) -> Reply {
    if !matches!(owned.booking.state, BookingState::Confirmed | BookingState::Grounded) {
        return Ok(owned.redirect(""));
    }
    let posted = passengers::filled_in(
        &bookings::passengers::of(&owned.app.service.db, &owned.booking).await?,
    );
    Ok(render(StatusCode::OK, move || passengers::page(owned.visit, owned.booking, posted)).await)
}

pub async fn save_passengers(owned: Owned, Submitted(mut posted): Submitted) -> Reply {
    let party = passengers::read(&mut posted, &owned.booking, &owned.visit.catalog.settings.terms);
    let save =
        bookings::passengers::save(&owned.app.service, Actor::Guest, owned.booking.id, &party);
    if posted.is_clean() && refusal(save.await, &mut posted)?.is_some() {
        return Ok(owned.redirect("?saved=1"));
    }
    Ok(render(posted.status(), move || passengers::page(owned.visit, owned.booking, posted)).await)
}

pub async fn cancellation(owned: Owned) -> Reply {
    cancellation_page(owned, Posted::default()).await
}

pub async fn cancel(owned: Owned, Submitted(mut posted): Submitted) -> Reply {
    let cancelled = cancelling::by_guest(
        &owned.app.service,
        owned.booking.id,
        checkout::shown(&posted, "refund")?,
    )
    .await;
    match refusal(cancelled, &mut posted)? {
        Some(()) => Ok(owned.redirect("")),
        None => cancellation_page(owned.reloaded().await?, posted).await,
    }
}

async fn cancellation_page(owned: Owned, posted: Posted) -> Reply {
    if matches!(owned.booking.state, BookingState::Unpaid | BookingState::Cancelled) {
        return Ok(owned.redirect(""));
    }
    let quote = owned.booking.cancellation_quote(
        owned.ledger().await?.paid(),
        &owned.visit.catalog,
        owned.app.service.clock.now(),
    );
    Ok(render(posted.status(), move || cancel::page(owned.visit, owned.booking, quote, posted))
        .await)
}

pub async fn receipt(owned: Owned) -> Reply {
    if owned.booking.state == BookingState::Unpaid {
        return Ok(owned.redirect(""));
    }
    let ledger = owned.ledger().await?;
    Ok(render(StatusCode::OK, move || receipt::page(owned.visit, owned.booking, ledger)).await)
}

pub async fn calendar(Owned { app, visit, booking }: Owned) -> Reply {
    if booking.state != BookingState::Confirmed {
        return Err(Error::NotFound.into());
    }
    let file = mail::calendar_file(&booking, &visit.catalog, visit.lang, app.service.clock.now());
    Ok(download("flight.ics", "text/calendar; charset=utf-8", file.into()))
}
