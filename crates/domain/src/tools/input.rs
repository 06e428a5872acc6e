//! A tool's arguments. Browsers never check them against the schema, so anything can arrive.

use chrono::NaiveDate;
use serde_json::Value;

use super::{Fault, Outcome, Tool};
use crate::calendar::{next_day, parse_date};
use crate::form::{Field, Problem, clean};
use crate::season::{Season, find_flight};

/// More than any tool has. The rest are not read.
const MOST_ARGUMENTS: usize = 40;

/// Numbers are text too, so `2` and `"2"` are the same.
pub enum Argument {
    Text(String),
    Null,
    Other,
}

/// Reading an argument records what is wrong with it.
#[derive(Clone, Default)]
pub struct Input {
    values: Vec<(&'static str, String)>,
    faults: Vec<Fault>,
}

impl Input {
    /// None stands for anything that is not a set of named arguments.
    pub fn new(tool: &Tool, arguments: Option<Vec<(String, Argument)>>) -> Self {
        let mut input = Self::default();
        let Some(arguments) = arguments else {
            input.refuse(
                Outcome::InvalidValue,
                "",
                "Send the arguments as one flat JSON object.".into(),
            );
            return input;
        };
        for (name, argument) in arguments.into_iter().take(MOST_ARGUMENTS) {
            match (tool.parameters.iter().find(|parameter| parameter.name == name), argument) {
                (None, _) => input.refuse(Outcome::UnknownField, &name, accepted(tool)),
                (Some(parameter), Argument::Text(text)) if input.raw(&name).is_none() => {
                    input.values.push((parameter.name, text))
                }
                (Some(_), Argument::Null) => {}
                (Some(_), _) => {
                    input.refuse(Outcome::InvalidValue, &name, "Send one string or number.".into())
                }
            }
        }
        input
    }

    pub fn from_json(tool: &Tool, arguments: &Value) -> Self {
        let read = |(name, value): (&String, &Value)| match value {
            Value::String(text) => (name.clone(), Argument::Text(text.clone())),
            Value::Number(number) => (name.clone(), Argument::Text(number.to_string())),
            Value::Null => (name.clone(), Argument::Null),
            _ => (name.clone(), Argument::Other),
        };
        let named = arguments.as_object().map(|object| object.iter().map(read).collect());
        Self::new(tool, if arguments.is_null() { Some(Vec::new()) } else { named })
    }

    pub fn from_query(tool: &Tool, pairs: &[(String, String)]) -> Self {
        Self::new(
            tool,
            Some(
                pairs
                    .iter()
                    .map(|(name, text)| (name.clone(), Argument::Text(text.clone())))
                    .collect(),
            ),
        )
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

fn accepted(tool: &Tool) -> String {
    let names: Vec<&str> = tool.parameters.iter().map(|parameter| parameter.name).collect();
    match names.is_empty() {
        true => "Call again with no arguments.".into(),
        false => format!("Call again without it. Accepted: {}.", names.join(", ")),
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
