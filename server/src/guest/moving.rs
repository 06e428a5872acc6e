//! A guest moves to another date: a calendar, then the difference, then perhaps the bank.

use app::pages::parts::Posted;
use app::pages::trip::moving::{self, Step};
use axum::Extension;
use domain::booking::BookingState;
use domain::calendar::{Month, parse_date};
use domain::form::Choice;
use domain::money::Amount;
use domain::season::find_flight;
use service::bookings::moving::by_guest;

use super::{Owned, checkout};
use crate::web::{Client, Params, Reply, Submitted, refusal, render};

pub async fn show(owned: Owned, Params(query): Params) -> Reply {
    page(owned, query).await
}

pub async fn submit(
    owned: Owned,
    Extension(client): Extension<Client>,
    Submitted(mut posted): Submitted,
) -> Reply {
    let difference = checkout::shown(&posted, "difference")?;
    if let Some(date) = posted.required("date", Posted::date)
        && let Some(payer) = checkout::payer(&owned, client, &mut posted, difference > Amount::ZERO)
        && let Some(next) = refusal(
            by_guest(&owned.app.service, owned.booking.id, date, difference, payer).await,
            &mut posted,
        )?
    {
        return Ok(checkout::go(&owned, next));
    }
    page(owned.reloaded().await?, posted).await
}

async fn page(owned: Owned, mut posted: Posted) -> Reply {
    if matches!(owned.booking.state, BookingState::Unpaid | BookingState::Cancelled) {
        return Ok(owned.redirect(""));
    }
    let step = step(&owned, &mut posted).await?;
    Ok(render(posted.status(), move || moving::page(owned.visit, owned.booking, step, posted))
        .await)
}

async fn step(owned: &Owned, posted: &mut Posted) -> Reply<Step> {
    let (site, booking) = (owned.app.service.site().await?, &owned.booking);
    let (season, catalog) = (site.season(owned.visit.lang).await?, &site.catalog);
    let flight =
        catalog.flight(booking.flight_id).filter(|_| booking.guest_may_move(catalog, site.now));
    let Some((flight, index)) =
        flight.and_then(|flight| Some((flight, find_flight(&season.flights, &flight.code)?)))
    else {
        return Ok(Step::Impossible);
    };
    let date = parse_date(posted.get("date")).filter(|date| *date != booking.date);
    let turned_to = posted.get("go").strip_prefix("month=").and_then(Month::parse);
    if let (Some(date), None) = (date, turned_to) {
        match season.quote(date, index, booking.passengers) {
            Ok(quote) => {
                let (pickup_time, difference) = (
                    catalog.pickup_time(flight, date, booking.town_id),
                    booking.move_difference(quote.total),
                );
                return Ok(Step::Confirm {
                    date,
                    pickup_time,
                    difference,
                    needs_billing: owned.needs_billing(),
                });
            }
            Err(why) => posted.refuse(why.into()),
        }
    }
    let month =
        season.nearest_month(turned_to.map(Month::first_day).or(date).unwrap_or(booking.date));
    Ok(Step::Choose {
        month,
        choice: Choice { date, passengers: booking.passengers, flight: index },
        season,
    })
}
