//! The day sheet's first page: the flights, who is in which balloon, and whose details are missing.

use leptos::prelude::*;
use locale::t;
use service::day_sheet::fleet::Kind;
use service::day_sheet::{Departure, Outcome, Party};

use super::{Day, party, runs};
use crate::ui::{self, Tone};

pub fn page(day: Day) -> AnyView {
    let content = (flights(&day), runs::cards(&day, Kind::Balloon, parties), missing_details(&day));
    day.page("", content)
}

fn flights(day: &Day) -> Option<AnyView> {
    let rows: Vec<AnyView> =
        day.sheet.departures.iter().filter_map(|departure| flight(day, departure)).collect();
    (!rows.is_empty())
        .then(|| view! { <ul id="flights" class="day-flights">{rows}</ul> }.into_any())
}

fn flight(day: &Day, departure: &Departure) -> Option<AnyView> {
    let (lang, catalog) = (day.screen.lang(), day.screen.catalog());
    let flight = catalog.flight(departure.flight_id)?;
    let aboard = day.sheet.parties.iter().filter(|party| party.load.flight_id == flight.id);
    let count: i32 = aboard.filter(|party| party.is_coming()).map(|party| party.load.seats).sum();
    let time = catalog.take_off(flight, day.sheet.date).to_string();
    let mark = |key: &str, flown: &str| {
        let values = vec![("flight", flight.id.to_string()), ("flown", flown.into())];
        ui::action(day.path("/flown"), t!(lang, key), values)
    };
    let (badge, button) = match departure.outcome {
        Some(Outcome::Cancelled) => (Some(ui::badge(Tone::Bad, t!(lang, "day-cancelled"))), None),
        Some(Outcome::Flown) => {
            (Some(ui::badge(Tone::Good, t!(lang, "day-flown"))), Some(mark("day-undo", "")))
        }
        None => (None, day.has_come().then(|| mark("day-mark-flown", "on"))),
    };
    let facts = (departure.outcome != Some(Outcome::Cancelled))
        .then(|| t!(lang, "day-flight-facts", time = time, count = count));
    let row = view! {
        <li id=format!("flight-{}", flight.code)>
            <span><b>{day.screen.flight_name(flight.id)}</b>" "<span class="quiet">{facts}</span></span>
            {badge}
            {button}
        </li>
    };
    Some(row.into_any())
}

fn parties(day: &Day, parties: &[&Party]) -> AnyView {
    let row = |party: &&Party| {
        let booking = &party.booking;
        let about = (
            party::name(&day.screen, booking),
            ui::badge(Tone::Plain, day.screen.flight_name(booking.flight_id)),
            party::requests(booking),
        );
        let controls = (
            party::attendance(day, party, Kind::Balloon),
            party::placement(day, party, Kind::Balloon),
        );
        runs::row(party, about.into_any(), controls.into_any())
    };
    view! { <ul class="day-parties">{parties.iter().map(row).collect_view()}</ul> }.into_any()
}

fn missing_details(day: &Day) -> Option<AnyView> {
    let lang = day.screen.lang();
    let rows: Vec<AnyView> =
        day.sheet.parties.iter().filter_map(|party| lacking(day, party)).collect();
    (!rows.is_empty() && day.sheet.date >= day.screen.today()).then(|| {
        view! {
            <section id="missing" class="card no-print">
                <h2>{t!(lang, "day-missing")}</h2>
                <ul class="day-parties">{rows}</ul>
            </section>
        }
        .into_any()
    })
}

fn lacking(day: &Day, party: &Party) -> Option<AnyView> {
    let (screen, lang, booking) = (&day.screen, day.screen.lang(), &party.booking);
    let done = party.passengers.iter().filter(|passenger| passenger.is_complete()).count();
    if done == party.passengers.len() || !party.is_coming() {
        return None;
    }
    let progress = t!(lang, "passengers-progress", done = done, count = booking.passengers);
    let asked =
        party.details_asked_at.map(|at| t!(lang, "day-reminded", time = screen.instant(at)));
    let remind = match booking.guest.email.is_empty() {
        true => ui::badge(Tone::Waiting, t!(lang, "day-no-email")),
        false => {
            let values = vec![("booking", booking.id.to_string())];
            ui::action(day.path("/remind"), t!(lang, "day-remind"), values)
        }
    };
    let row = view! {
        <li id=format!("missing-{}", booking.id) class="day-party">
            <div>{party::name(screen, booking)}<p class="quiet">{progress}" "{asked}</p></div>
            <div class="day-controls">{party::reach(screen, booking)}{remind}</div>
        </li>
    };
    Some(row.into_any())
}
