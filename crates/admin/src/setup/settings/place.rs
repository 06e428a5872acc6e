use app::pages::parts::Posted;
use chrono::NaiveDate;
use chrono_tz::{TZ_VARIANTS, Tz};
use domain::calendar::TimeOfDay;
use domain::money::Currency;
use domain::settings::Settings;
use leptos::prelude::*;
use locale::{Message, message, t};

use super::Section;
use crate::Screen;
use crate::setup::fields::{Fields, aside, side_by_side};

pub const SECTION: Section =
    Section { path: "/admin/settings/place", title: "setup-place", filled_in, read, controls };

const EQUINOX: NaiveDate = NaiveDate::from_ymd_opt(2025, 3, 20).unwrap();

fn filled_in(settings: &Settings) -> Posted {
    Posted::default()
        .with("currency", settings.currency.code())
        .with("timezone", settings.timezone)
        .with("latitude", settings.latitude)
        .with("longitude", settings.longitude)
}

fn read(posted: &mut Posted, settings: Settings) -> Option<Settings> {
    let currency = posted
        .required("currency", |code| Currency::from_code(code).ok_or(message!("problem-invalid")));
    let timezone = posted
        .required("timezone", |name| name.parse::<Tz>().map_err(|_| message!("problem-invalid")));
    let latitude = posted.required("latitude", |text| degrees(text, 90, ['N', 'S']));
    let longitude = posted.required("longitude", |text| degrees(text, 180, ['E', 'W']));
    let settings = Settings {
        currency: currency?,
        timezone: timezone?,
        latitude: latitude?,
        longitude: longitude?,
        ..settings
    };
    // At an equinox the sun rises at about six everywhere, and every pickup time follows from it.
    let sunrise = settings.sunrise(EQUINOX);
    if !(TimeOfDay::at(4, 30)..TimeOfDay::at(8, 30)).contains(&sunrise) {
        posted.refuse(message!("setup-problem-sunrise", time = sunrise.to_string()));
    }
    Some(settings)
}

/// Reads `38.6431`, `38,6431` or `38.6431° N`.
fn degrees(text: &str, most: i32, [positive, negative]: [char; 2]) -> Result<f64, Message> {
    let text = text.to_uppercase().replace(',', ".").replace('−', "-");
    let number =
        text.strip_suffix([positive, negative]).unwrap_or(&text).trim_end_matches([' ', '°']);
    let signed = if text.ends_with(negative) { format!("-{number}") } else { number.into() };
    signed
        .parse::<f64>()
        .ok()
        .filter(|degrees| degrees.abs() <= most.into())
        .ok_or(message!("setup-problem-degrees", most = most))
}

fn controls(screen: &Screen, fields: Fields) -> Vec<AnyView> {
    let settings = &screen.catalog().settings;
    let currencies = Currency::ALL
        .map(|currency| (currency.code(), format!("{} ({})", currency.code(), currency.symbol())));
    vec![
        side_by_side([
            fields.hinted("currency", "setup-currency", "setup-currency-hint").select(currencies),
            fields
                .control("timezone", "setup-timezone")
                .select(TZ_VARIANTS.iter().map(|zone| (zone, zone))),
            fields.control("latitude", "setup-latitude").required().input("text"),
            fields.control("longitude", "setup-longitude").required().input("text"),
        ]),
        aside(t!(
            fields.lang,
            "setup-place-note",
            time = settings.sunrise(screen.today()).to_string()
        )),
        fields.delete_prices(),
    ]
}
