//! A tool's result: plain JSON within Chrome's size advice, with failures as data.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::form::{Field, card};
use crate::money::Amount;
use crate::season::{Pricing, Season, Unavailable};

pub const RESULT_LIMIT: usize = 1500;
/// Leaves room for the link that the API and the MCP endpoint add.
const BODY_LIMIT: usize = RESULT_LIMIT - 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Ok,
    UnknownField,
    InvalidValue,
    CardDataRefused,
    DateInPast,
    NoFlightOnDate,
    NotEnoughSeats,
    Unavailable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub code: Outcome,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub field: String,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nearest_dates: Vec<NaiveDate>,
}

impl Fault {
    pub fn new(code: Outcome, field: &str, message: String) -> Self {
        // An unknown field's name is the caller's own text.
        let field = card::remove_from(field)
            .chars()
            .filter(|letter| !letter.is_control())
            .take(40)
            .collect();
        Self { code, field, message, nearest_dates: Vec::new() }
    }

    pub(super) fn unsellable(
        why: Unavailable,
        season: &Season,
        date: NaiveDate,
        flight: Option<usize>,
        passengers: i32,
    ) -> Self {
        let (code, field, cause) = match why {
            Unavailable::PartySize { min, max } => {
                let message = format!(
                    "This flight takes parties of {min} to {max}. Try another flight, or split the party."
                );
                return Self::new(Outcome::InvalidValue, "passengers", message);
            }
            Unavailable::DateInPast => (
                Outcome::DateInPast,
                "date",
                format!("That date has passed: today is {}.", season.today),
            ),
            Unavailable::SalesClosed => {
                let cause =
                    format!("Sales closed at {} the evening before.", season.terms.sales_close_at);
                (Outcome::NoFlightOnDate, "date", cause)
            }
            Unavailable::NoFlight => {
                (Outcome::NoFlightOnDate, "date", "Nothing is on sale that morning.".into())
            }
            Unavailable::NotEnoughSeats { left } => {
                (Outcome::NotEnoughSeats, "passengers", format!("Seats left that morning: {left}."))
            }
        };
        let nearest_dates = season.nearest(date, flight, passengers);
        let next = if nearest_dates.is_empty() {
            "Ask the guest to contact the operator."
        } else {
            "Offer one of nearest_dates."
        };
        Self { nearest_dates, ..Self::new(code, field, format!("{cause} {next}")) }
    }
}

/// The result, and what the call was about: for the trail, and for a link to the booking page.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub json: String,
    pub outcome: Outcome,
    pub date: Option<NaiveDate>,
    pub passengers: Option<i32>,
    pub flight: Option<String>,
    pub fields: Vec<Field>,
}

impl Answer {
    pub fn unavailable() -> Self {
        let message = "The booking server cannot be reached, so there is no current answer. Try again shortly.";
        Self::default().with(Err(vec![Fault::new(Outcome::Unavailable, "", message.into())]))
    }

    /// Runs a tool's logic, which notes its subject on the answer as it goes.
    pub(super) fn of(logic: impl FnOnce(&mut Self) -> Result<String, Vec<Fault>>) -> Self {
        let mut answer = Self::default();
        let result = logic(&mut answer);
        answer.with(result)
    }

    fn with(self, result: Result<String, Vec<Fault>>) -> Self {
        #[derive(Serialize)]
        struct Refusal<'a> {
            ok: bool,
            errors: &'a [Fault],
            #[serde(flatten)]
            cut: Option<Cut>,
        }
        match result {
            Ok(json) => Self { json, ..self },
            Err(faults) => {
                let json = fit(faults.len(), &|shown| {
                    let cut = Cut::after(shown, faults.len(), || {
                        "Fix these and call again to see the rest.".into()
                    });
                    to_json(&Refusal { ok: false, errors: &faults[..shown], cut })
                });
                Self {
                    json,
                    outcome: faults.first().map_or(Outcome::InvalidValue, |fault| fault.code),
                    ..self
                }
            }
        }
    }
}

/// Says that a list was cut, and how to go on.
#[derive(Serialize)]
pub(super) struct Cut {
    truncated: bool,
    next: String,
}

impl Cut {
    pub fn after(shown: usize, all: usize, advice: impl FnOnce() -> String) -> Option<Self> {
        (shown < all)
            .then(|| Self { truncated: true, next: format!("{} more. {}", all - shown, advice()) })
    }
}

#[derive(Serialize)]
pub(super) enum Price {
    #[serde(rename = "price_per_person")]
    PerPerson(String),
    #[serde(rename = "price_per_basket")]
    PerBasket(String),
}

impl Price {
    pub fn new(pricing: Pricing, price: Amount) -> Self {
        match pricing {
            Pricing::PerPerson => Self::PerPerson(price.to_string()),
            Pricing::PerBasket => Self::PerBasket(price.to_string()),
        }
    }
}

/// The result with as many of its `items` as fit.
pub(super) fn fit(items: usize, render: &dyn Fn(usize) -> String) -> String {
    // No item is shorter than 80 characters.
    let mut shown = items.min(BODY_LIMIT / 80);
    loop {
        let json = render(shown);
        let length = if json.is_ascii() { json.len() } else { json.encode_utf16().count() };
        if length <= BODY_LIMIT || shown == 0 {
            return json;
        }
        shown -= ((length - BODY_LIMIT) / (length / shown)).clamp(1, shown);
    }
}

pub(super) fn to_json(result: &impl Serialize) -> String {
    serde_json::to_string(result).unwrap_or_default()
}
