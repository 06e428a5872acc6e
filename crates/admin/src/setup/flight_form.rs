//! Adding or editing a flight.

use app::pages::parts::Posted;
use domain::catalog::Flight;
use domain::season::Pricing;
use domain::status::Sector;
use leptos::prelude::*;
use locale::{Lang, Message, message, t};
use sheets::typed::fold;

use super::fields::{self, Fields, in_language, side_by_side, whole_number};
use super::flights::{self, PATH, pricing_label};
use crate::Screen;

const PRICINGS: [(&str, Pricing); 2] =
    [("per_person", Pricing::PerPerson), ("per_basket", Pricing::PerBasket)];
const LONGEST_CODE: usize = 24;
const LARGEST_PARTY: i32 = 100;

/// The usual shared flight over Göreme.
pub fn blank() -> Posted {
    Posted::default()
        .with("duration_minutes", 60)
        .with("sector", Sector::B.letter())
        .with("min_party", 1)
        .with("max_party", 12)
}

pub fn filled_in(flight: &Flight) -> Posted {
    let posted = Posted::default()
        .with("code", &flight.code)
        .with("pricing", PRICINGS[flight.pricing as usize].0)
        .with("duration_minutes", flight.duration_minutes)
        .with("wave", flight.wave)
        .with("sector", flight.sector.letter())
        .with("min_party", flight.min_party)
        .with("max_party", flight.max_party);
    fields::with_texts(
        fields::with_texts(posted, "name", &flight.name),
        "description",
        &flight.description,
    )
}

/// A flight with no id or position yet.
pub fn read(posted: &mut Posted) -> Option<Flight> {
    let name = fields::read_texts("name", |control, _| posted.optional(control, Posted::line(60)));
    let description =
        fields::read_texts("description", |control, _| posted.optional(control, Posted::line(400)));
    if name.0.is_empty() {
        posted.reject(&in_language("name", Lang::english()), message!("problem-missing"));
    }
    let code = match code(name.get("en")) {
        Ok(from_name) => Some(posted.optional("code", code).unwrap_or(from_name)),
        Err(_) => posted.required("code", code),
    };
    let pricing = posted.required("pricing", |text| {
        PRICINGS
            .into_iter()
            .find(|(value, _)| *value == text)
            .map(|(_, pricing)| pricing)
            .ok_or(message!("problem-invalid"))
    });
    let duration_minutes = posted.required("duration_minutes", Posted::number(10, 300));
    let wave = posted.required("wave", Posted::number(1, 2));
    let sector = posted.required("sector", |text| {
        Sector::ALL
            .into_iter()
            .find(|sector| sector.letter() == text)
            .ok_or(message!("problem-invalid"))
    });
    let min_party = posted.required("min_party", Posted::number(1, LARGEST_PARTY));
    let max_party =
        posted.required("max_party", Posted::number(min_party.unwrap_or(1), LARGEST_PARTY));
    posted.is_clean().then_some(Flight {
        id: 0,
        code: code?,
        name,
        description,
        pricing: pricing?,
        duration_minutes: duration_minutes?,
        wave: wave?,
        sector: sector?,
        min_party: min_party?,
        max_party: max_party?,
        position: 0,
        retired: false,
    })
}

/// `Özel Uçuş` becomes `ozel-ucus`.
fn code(text: &str) -> Result<String, Message> {
    let folded = fold(text);
    let words =
        folded.split(|mark: char| !mark.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let code = words.collect::<Vec<_>>().join("-");
    let plain =
        code.starts_with(|first: char| first.is_ascii_lowercase()) && code.len() <= LONGEST_CODE;
    plain.then_some(code).ok_or(message!("setup-problem-code", most = LONGEST_CODE as i64))
}

/// `id` is None for a new flight.
pub fn page(screen: Screen, posted: Posted, id: Option<i64>) -> AnyView {
    let lang = screen.lang();
    let fields = Fields { posted: &posted, lang };
    let texts = |of: Lang| {
        let control = |name, label: String| posted.control(lang, &in_language(name, of), label);
        let name = control("name", t!(lang, "setup-name-in", language = of.name())).input("text");
        let description =
            control("description", t!(lang, "setup-description-in", language = of.name()))
                .textarea(2);
        view! { <div class="stack">{name}{description}</div> }.into_any()
    };
    let content =
        vec![fields::per_language(fields, "name", texts), facts(fields), fields.delete_prices()];
    let title = id.map_or_else(|| t!(lang, "setup-add-flight").into(), |id| screen.flight_name(id));
    screen.page(title, (flights::tabs(lang, PATH), fields.form("flight", &screen.path, content)))
}

fn facts(fields: Fields) -> AnyView {
    let lang = fields.lang;
    let pricings = PRICINGS.map(|(value, pricing)| (value, pricing_label(lang, pricing)));
    let waves = [(1, t!(lang, "setup-first-wave")), (2, t!(lang, "setup-second-wave"))];
    let sectors = Sector::ALL
        .map(Sector::letter)
        .map(|letter| (letter, format!("{letter}: {}", lang.text(&format!("sector-{letter}")))));
    side_by_side([
        fields.hinted("pricing", "setup-pricing", "setup-pricing-hint").select(pricings),
        fields.hinted("code", "setup-code", "setup-code-hint").input("text"),
        fields.hinted("wave", "setup-wave", "setup-pickups-kept").select(waves),
        fields.control("sector", "setup-sector").select(sectors),
        whole_number(fields.control("min_party", "setup-min-party")),
        whole_number(fields.control("max_party", "setup-max-party")),
        whole_number(fields.control("duration_minutes", "setup-duration")),
    ])
}
