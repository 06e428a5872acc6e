//! The list of flights.

use domain::catalog::Flight;
use domain::season::Pricing;
use leptos::prelude::*;
use locale::{Lang, t};

use super::fields::aside;
use super::towns;
use crate::Screen;
use crate::ui::{self, Tone};

pub const PATH: &str = "/admin/flights";

pub fn page(screen: Screen) -> AnyView {
    let (lang, flights) = (screen.lang(), &screen.catalog().flights);
    let headings = [
        t!(lang, "field-flight"),
        t!(lang, "setup-code"),
        t!(lang, "setup-pricing"),
        t!(lang, "setup-duration"),
        t!(lang, "field-passengers"),
        t!(lang, "setup-wave"),
        "",
    ];
    let rows = flights.iter().enumerate().map(|(place, flight)| row(&screen, flight, place == 0));
    let list = match flights.is_empty() {
        true => aside(t!(lang, "setup-no-flights")),
        false => (ui::table(&headings, rows), aside(t!(lang, "setup-flights-note"))).into_any(),
    };
    let add = view! { <a class="button primary" href=format!("{PATH}/new")>{t!(lang, "setup-add-flight")}</a> };
    screen.page(
        t!(lang, "menu-flights"),
        (tabs(lang, PATH), view! { <div class="card">{list}{add}</div> }),
    )
}

pub(super) fn tabs(lang: Lang, current: &str) -> AnyView {
    ui::tabs(current, &[(PATH, t!(lang, "menu-flights")), (towns::PATH, t!(lang, "setup-towns"))])
}

pub(super) fn pricing_label(lang: Lang, pricing: Pricing) -> &'static str {
    match pricing {
        Pricing::PerPerson => t!(lang, "price-per-person"),
        Pricing::PerBasket => t!(lang, "price-per-basket"),
    }
}

fn row(screen: &Screen, flight: &Flight, is_first: bool) -> Vec<AnyView> {
    let (lang, path) = (screen.lang(), format!("{PATH}/{}", flight.id));
    let retired = flight.retired.then(|| ui::badge(Tone::Plain, t!(lang, "setup-retired")));
    let move_up =
        (!is_first).then(|| ui::action(format!("{path}/up"), t!(lang, "setup-move-up"), vec![]));
    let toggle = match flight.retired {
        true => ui::action(format!("{path}/restore"), t!(lang, "setup-restore"), vec![]),
        false => ui::action(format!("{path}/retire"), t!(lang, "setup-retire"), vec![]),
    };
    vec![
        (ui::link(path, screen.flight_name(flight.id)), " ", retired).into_any(),
        ui::text(&flight.code),
        ui::text(pricing_label(lang, flight.pricing)),
        ui::text(flight.duration_minutes),
        ui::text(format!("{}–{}", flight.min_party, flight.max_party)),
        ui::text(flight.wave),
        view! { <div class="actions">{toggle}{move_up}</div> }.into_any(),
    ]
}
