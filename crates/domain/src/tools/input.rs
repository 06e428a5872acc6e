//! A tool's arguments. Browsers never check them against the schema, so anything can arrive.

use chrono::NaiveDate;
use serde_json::Value;

use super::{Fault, Outcome, Tool};
use crate::calendar::{next_day, parse_date};
use crate::form::{Field, Problem, clean};
use crate::season::{Season, find_flight};

/// Far above a full booking form.
const MAX_BYTES: usize = 32_000;

/// Arguments as text, so `2` and `"2"` are the same. Reading one records what is wrong with it.
#[derive(Clone, Default)]
pub struct Input {
    values: Vec<(&'static str, String)>,
    faults: Vec<Fault>,
}

impl Input {
    pub fn from_json(tool: &Tool, json: &str) -> Self {
        let mut input = Self::default();
        match (json.len() <= MAX_BYTES).then(|| serde_json::from_str(json)) {
            Some(Ok(Value::Null)) => {}
            Some(Ok(Value::Object(arguments))) => {
                for (name, value) in arguments {
                    let text = match value {
                        Value::Null => Ok(None),
                        Value::String(text) => Ok(Some(text)),
                        Value::Number(number) => Ok(Some(number.to_string())),
                        _ => Err("Send one string or number."),
                    };
                    input.accept(tool, &name, text);
                }
            }
            Some(_) => input.refuse(
                Outcome::InvalidValue,
                "",
                "Send the arguments as one flat JSON object.".into(),
            ),
            None => input.refuse(
                Outcome::InvalidValue,
                "",
                format!("Keep the arguments under {MAX_BYTES} bytes."),
            ),
        }
        input
    }

    /// From a query string, where an empty value is a control that was left blank.
    pub fn from_pairs(tool: &Tool, pairs: Vec<(String, String)>) -> Self {
        let mut input = Self::default();
        for (name, text) in pairs {
            let value =
                if input.text(&name).is_some() { Err("Give it once.") } else { Ok(Some(text)) };
            input.accept(tool, &name, value);
        }
        input
    }

    fn accept(&mut self, tool: &Tool, name: &str, value: Result<Option<String>, &str>) {
        match (tool.parameters.iter().find(|parameter| parameter.name == name), value) {
            (Some(parameter), Ok(text)) => {
                self.values.extend(text.map(|text| (parameter.name, text)))
            }
            (Some(_), Err(advice)) => self.refuse(Outcome::InvalidValue, name, advice.into()),
            (None, _) => {
                let known: Vec<&str> =
                    tool.parameters.iter().map(|parameter| parameter.name).collect();
                let advice = match known.is_empty() {
                    true => "Call again with no arguments.".into(),
                    false => format!("Call again without it. Accepted: {}.", known.join(", ")),
                };
                self.refuse(Outcome::UnknownField, name, advice);
            }
        }
    }

    pub(super) fn refuse(&mut self, code: Outcome, field: &str, message: String) {
        if !self.faults.iter().any(|fault| fault.field == field) {
            self.faults.push(Fault::new(code, field, message));
        }
    }

    /// Fails if anything read so far was wrong.
    pub(super) fn finish(&mut self) -> Result<(), Vec<Fault>> {
        if self.faults.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.faults)) }
    }

    /// As sent, even if empty.
    pub(super) fn raw(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == name).map(|(_, text)| text.as_str())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.raw(name).map(str::trim).filter(|text| !text.is_empty())
    }

    pub(super) fn read<T>(
        &mut self,
        name: &str,
        advice: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(self.text(name)?);
        if value.is_none() {
            self.refuse(Outcome::InvalidValue, name, advice.into());
        }
        value
    }

    pub fn date(&mut self, name: &str, today: NaiveDate) -> Option<NaiveDate> {
        let advice = format!("Give a real date as YYYY-MM-DD. Today is {today}.");
        self.read(name, &advice, |text| match text {
            _ if text.eq_ignore_ascii_case("today") => Some(today),
            _ if text.eq_ignore_ascii_case("tomorrow") => Some(next_day(today)),
            _ => parse_date(text),
        })
    }

    pub(super) fn passengers(&mut self, season: &Season) -> Option<i32> {
        self.field(Field::Passengers, season, &|_| None)?.parse().ok()
    }

    pub(super) fn flight(&mut self, season: &Season) -> Option<usize> {
        find_flight(&season.flights, &self.field(Field::Flight, season, &|_| None)?)
    }

    /// Applies the booking form's own rule for this field.
    pub(super) fn field(
        &mut self,
        field: Field,
        season: &Season,
        find_country: crate::form::CountryFinder,
    ) -> Option<String> {
        let problem = match clean(field, self.raw(field.name())?, &season.flights, find_country) {
            Ok(value) => return Some(value),
            Err(problem) => problem,
        };
        let code = if problem == Problem::CardData {
            Outcome::CardDataRefused
        } else {
            Outcome::InvalidValue
        };
        self.refuse(code, field.name(), advice(field, problem, season));
        None
    }
}

fn advice(field: Field, problem: Problem, season: &Season) -> String {
    match (problem, field) {
        (Problem::CardData, _) => {
            "Remove the card number. The guest enters it at their bank, never here.".into()
        }
        (Problem::TooLong, _) => format!("Shorten it to {} characters.", field.max_chars()),
        (_, Field::Passengers) => "Give a whole number of people, 1 or more.".into(),
        (_, Field::Flight) => {
            let codes: Vec<&str> =
                season.flights.iter().take(20).map(|offer| offer.code.as_str()).collect();
            format!("Use one of: {}.", codes.join(", "))
        }
        (_, Field::Email) => "Give one address, like name@example.com.".into(),
        (_, Field::Phone) => {
            "Give one number with its country code, like +90 555 000 00 00.".into()
        }
        (_, Field::Country) => "Give the two-letter ISO code, like IT.".into(),
        _ => "Ask the guest for this, and send it as they write it.".into(),
    }
}
