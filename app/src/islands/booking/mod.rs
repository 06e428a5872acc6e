//! The booking page's island. The form is complete as HTML; hydration makes it live.

mod choosing;
mod dom;
mod draft;
mod marks;
mod state;
mod summary;
mod tools;

use std::sync::Arc;

use domain::season::Season;
pub use draft::Draft;
use leptos::prelude::*;
pub use marks::Mark;
use serde::{Deserialize, Serialize};
use state::State;

use super::packed::{receive, when_hydrated};
use super::panel::Feed;
use crate::ui::calendar;
use crate::ui::words::Words;
use crate::webmcp::{self, AgentOptions};

pub const WORDS: &[&[&str]] =
    &[choosing::WORDS, marks::WORDS, summary::WORDS, calendar::WORDS, webmcp::WORDS];

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub season: Arc<Season>,
    pub draft: Draft,
    /// For each month from January, the percentage and the count of recorded mornings that were
    /// green, where there are enough.
    pub odds: Vec<Option<(i32, i32)>>,
    /// Today's flags, in a sentence.
    pub headline: Feed,
    pub words: Arc<Words>,
    pub options: AgentOptions,
}

/// The child is the step with the guest's details.
#[island]
pub fn BookingIsland(children: Children) -> impl IntoView {
    let Start { season, draft, odds, headline, words, options } =
        receive().expect("the page hands it over");
    // Read before hydration can touch the controls.
    let typed_early = cfg!(target_arch = "wasm32").then(dom::read_form);
    let action = format!("/{}/book", words.language);
    let state = State::new(season, draft, headline, words, options);
    when_hydrated(move || {
        state.take_over(typed_early.unwrap_or_default());
        tools::offer(state);
    });
    view! {
        <form id="booking" method="post" action=action novalidate on:input=move |event| state.on_input(&event) on:submit=move |event| state.on_submit(&event)>
            // Enter presses a form's first button, which must not be one of the calendar's.
            <button hidden></button>
            <input type="hidden" name="agent_trail" />
            <div class="steps">
                {summary::agent_notice(state)}
                {choosing::steps(state, odds)}
                {children()}
                {state.agent.activity(state.words)}
            </div>
            {summary::summary(state)}
        </form>
    }
}
