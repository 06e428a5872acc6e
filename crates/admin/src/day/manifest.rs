//! Each balloon's passengers, for the pilot and the insurer: the one page of the day sheet with
//! passport details and weights.

use app::pages::parts::notice;
use domain::passenger::Passenger;
use leptos::prelude::*;
use locale::{Lang, t};
use service::day_sheet::fleet::Kind;
use service::day_sheet::loading::STANDARD_KG;
use service::day_sheet::{Party, Run};

use super::{Day, runs};
use crate::ui;

pub fn page(day: Day) -> AnyView {
    let lang = day.screen.lang();
    let mut waiting = day.sheet.unplaced(Kind::Balloon);
    waiting.retain(|party| party.is_coming());
    let unplaced = (!waiting.is_empty())
        .then(|| ui::card(t!(lang, "day-no-balloon"), passengers(lang, &waiting)));
    let manifests = day.sheet.runs(Kind::Balloon).map(|run| manifest(&day, &run)).collect_view();
    let nobody = day.sheet.parties.is_empty().then(|| notice(t!(lang, "day-nobody")));
    day.page("/manifest", (nobody, manifests, unplaced))
}

fn manifest(day: &Day, run: &Run) -> AnyView {
    let (lang, catalog) = (day.screen.lang(), day.screen.catalog());
    let flight = catalog.flight(run.parties[0].load.flight_id).map(|flight| {
        let (name, time) =
            (day.screen.flight_name(flight.id), catalog.take_off(flight, day.sheet.date));
        let sector = t!(lang, "status-sector", sector = flight.sector.letter());
        format!("{} · {name} · {time} · {sector}", catalog.settings.display_name())
    });
    let kg: i32 = run.loads().iter().map(|load| load.kg).sum();
    let most = run.craft.max_load_kg.unwrap_or_default();
    let content = view! {
        <p class="quiet">{flight}</p>
        {passengers(lang, &run.parties)}
        <p class="weight"><b>{t!(lang, "day-weight", kg = kg, most = most)}</b></p>
        <p class="day-print-only day-signature">{t!(lang, "day-signature")}</p>
    };
    runs::card(day, run, content.into_any())
}

fn passengers(lang: Lang, parties: &[&Party]) -> AnyView {
    let seats: Vec<(&Party, &Passenger)> = parties
        .iter()
        .filter(|party| party.is_coming())
        .flat_map(|party| party.passengers.iter().map(move |passenger| (*party, passenger)))
        .collect();
    let rows = (1..).zip(&seats).map(|(number, (party, passenger)): (i32, _)| {
        let [name, _, born_on, passport, weight] = passenger.typed();
        let name = match name.is_empty() {
            true => t!(lang, "day-party-of", name = party.booking.guest.full_name.as_str()),
            false => name,
        };
        let weight = if weight.is_empty() { format!("{STANDARD_KG}*") } else { weight };
        let (country, reference) = (lang.country(&passenger.nationality), &party.booking.reference);
        let cells = [
            format!("{number}. {name}"),
            country.into(),
            born_on,
            passport,
            weight,
            reference.clone(),
        ];
        cells.map(ui::text).into()
    });
    let headings = [
        "field-full_name",
        "passengers-nationality",
        "passengers-born",
        "passengers-passport",
        "passengers-weight",
        "fact-reference",
    ];
    let assumed = seats.iter().any(|(_, passenger)| passenger.weight_kg.is_none()).then(|| {
        view! { <p class="quiet">{format!("* {}", t!(lang, "day-assumed", kg = STANDARD_KG))}</p> }
    });
    let table = ui::table(&headings.map(|key| t!(lang, key)), rows);
    view! { <div class="day-manifest">{table}</div>{assumed} }.into_any()
}
