use chrono::NaiveDate;
use serde::Serialize;

use super::answer::to_json;
use super::{Answer, Input, Tool};
use crate::status::{Sector, flag_word};
use crate::trip::{BookingState, Trip};

pub const TOOL: Tool = Tool {
    name: "get_my_booking",
    description: "The booking on this page: its state, date, pickup time and that morning's flag. \
        Only the guest can change or cancel it, on the page.",
    parameters: &[],
    read_only: true,
    untrusted_content: false,
};

#[derive(Serialize)]
struct Mine<'a> {
    ok: bool,
    reference: &'a str,
    state: BookingState,
    date: NaiveDate,
    flight: &'a str,
    passengers: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pickup_time: Option<String>,
    hotel_known: bool,
    sector: Sector,
    morning: &'static str,
    stale: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<&'static str>,
}

pub fn run(mut input: Input, trip: &Trip) -> Answer {
    Answer::of(|_| {
        input.finish()?;
        let grounded = "The operator cancelled this morning. Ask the guest to choose a new date or a refund on this page.";
        Ok(to_json(&Mine {
            ok: true,
            reference: &trip.reference,
            state: trip.state,
            date: trip.date,
            flight: &trip.flight,
            passengers: trip.passengers,
            pickup_time: (trip.state == BookingState::Confirmed)
                .then(|| trip.pickup_time.to_string()),
            hotel_known: trip.hotel_known,
            sector: trip.sector,
            morning: flag_word(trip.morning),
            stale: trip.stale,
            next: (trip.state == BookingState::Grounded).then_some(grounded),
        }))
    })
}
