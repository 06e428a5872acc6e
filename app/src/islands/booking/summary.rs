//! The running total, always in view, and what an agent has done to the form.

use domain::form::Field;
use leptos::prelude::*;

use super::state::State;
use crate::islands::panel;

pub const WORDS: &[&str] = &[
    "book-summary",
    "book-no-date",
    "book-continue",
    "book-promise",
    "book-party",
    "book-times",
    "book-today",
    "fact-total",
    "agent-filled",
    "agent-undo",
    "field-date",
    "field-passengers",
    "field-flight",
    "field-full_name",
    "field-email",
    "field-phone",
    "field-country",
    "field-pickup_hotel",
    "field-special_requests",
];

pub fn summary(state: State) -> impl IntoView {
    let choice = move || {
        let (season, words, form) = (state.season.get(), state.words.get_value(), state.form());
        let choice = form.choice(&season);
        let offer = season.flights.get(choice.flight);
        let quote =
            choice.date.and_then(|date| season.quote(date, choice.flight, choice.passengers).ok());
        let times = choice.date.and_then(|date| season.day(date)).zip(offer).map(|(day, offer)| {
            let pickup = season.pickup(day, offer, &form[Field::PickupHotel]).to_string();
            words.fill("book-times", &[("pickup", &pickup), ("sunrise", &day.sunrise.to_string())])
        });
        let party = words.fill(
            "book-party",
            &[
                ("flight", offer.map_or("", |offer| &offer.name)),
                ("count", &choice.passengers.to_string()),
            ],
        );
        view! {
            <div class="chosen">
                <b>{choice.date.map_or_else(|| words.get("book-no-date"), |date| words.formats.date(date))}</b>
                <span>{party}</span>
                <span>{times.unwrap_or_default()}</span>
            </div>
            <p class="total">
                <span>{words.get("fact-total")}</span>
                <output id="total">{quote.map_or_else(|| "–".into(), |quote| words.formats.money(season.currency.of(quote.total)))}</output>
            </p>
        }
    };
    view! {
        <aside class="summary" aria-label=state.word("book-summary")>
            {choice}
            <button id="continue" class="button primary">{state.word("book-continue")}</button>
            <p class="promise">{state.word("book-promise")}</p>
            <div class="today"><a href=format!("/{}/flight-status", state.words.read_value().language)>{state.word("book-today")}</a>{panel::show(state.board)}</div>
        </aside>
    }
}

/// The live region is there from the start, or screen readers would miss what appears in it.
pub fn agent_notice(state: State) -> impl IntoView {
    let notice = move || {
        let labels: Vec<String> = state
            .page
            .read()
            .agent_filled
            .iter()
            .map(|(field, _)| state.word(&format!("field-{}", field.name())))
            .collect();
        (!labels.is_empty()).then(|| {
            view! {
                <p class="notice agent">
                    <span>{state.words.read_value().fill("agent-filled", &[("fields", &labels.join(", "))])}</span>
                    <button id="undo" class="button" type="button" on:click=move |_| state.undo_agent()>{state.word("agent-undo")}</button>
                </p>
            }
        })
    };
    view! { <div id="agent-notice" role="status">{notice}</div> }
}
