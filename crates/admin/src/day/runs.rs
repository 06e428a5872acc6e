//! A card for each balloon or vehicle in use, after one for the parties that have none.

use app::pages::parts::notice;
use leptos::prelude::*;
use locale::t;
use service::day_sheet::fleet::Kind;
use service::day_sheet::{Party, Run};
use service::staff::Role;

use super::Day;
use crate::ui;

/// `list` draws the parties of one card.
pub fn cards(day: &Day, kind: Kind, list: fn(&Day, &[&Party]) -> AnyView) -> AnyView {
    let lang = day.screen.lang();
    if day.sheet.parties.is_empty() {
        return notice(t!(lang, "day-nobody"));
    }
    let waiting = day.sheet.unplaced(kind);
    let unplaced = (!waiting.is_empty()).then(|| {
        view! {
            <section id="unplaced" class="card">
                <h2>{t!(lang, &format!("day-no-{}", kind.word()))}</h2>
                <div class="actions no-print">{offer(day, kind)}</div>
                {list(day, &waiting)}
            </section>
        }
    });
    let runs = day.sheet.runs(kind).map(|run| card(day, &run, list(day, &run.parties)));
    (unplaced, runs.collect_view()).into_any()
}

pub fn card(day: &Day, run: &Run, content: AnyView) -> AnyView {
    let lang = day.screen.lang();
    let title = match run.wave {
        1 => run.craft.name.clone(),
        _ => t!(lang, "day-second-wave", name = run.craft.name.as_str()),
    };
    let taken: i32 = run.loads().iter().map(|load| load.seats).sum();
    let overload = run.overload().map(|overload| {
        view! { <p class="notice day-alarm overload"><b>{overload.message(run.craft).say(lang)}</b></p> }
    });
    view! {
        <section class="card day-run" id=format!("run-{}-{}", run.craft.id, run.wave)>
            <div class="day-run-head">
                <h2>{title}</h2>
                <span class="seats">{t!(lang, "day-seats", taken = taken, seats = run.craft.seats)}</span>
                <span class="day-print-only">{lang.date(day.sheet.date)}</span>
            </div>
            {overload}
            {content}
        </section>
    }
    .into_any()
}

pub fn row(party: &Party, about: AnyView, controls: AnyView) -> AnyView {
    view! {
        <li id=format!("party-{}", party.booking.id) class="day-party">
            <div>{about}</div>
            <div class="day-controls">{controls}</div>
        </li>
    }
    .into_any()
}

fn offer(day: &Day, kind: Kind) -> AnyView {
    let lang = day.screen.lang();
    let (button, words) = if day.sheet.crafts(kind).any(|craft| !craft.out_of_service) {
        let values = vec![("kind", kind.word().into())];
        (
            Some(ui::action(day.path("/suggest"), t!(lang, "day-suggest"), values)),
            "day-suggest-hint",
        )
    } else {
        let fleet = || ui::link("/admin/day/fleet", t!(lang, "fleet-title"));
        (day.screen.may(Role::Office).then(fleet), "day-fleet-empty")
    };
    view! { {button}<span class="quiet">{t!(lang, words)}</span> }.into_any()
}
