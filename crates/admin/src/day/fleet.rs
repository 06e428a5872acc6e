//! The balloons and vehicles that parties can be put in.

use app::pages::parts::{Posted, hidden};
use leptos::prelude::*;
use locale::{Lang, t};
use service::day_sheet::fleet::{Craft, Kind};
use service::day_sheet::loading::STANDARD_KG;

use crate::{Screen, ui};

/// `posted` is the one form that was refused, if any was.
pub fn page(screen: Screen, fleet: Vec<Craft>, posted: Posted) -> AnyView {
    let lang = screen.lang();
    let section = |kind: Kind| {
        let form_of = |id: i64, stored: Posted| {
            let is_refused =
                posted.get("kind") == kind.word() && posted.get("id") == id.to_string();
            form(lang, kind, id, if is_refused { &posted } else { &stored })
        };
        let crafts = fleet.iter().filter(|craft| craft.kind == kind);
        let mut forms: Vec<AnyView> =
            crafts.map(|craft| form_of(craft.id, filled_in(craft))).collect();
        forms.push(form_of(Craft::NEW, Posted::default()));
        let hint = t!(lang, &format!("fleet-{}-hint", kind.word()), kg = STANDARD_KG);
        let title = t!(lang, &format!("fleet-{}s", kind.word()));
        ui::card(title, view! { <p class="quiet">{hint}</p>{forms} })
    };
    screen.page(t!(lang, "fleet-title"), Vec::from(Kind::ALL.map(section)))
}

fn filled_in(craft: &Craft) -> Posted {
    Posted::default()
        .with("name", &craft.name)
        .with("seats", craft.seats)
        .with("max_load_kg", craft.max_load_kg.unwrap_or_default())
        .with("out_of_service", if craft.out_of_service { "on" } else { "" })
}

fn form(lang: Lang, kind: Kind, id: i64, posted: &Posted) -> AnyView {
    let (form_id, is_new) = (format!("{}-{id}", kind.word()), id == Craft::NEW);
    let control = |name: &str| {
        posted
            .control(lang, name, t!(lang, &format!("fleet-{name}")))
            .id(format!("{form_id}-{name}"))
    };
    let number = |name: &str| control(name).required().inputmode("numeric").input("text");
    let fields = (
        control("name").required().input("text"),
        number("seats"),
        (kind == Kind::Balloon).then(|| number("max_load_kg")),
        (!is_new).then(|| control("out_of_service").checkbox()),
    );
    view! {
        <form id=form_id.clone() class="inline day-craft" method="post" action="/admin/day/fleet">
            {posted.refusal(lang)}
            {hidden("kind", kind.word())}
            {hidden("id", id)}
            {fields}
            <button class="button">{t!(lang, if is_new { "fleet-add" } else { "trip-save" })}</button>
        </form>
    }
    .into_any()
}
