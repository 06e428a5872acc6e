//! The booking page's island. The form is complete as HTML; hydration makes it live.

mod choosing;
mod details;
mod dom;
mod draft;
mod state;
mod summary;
mod tools;

use std::sync::Arc;

use domain::season::Season;
use domain::status::Headline;
pub use draft::Draft;
use leptos::prelude::*;
use state::State;

use crate::ui::calendar;
use crate::ui::words::Words;
use crate::webmcp::{self, AgentOptions};

pub const WORDS: &[&[&str]] = &[
    choosing::WORDS,
    details::WORDS,
    summary::WORDS,
    calendar::WORDS,
    Headline::KEYS,
    webmcp::WORDS,
];

/// `odds` has, for each month from January, the share and the count of recorded green mornings
/// where there are enough. The child is the country list, which is too long to send twice.
#[island]
pub fn BookingIsland(
    season: Arc<Season>,
    draft: Draft,
    odds: Vec<Option<(i32, i32)>>,
    headline: Headline,
    words: Arc<Words>,
    options: AgentOptions,
    children: Children,
) -> impl IntoView {
    // Read before hydration can touch the controls.
    let typed_early = cfg!(target_arch = "wasm32").then(dom::read_form);
    let action = format!("/{}/book", words.language);
    let state = State::new(season, draft, words, options);
    Effect::new(move || {
        untrack(|| {
            state.take_over(typed_early.clone().unwrap_or_default());
            tools::offer(state);
        })
    });
    view! {
        <form id="booking" method="post" action=action novalidate on:input=move |event| state.on_input(&event) on:submit=move |event| state.on_submit(&event)>
            // Enter presses a form's first button, which must not be one of the calendar's.
            <button hidden></button>
            <input type="hidden" name="agent_trail" />
            <div class="steps">
                {summary::agent_notice(state)}
                {choosing::steps(state, odds)}
                {details::step(state, children())}
                {state.agent.activity(state.words)}
            </div>
            {summary::summary(state, headline)}
        </form>
    }
}
