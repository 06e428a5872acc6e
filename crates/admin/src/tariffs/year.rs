//! One flight's year as a heat map: a dearer day is both warmer and taller.

use app::pages::parts::Posted;
use chrono::{Datelike, Months, NaiveDate};
use domain::calendar::Month;
use domain::money::Amount;
use leptos::prelude::*;
use locale::t;
use service::tariffs::{Bands, Days};

use super::{Exception, Place, describe, flight_switch, frame, range, stepper};
use crate::{Screen, ui};

pub fn page(screen: Screen, place: Place, days: Days) -> AnyView {
    let lang = screen.lang();
    let of_flight = days.iter().filter(|(departure, _)| departure.flight_id == place.flight.id);
    let bands = Bands::of(of_flight.map(|(_, day)| day.tariff.price));
    let year = |date: NaiveDate| (place.at(date).href(""), date.year().to_string());
    let (previous, next) = (place.date - Months::new(12), place.date + Months::new(12));
    let months = place.months_of_year().map(|month| row(&screen, &place, month, &days, &bands));
    let map = view! {
        <section class="card">
            <div class="tariff-bar">
                {stepper(place.date.year().to_string(), year(previous), year(next))}
                {flight_switch(&screen, &place, "")}
            </div>
            <ol class="heat-map">{months.collect_view()}</ol>
            {legend(&screen, &bands)}
        </section>
    };
    let form = ui::card(t!(lang, "tariffs-range"), range::form(&screen, &Posted::default()));
    frame(&screen, t!(lang, "menu-tariffs"), Some(&place), (map, form).into_any())
}

fn row(screen: &Screen, place: &Place, month: Month, days: &Days, bands: &Bands) -> AnyView {
    let prices = || month.days().filter_map(|date| Some(place.find(days, date)?.tariff.price));
    let spread = match prices().min().zip(prices().max()) {
        Some(range) => spread(screen, range),
        None => Exception::Unpriced.label(screen).into(),
    };
    let cells = month.days().map(|date| {
        let day = place.find(days, date);
        let shape = match Exception::of(day) {
            Some(exception) => view! { <path d=exception.mark() /> }.into_any(),
            None => bar(day.map_or(0, |day| bands.level(day.tariff.price))),
        };
        let tooltip = leptos::svg::title().child(describe(screen, date, day));
        view! { <g transform=format!("translate({})", date.day0() * 10)>{tooltip}{shape}</g> }
    });
    view! {
        <li>
            <a href=place.at(month.first_day()).href("/month")>
                <b>{screen.lang().formats().month_name(month.first_day()).to_owned()}</b>
                <span>{spread}</span>
                <svg viewBox="0 0 310 20" aria-hidden="true">{cells.collect_view()}</svg>
            </a>
        </li>
    }
    .into_any()
}

fn bar(level: usize) -> AnyView {
    let height = level * 20 / Bands::MOST;
    view! { <rect class=format!("level-{level}") x="0.5" y=20 - height width="9" height=height rx="1" /> }.into_any()
}

fn spread(screen: &Screen, (lowest, highest): (Amount, Amount)) -> String {
    match lowest == highest {
        true => screen.money(lowest),
        false => format!("{}–{}", screen.money(lowest), screen.money(highest)),
    }
}

fn legend(screen: &Screen, bands: &Bands) -> AnyView {
    let levels = bands.ranges().iter().map(|range| {
        view! {
            <li>
                <svg class="tariff-key" viewBox="0 0 10 20" aria-hidden="true">{bar(bands.level(range.0))}</svg>
                {spread(screen, *range)}
            </li>
        }
    });
    view! { <ul class="tariff-legend">{levels.collect_view()}{Exception::legend(screen)}</ul> }
        .into_any()
}
