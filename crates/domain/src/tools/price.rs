use chrono::NaiveDate;
use serde::Serialize;

use super::answer::{Cut, Price, fit, to_json};
use super::{Answer, FLIGHT, Fault, Input, Kind, Outcome, PASSENGERS, Parameter, Tool};
use crate::calendar::{WEEKDAYS, weekday_index};
use crate::money::Currency;
use crate::season::{Season, Unavailable};

pub const TOOL: Tool = Tool {
    name: "get_price_for_date",
    description: "Current price, total and seats left for each balloon flight on one date.",
    parameters: &[
        Parameter { name: "date", kind: Kind::Date, description: "YYYY-MM-DD.", required: true },
        PASSENGERS,
        FLIGHT,
    ],
    read_only: true,
    untrusted_content: false,
};

#[derive(Serialize)]
struct Prices<'a> {
    ok: bool,
    date: NaiveDate,
    weekday: &'static str,
    passengers: i32,
    currency: Currency,
    flights: &'a [Row<'a>],
    #[serde(flatten)]
    cut: Option<Cut>,
}

#[derive(Serialize)]
struct Row<'a> {
    flight: &'a str,
    available: bool,
    seats_left: i32,
    #[serde(flatten)]
    price: Price,
    total: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(mut input: Input, season: &Season, default_passengers: i32) -> Answer {
    Answer::of(|answer| {
        let date = input.date("date", season.today);
        let passengers = input.passengers(season).unwrap_or(default_passengers);
        let flight = input.flight(season);
        if date.is_none() {
            input.refuse(
                Outcome::InvalidValue,
                "date",
                format!("Give the date as YYYY-MM-DD. Today is {}.", season.today),
            );
        }
        input.finish()?;
        let date = date.unwrap_or(season.today);
        (answer.date, answer.passengers) = (Some(date), Some(passengers));
        answer.flight = flight.map(|index| season.flights[index].code.clone());

        let asked =
            || (0..season.flights.len()).filter(|index| flight.is_none_or(|only| only == *index));
        let rows: Vec<Row> =
            asked().filter_map(|index| row(season, date, index, passengers)).collect();
        if !rows.iter().any(|row| row.available) {
            let why = closest_miss(
                asked().filter_map(|index| season.quote(date, index, passengers).err()),
            );
            return Err(vec![Fault::unsellable(why, season, date, flight, passengers)]);
        }
        Ok(fit(rows.len(), &|shown| {
            to_json(&Prices {
                ok: true,
                date,
                weekday: WEEKDAYS[weekday_index(date)],
                passengers,
                currency: season.currency,
                flights: &rows[..shown],
                cut: Cut::after(shown, rows.len(), || {
                    format!("Ask by flight, starting with {}.", rows[shown].flight)
                }),
            })
        }))
    })
}

fn row(season: &Season, date: NaiveDate, flight: usize, passengers: i32) -> Option<Row<'_>> {
    let (offer, fare) = (&season.flights[flight], season.day(date)?.fare(flight)?);
    let reason = season.quote(date, flight, passengers).err().map(|why| match why {
        Unavailable::PartySize { min, max } => format!("Parties of {min} to {max} only."),
        _ => "Not enough seats.".into(),
    });
    Some(Row {
        flight: &offer.code,
        available: reason.is_none(),
        seats_left: fare.seats_left(),
        price: Price::new(offer.pricing, fare.price()),
        total: offer.pricing.total(fare.price(), passengers).to_string(),
        reason,
    })
}

/// When no flight will do, the reason of the one that came nearest.
fn closest_miss(reasons: impl Iterator<Item = Unavailable>) -> Unavailable {
    let nearness = |why: &Unavailable| match why {
        Unavailable::PartySize { max, .. } => (0, *max),
        Unavailable::NotEnoughSeats { left } => (2, *left),
        _ => (1, 0),
    };
    reasons.max_by_key(nearness).unwrap_or(Unavailable::NoFlight)
}
