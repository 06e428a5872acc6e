//! A month of mornings as radio buttons, with a price in every cell.

use chrono::{Datelike, NaiveDate};
use domain::calendar::Month;
use domain::form::Choice;
use domain::money::Amount;
use domain::season::{Fare, Season};
use leptos::prelude::*;

use super::words::Words;

pub const WORDS: &[&str] =
    &["calendar-previous", "calendar-next", "calendar-left", "calendar-full", "calendar-cheapest"];

const FEW_SEATS: i32 = 6;

/// Its arrows are submit buttons named `go`, so turning the page loses nothing typed.
/// `label_price` writes a fare's price for its cell.
pub fn calendar(
    season: &Season,
    month: Month,
    choice: Choice,
    words: &Words,
    label_price: &dyn Fn(Amount) -> String,
) -> impl IntoView + use<> {
    let fares: Vec<(NaiveDate, Option<Fare>)> = month
        .days()
        .map(|date| (date, season.day(date).and_then(|day| day.fare(choice.flight))))
        .collect();
    let prices = || {
        fares
            .iter()
            .filter_map(|(_, fare)| *fare)
            .filter(|fare| fare.seats_left() >= choice.passengers)
            .map(Fare::price)
    };
    let cheapest = prices().min().filter(|lowest| Some(*lowest) < prices().max());
    let days: Vec<_> = fares
        .iter()
        .map(|&(date, fare)| day(date, fare, choice, cheapest, words, label_price))
        .collect();
    let arrow = |class: &'static str, label: &str, to: Month| {
        let beyond = season.nearest_month(to.first_day()) != to;
        view! { <button class=class name="go" value=format!("month={to}") aria-label=words.get(label) disabled=beyond></button> }
    };
    let title = words.formats.month(month);
    // The choice is sent with the form even while another month is showing.
    let elsewhere = choice.date.filter(|date| !month.contains(*date));
    view! {
        <div class="calendar">
            <div class="month">
                {arrow("arrow back", "calendar-previous", month.previous())}
                <p id="month" aria-live="polite">{title}</p>
                {arrow("arrow", "calendar-next", month.next())}
            </div>
            <div class="weekdays" aria-hidden="true">
                {words.formats.week().map(|weekday| view! { <span>{weekday.to_owned()}</span> }).collect_view()}
            </div>
            {elsewhere.map(|date| view! { <input type="radio" name="date" value=date.to_string() hidden checked prop:checked=true /> })}
            <div class=format!("days skip-{}", month.leading_blanks(words.formats.first_weekday)) role="radiogroup" aria-labelledby="month">
                {days}
            </div>
            <p class="legend" hidden=cheapest.is_none()>{words.get("calendar-cheapest")}</p>
        </div>
    }
}

fn day(
    date: NaiveDate,
    fare: Option<Fare>,
    choice: Choice,
    cheapest: Option<Amount>,
    words: &Words,
    label_price: &dyn Fn(Amount) -> String,
) -> impl IntoView + use<> {
    let chosen = choice.date == Some(date);
    let (class, seats) = match fare.map(Fare::seats_left) {
        None => ("off", String::new()),
        Some(0) => ("full", words.get("calendar-full")),
        Some(left) if left < choice.passengers => ("full", words.count("calendar-left", left)),
        Some(left) => {
            let class = match (fare.map(Fare::price) == cheapest, left <= FEW_SEATS) {
                (true, true) => "cheapest few",
                (true, false) => "cheapest",
                (false, true) => "few",
                (false, false) => "",
            };
            (class, words.count("calendar-left", left))
        }
    };
    view! {
        <label class=class>
            <input type="radio" name="date" value=date.to_string() checked=chosen prop:checked=chosen disabled=fare.is_none() && !chosen />
            <i>{words.formats.weekday(date).to_owned()}</i>
            <b>{date.day().to_string()}</b>
            <span>{fare.map(|fare| label_price(fare.price())).unwrap_or_default()}</span>
            <small>{seats}</small>
        </label>
    }
}
