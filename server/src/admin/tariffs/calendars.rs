//! A flight's year, month and day.

use admin::tariffs::{self as pages, Place, last_day};
use app::pages::parts::Posted;
use service::Error;
use service::bookings::Departure;
use service::tariffs::{self, Day, DayEdit};

use super::changes::to_change;
use crate::admin::{Signed, saved};
use crate::web::{Params, Reply, Submitted, refusal};

/// The first flight and today, unless the query says otherwise.
fn place(signed: &Signed, query: &Posted) -> Reply<Place> {
    let catalog = signed.screen.catalog();
    let flight = match query.get("flight") {
        "" => catalog.on_sale().chain(&catalog.flights).next(),
        code => catalog.flight_by_code(code),
    };
    let date = match query.get("date") {
        "" => Some(signed.screen.today()),
        date => pages::range::date(date).ok(),
    };
    let (flight, date) = flight.cloned().zip(date).ok_or(Error::NotFound)?;
    Ok(Place { flight, date })
}

pub async fn year(signed: Signed, Params(query): Params) -> Reply {
    if signed.screen.catalog().flights.is_empty() {
        return signed.show(pages::without_flights).await;
    }
    let place = place(&signed, &query)?;
    let months = Vec::from_iter(place.months_of_year());
    let days =
        tariffs::between(&signed.service().db, months[0].first_day(), last_day(months[11])).await?;
    signed.show(|screen| pages::year::page(screen, place, days)).await
}

pub async fn month(signed: Signed, Params(query): Params) -> Reply {
    if signed.screen.catalog().flights.is_empty() {
        return signed.show(pages::without_flights).await;
    }
    let place = place(&signed, &query)?;
    let month = place.month();
    let days = tariffs::between(&signed.service().db, month.first_day(), last_day(month)).await?;
    signed.show(|screen| pages::month::page(screen, place, days)).await
}

pub async fn day(signed: Signed, Params(query): Params) -> Reply {
    let place = place(&signed, &query)?;
    let day = find(&signed, &place).await?;
    let posted = pages::day::filled(day.as_ref());
    signed.show(move |screen| pages::day::page(screen, posted, place, day)).await
}

pub async fn save_day(
    signed: Signed,
    Params(query): Params,
    Submitted(mut posted): Submitted,
) -> Reply {
    let place = place(&signed, &query)?;
    if let Some((seen, wanted)) = pages::day::read(&mut posted) {
        let edit = DayEdit { departure: departure(&place), seen, wanted };
        match refusal(tariffs::edit_day(signed.service(), signed.actor(), edit).await, &mut posted)?
        {
            Some(Some(preview)) => return Ok(to_change(preview)),
            Some(None) => return Ok(saved(&place.href("/month"))),
            None => {}
        }
    }
    let day = find(&signed, &place).await?;
    signed
        .show_form(posted, move |screen, posted| pages::day::page(screen, posted, place, day))
        .await
}

fn departure(place: &Place) -> Departure {
    Departure { date: place.date, flight_id: place.flight.id }
}

async fn find(signed: &Signed, place: &Place) -> Reply<Option<Day>> {
    let mut days = tariffs::between(&signed.service().db, place.date, place.date).await?;
    Ok(days.remove(&departure(place)))
}
