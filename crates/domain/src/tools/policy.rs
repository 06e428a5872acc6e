use serde::Serialize;

use super::answer::{Cut, fit, to_json};
use super::{Answer, FLIGHT, Input, Tool};
use crate::money::Currency;
use crate::season::{Offer, Pricing, Season};
use crate::terms::Tier;

pub const TOOL: Tool = Tool {
    name: "get_booking_policy",
    description: "The flights offered, who may fly, hotel pickup, and cancellation and weather terms.",
    parameters: &[FLIGHT],
    read_only: true,
    untrusted_content: false,
};

#[derive(Serialize)]
struct Policy<'a> {
    ok: bool,
    currency: Currency,
    flights: &'a [Row<'a>],
    min_age: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_weight_kg: Option<i32>,
    pregnant_may_fly: bool,
    pickup: String,
    sales_close: String,
    cancellation: &'a [Tier],
    later_refund_percent: i32,
    weather: &'static str,
    #[serde(flatten)]
    cut: Option<Cut>,
}

#[derive(Serialize)]
struct Row<'a> {
    flight: &'a str,
    name: &'a str,
    sold: Pricing,
    min_party: i32,
    max_party: i32,
    minutes: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_price: Option<String>,
}

pub fn run(mut input: Input, season: &Season) -> Answer {
    Answer::of(|_| {
        let flights =
            input.flight(season).map_or(&season.flights[..], |only| &season.flights[only..=only]);
        input.finish()?;
        let rows: Vec<Row> = flights.iter().map(row).collect();
        let terms = &season.terms;
        Ok(fit(rows.len(), &|shown| {
            to_json(&Policy {
                ok: true,
                currency: season.currency,
                flights: &rows[..shown],
                min_age: terms.min_age,
                max_weight_kg: terms.max_weight_kg,
                pregnant_may_fly: terms.pregnant_may_fly,
                pickup: format!(
                    "From the hotel, about {} minutes before take-off. The hotel can be named later.",
                    season.pickups.default_lead
                ),
                sales_close: format!("{} the evening before", terms.sales_close_at),
                cancellation: terms.cancellation.tiers(),
                later_refund_percent: 0,
                weather: "If the operator cancels: another date at no extra cost, or a full refund.",
                cut: Cut::after(shown, rows.len(), || {
                    format!("Ask by flight, starting with {}.", rows[shown].flight)
                }),
            })
        }))
    })
}

fn row(offer: &Offer) -> Row<'_> {
    Row {
        flight: &offer.code,
        name: &offer.name,
        sold: offer.pricing,
        min_party: offer.min_party,
        max_party: offer.max_party,
        minutes: offer.duration_minutes,
        from_price: offer.lowest_price.map(|price| price.to_string()),
    }
}
