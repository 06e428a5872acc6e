//! The island on the guest's own page: the booking's state, its pickup time and that morning's flag.

use std::sync::Arc;

use domain::tools::{Answer, my_booking};
use domain::trip::{BookingState, Trip};
use leptos::prelude::*;

use super::live::Live;
use super::tab;
use crate::ui::flag::{self, flag};
use crate::ui::words::Words;
use crate::webmcp::{self, Agent, AgentOptions};

const OWN_WORDS: &[&str] =
    &["fact-pickup", "fact-sunrise", "status-sector", "status-stale", "trip-changed"];
pub const WORDS: &[&[&str]] = &[OWN_WORDS, flag::WORDS, webmcp::WORDS];

/// `path` is the page's own.
#[island]
pub fn TripIsland(
    trip: Arc<Trip>,
    path: String,
    words: Arc<Words>,
    options: AgentOptions,
) -> impl IntoView {
    let as_loaded = (trip.state, trip.date);
    let (trip, words, agent) =
        (Live::new(trip, format!("{path}/live")), StoredValue::new(words), Agent::new(options));
    Effect::new(move || {
        untrack(|| {
            tab::forget_booking();
            trip.follow();
            let run = move |input| async move {
                trip.refresh()
                    .await
                    .map_or_else(Answer::unavailable, |trip| my_booking::run(input, &trip))
            };
            agent.offer(&my_booking::TOOL, Box::new(move |input| Box::pin(run(input))));
        })
    });
    let morning = move || {
        let (trip, words) = (trip.get(), words.get_value());
        let changed = (trip.state, trip.date) != as_loaded;
        view! {
            <p class="notice warning" hidden=!changed><a href=path.clone()>{words.get("trip-changed")}</a></p>
            <div class="glance" hidden=trip.state != BookingState::Confirmed>
                <p><span>{words.get("fact-pickup")}</span><b id="pickup">{trip.pickup_time.to_string()}</b></p>
                <p><span>{words.get("fact-sunrise")}</span><b>{trip.sunrise.to_string()}</b></p>
                <p>
                    <span>{words.fill("status-sector", &[("sector", trip.sector.letter())])}</span>
                    {flag(trip.morning, words.get(&flag::key(trip.morning)))}
                </p>
            </div>
            <p class="notice warning" hidden=!trip.stale>{words.get("status-stale")}</p>
        }
    };
    view! {
        {morning}
        {agent.activity(words)}
    }
}
