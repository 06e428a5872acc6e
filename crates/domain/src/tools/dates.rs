use chrono::NaiveDate;
use serde::Serialize;

use super::answer::{Cut, Price, fit, to_json};
use super::{Answer, FLIGHT, Fault, Input, Kind, Outcome, PASSENGERS, Tool, optional};
use crate::money::{Amount, Currency};
use crate::season::{Quote, Season, Unavailable};

pub const TOOL: Tool = Tool {
    name: "list_available_dates",
    description: "Bookable mornings in a date range, each with its cheapest flight that seats the party.",
    parameters: &[
        optional("from", Kind::Date, "First date. Default: the next on sale."),
        optional("to", Kind::Date, "Last date, inclusive."),
        PASSENGERS,
        FLIGHT,
        optional("max_price", Kind::Amount, "Highest price per person (per basket if sold so)."),
        optional("sort", Kind::OneOf(&["date", "price"]), "price: lowest total first."),
    ],
    read_only: true,
    untrusted_content: false,
};

/// More than ever fit in one result.
const MOST_ROWS: usize = 16;

#[derive(Serialize)]
struct Dates<'a> {
    ok: bool,
    passengers: i32,
    currency: Currency,
    dates: &'a [Row<'a>],
    #[serde(flatten)]
    cut: Option<Cut>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    nearest_dates: &'a [NaiveDate],
}

#[derive(Serialize)]
struct Row<'a> {
    date: NaiveDate,
    flight: &'a str,
    #[serde(flatten)]
    price: Price,
    total: String,
    seats_left: i32,
}

pub fn run(mut input: Input, season: &Season, default_passengers: i32) -> Answer {
    Answer::of(|answer| {
        let (from, to) = (input.date("from", season.today), input.date("to", season.today));
        let passengers = input.passengers(season).unwrap_or(default_passengers);
        let flight = input.flight(season);
        let max_price =
            input.read("max_price", "Give an amount like 199.50.", Amount::parse_decimal);
        let by_price = input.read("sort", "Use date or price.", |text| {
            ["date", "price"]
                .iter()
                .position(|word| word.eq_ignore_ascii_case(text))
                .map(|index| index == 1)
        });
        if from.zip(to).is_some_and(|(from, to)| to < from) {
            input.refuse(
                Outcome::InvalidValue,
                "to",
                "Give a last date that is not before the first.".into(),
            );
        }
        input.finish()?;
        answer.passengers = Some(passengers);
        if let Some(to) = to.filter(|to| *to < season.today) {
            let fault = Fault::unsellable(Unavailable::DateInPast, season, to, flight, passengers);
            return Err(vec![Fault { field: "to".into(), ..fault }]);
        }

        let from = from.unwrap_or(season.opens_on);
        let in_range =
            season.days_from(from).iter().take_while(|day| to.is_none_or(|to| day.date <= to));
        let mut found: Vec<(NaiveDate, usize, Quote)> = in_range
            .filter_map(|day| {
                let affordable = |(_, quote): &(usize, Quote)| {
                    max_price.is_none_or(|max| quote.fare.price() <= max)
                };
                let cheapest = season
                    .quotes(day, flight, passengers)
                    .filter(affordable)
                    .min_by_key(|(_, quote)| quote.total);
                cheapest.map(|(index, quote)| (day.date, index, quote))
            })
            .collect();
        let (all, by_price) = (found.len(), by_price == Some(true));
        if by_price {
            bring_cheapest_forward(&mut found);
        }
        let rows: Vec<Row> =
            found.iter().take(MOST_ROWS + 1).map(|found| row(season, found)).collect();
        answer.date = rows.first().map(|row| row.date);
        answer.flight = rows.first().map(|row| row.flight.into());

        let nearest = if all == 0 && max_price.is_none() {
            season.nearest(from, flight, passengers)
        } else {
            Vec::new()
        };
        Ok(fit(all.min(MOST_ROWS), &|shown| {
            let cut = Cut::after(shown, all, || match by_price {
                true => "None is cheaper. Narrow from and to for others.".into(),
                false => format!("Call again with from={}.", rows[shown].date),
            });
            to_json(&Dates {
                ok: true,
                passengers,
                currency: season.currency,
                dates: &rows[..shown],
                cut,
                nearest_dates: &nearest,
            })
        }))
    })
}

/// Only the rows that can be shown need ordering, which spares the browser a sort routine.
fn bring_cheapest_forward(found: &mut [(NaiveDate, usize, Quote)]) {
    for place in 0..found.len().min(MOST_ROWS) {
        let cheapest =
            (place..found.len()).min_by_key(|index| (found[*index].2.total, found[*index].0));
        found.swap(place, cheapest.unwrap_or(place));
    }
}

fn row<'a>(season: &'a Season, (date, flight, quote): &(NaiveDate, usize, Quote)) -> Row<'a> {
    let offer = &season.flights[*flight];
    Row {
        date: *date,
        flight: &offer.code,
        price: Price::new(offer.pricing, quote.fare.price()),
        total: quote.total.to_string(),
        seats_left: quote.fare.seats_left(),
    }
}
