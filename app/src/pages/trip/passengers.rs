//! The passengers' details: one form, for the guest's page and for staff.

use domain::booking::Booking;
use domain::passenger::{PARTS, Passenger, PassengerProblem};
use domain::terms::Terms;
use leptos::prelude::*;
use locale::{Lang, Message, find_country, message, t};

use super::subpage;
use crate::pages::Visit;
use crate::pages::parts::{Posted, country_options};

fn name(part: &str, position: usize) -> String {
    format!("{part}-{position}")
}

pub fn filled_in(passengers: &[Passenger]) -> Posted {
    let values = (1..).zip(passengers).flat_map(|(position, passenger)| {
        PARTS.map(|part| name(part, position)).into_iter().zip(passenger.typed())
    });
    values.collect::<Vec<_>>().into()
}

/// Problems are left on `posted`.
pub fn read(posted: &mut Posted, booking: &Booking, terms: &Terms) -> Vec<Passenger> {
    let mut passengers = Vec::new();
    for position in 1..=booking.passengers as usize {
        let typed = PARTS.map(|part| posted.get(&name(part, position)).to_owned());
        match Passenger::read(&typed, booking.date, terms, &find_country) {
            Ok(passenger) => passengers.push(passenger),
            Err(problems) => problems
                .into_iter()
                .for_each(|(part, problem)| posted.reject(&name(part, position), explain(problem))),
        }
    }
    passengers
}

fn explain(problem: PassengerProblem) -> Message {
    match problem {
        PassengerProblem::Text(problem) => Message::new(problem.key(None)),
        PassengerProblem::TooYoung { min_age } => message!("policy-age", age = min_age),
        PassengerProblem::TooHeavy { max_kg } => message!("policy-weight", kg = max_kg),
    }
}

pub fn fieldsets(posted: &Posted, count: i32, lang: Lang) -> AnyView {
    let fieldset = |position: usize| {
        let control = |part: &str, label: &'static str| {
            posted.control(lang, &name(part, position), label).autocomplete("off")
        };
        view! {
            <fieldset class="card">
                <legend>{t!(lang, "passengers-number", number = position)}</legend>
                <div class="details">
                    {control("full_name", t!(lang, "passengers-name")).input("text")}
                    {control("nationality", t!(lang, "passengers-nationality")).select(country_options(lang))}
                    {control("born_on", t!(lang, "passengers-born")).input("date")}
                    {control("passport", t!(lang, "passengers-passport")).input("text")}
                    {control("weight_kg", t!(lang, "passengers-weight")).inputmode("decimal").input("text")}
                </div>
            </fieldset>
        }
    };
    (1..=count as usize).map(fieldset).collect_view().into_any()
}

pub fn page(visit: Visit, booking: Booking, posted: Posted) -> AnyView {
    let lang = visit.lang;
    let content = view! {
        {posted.refusal(lang)}
        <p>{t!(lang, "passengers-why", days = visit.catalog.settings.erase_after_days)}</p>
        <form id="manifest" class="stack" method="post" action=format!("{}/passengers", booking.path(lang.code())) novalidate>
            {fieldsets(&posted, booking.passengers, lang)}
            <button class="button primary">{t!(lang, "trip-save")}</button>
        </form>
    };
    subpage(&visit, &booking, t!(lang, "passengers-title"), "/passengers", content.into_any())
}
