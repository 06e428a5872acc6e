//! The first steps: flight, party and date.

use chrono::Datelike;
use domain::form::{Choice, Field};
use domain::money::Amount;
use domain::season::{Offer, Pricing, Season, Unavailable};
use leptos::prelude::*;

use super::Mark;
use super::state::State;
use crate::ui::calendar::calendar;
use crate::ui::words::Words;

pub const WORDS: &[&str] = &[
    "book-choose-flight",
    "book-choose-date",
    "book-fewer",
    "book-more",
    "book-update",
    "book-nearest",
    "book-odds",
    "book-spare",
    "price-from",
    "price-per-person",
    "price-per-basket",
    "flight-facts",
    "unavailable-past",
    "unavailable-closed",
    "unavailable-no-flight",
    "unavailable-party",
    "unavailable-full",
    "unavailable-seats",
];

/// Below this share of green mornings, a guest should keep a spare one.
const GOOD_ODDS: i32 = 75;

pub fn steps(state: State, odds: Vec<Option<(i32, i32)>>) -> impl IntoView {
    let flights = move || {
        let (season, words) = (state.season.get(), state.words.get_value());
        let choice = state.form().choice(&season);
        season
            .flights
            .iter()
            .enumerate()
            .map(|(index, offer)| flight_card(&season, offer, index, choice, &words))
            .collect_view()
    };
    let dates = move || {
        let (season, words, page) =
            (state.season.get(), state.words.get_value(), state.page.read());
        let (choice, month) = (page.draft.form.choice(&season), page.draft.month);
        let advice = odds[month.first_day().month0() as usize].map(|(percent, count)| {
            let month = words.formats.month_name(month.first_day());
            let record = words.fill(
                "book-odds",
                &[
                    ("month", month),
                    ("percent", &percent.to_string()),
                    ("count", &count.to_string()),
                ],
            );
            if percent < GOOD_ODDS {
                format!("{record} {}", words.get("book-spare"))
            } else {
                record
            }
        });
        view! {
            {calendar(&season, month, choice, &words, &|price| words.formats.money(season.currency.of(price)))}
            {unavailable(&season, choice, &words)}
            <p class="advice" hidden=advice.is_none()>{advice.clone().unwrap_or_default()}</p>
        }
    };
    let stepper = move |step: i32, class: &'static str, label: &str| {
        let instruction = move || {
            format!(
                "passengers={}",
                (state.form().choice(&state.season.get()).passengers + step).max(1)
            )
        };
        view! { <button class=class name="go" value=instruction aria-label=state.word(label)></button> }
    };
    let (draft, season) = untrack(|| (state.page.read().draft.clone(), state.season.get()));
    let focus = draft.focus(&season);
    let focused = |field: Field| focus == Some(field);
    let [flight, passengers, date] = [Field::Flight, Field::Passengers, Field::Date]
        .map(|field| Mark::new(field, &draft, false, &state.words.read_value()));
    view! {
        <section class="step">
            <h2 id="choose-flight">{state.word("book-choose-flight")}</h2>
            <div id="flight" class=flight.class tabindex="-1" autofocus=focused(Field::Flight)>
                <div class="flights" role="radiogroup" aria-labelledby="choose-flight">{flights}</div>
                {flight.note_view()}
            </div>
            <div class=passengers.class>
                <label for="passengers">{state.word("field-passengers")}</label>
                <div class="stepper">
                    {stepper(-1, "minus", "book-fewer")}
                    <input id="passengers" name="passengers" type="number" min="1" inputmode="numeric" aria-describedby="passengers-note"
                        value=draft.form[Field::Passengers].clone() autofocus=focused(Field::Passengers) />
                    {stepper(1, "plus", "book-more")}
                </div>
                {passengers.note_view()}
            </div>
        </section>
        <section class="step">
            <h2 id="choose-date">{state.word("book-choose-date")}</h2>
            <div id="date" class=date.class role="group" aria-labelledby="choose-date" aria-describedby="date-note unavailable"
                tabindex="-1" autofocus=focused(Field::Date) on:keydown=move |event| state.on_calendar_key(&event)>
                {date.note_view()}
                {dates}
            </div>
            <button class="button without-scripts" name="go" value="">{state.word("book-update")}</button>
        </section>
    }
}

fn flight_card(
    season: &Season,
    offer: &Offer,
    index: usize,
    choice: Choice,
    words: &Words,
) -> impl IntoView + use<> {
    let money = |amount: Amount| words.formats.money(season.currency.of(amount));
    let on_the_day =
        choice.date.and_then(|date| season.day(date)?.fare(index)).map(|fare| money(fare.price()));
    let price = on_the_day.or_else(|| {
        offer.lowest_price.map(|lowest| words.fill("price-from", &[("price", &money(lowest))]))
    });
    let unit =
        if offer.pricing == Pricing::PerPerson { "price-per-person" } else { "price-per-basket" };
    let facts = words.fill(
        "flight-facts",
        &[("minutes", &offer.duration_minutes.to_string()), ("max", &offer.max_party.to_string())],
    );
    let chosen = index == choice.flight;
    view! {
        <label>
            <input type="radio" name="flight" value=offer.code.clone() checked=chosen prop:checked=chosen />
            <b>{offer.name.clone()}</b>
            <span>{offer.description.clone()}</span>
            <small>{facts}</small>
            <span class="price" hidden=price.is_none()><b>{price.clone().unwrap_or_default()}</b><small>{words.get(unit)}</small></span>
        </label>
    }
}

/// Why the choice cannot be sold, and the nearest mornings that can.
fn unavailable(season: &Season, choice: Choice, words: &Words) -> impl IntoView + use<> {
    let party = season
        .flights
        .get(choice.flight)
        .and_then(|offer| offer.check_party(choice.passengers).err());
    let why = party.or_else(|| season.quote(choice.date?, choice.flight, choice.passengers).err());
    let nearest = match (why, choice.date) {
        (Some(Unavailable::PartySize { .. }) | None, _) | (_, None) => Vec::new(),
        (_, Some(date)) => season.nearest(date, Some(choice.flight), choice.passengers),
    };
    let mut text = why.map(|why| words.explain(why)).unwrap_or_default();
    if !nearest.is_empty() {
        text = format!("{text} {}", words.get("book-nearest"));
    }
    let button = |date| view! { <button class="button" name="go" value=format!("date={date}")>{words.formats.short_date(date)}</button> };
    view! {
        <div id="unavailable" class="notice warning" role="status" hidden=why.is_none()>
            <span>{text}</span>
            {nearest.into_iter().map(button).collect_view()}
        </div>
    }
}
