//! The booking form: its fields, which are also the prefill tool's allow-list, and their rules.

pub mod card;
mod country;
mod rules;

use std::ops::{Index, IndexMut};

use chrono::NaiveDate;
pub use country::{COUNTRY_CODES, country_code};
pub use rules::{CountryFinder, Problem, check_text, clean};
use serde::{Deserialize, Serialize};

use crate::calendar::parse_date;
use crate::season::{Season, find_flight};

pub const DEFAULT_PASSENGERS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Date,
    Passengers,
    Flight,
    FullName,
    Email,
    Phone,
    Country,
    PickupHotel,
    SpecialRequests,
}

impl Field {
    pub const ALL: [Self; 9] = [
        Self::Date,
        Self::Passengers,
        Self::Flight,
        Self::FullName,
        Self::Email,
        Self::Phone,
        Self::Country,
        Self::PickupHotel,
        Self::SpecialRequests,
    ];

    /// The fields that may appear in a URL.
    pub const CHOICE: &[Self] = Self::ALL.split_at(3).0;
    pub const PERSONAL: &[Self] = Self::ALL.split_at(3).1;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Date => "date",
            Self::Passengers => "passengers",
            Self::Flight => "flight",
            Self::FullName => "full_name",
            Self::Email => "email",
            Self::Phone => "phone",
            Self::Country => "country",
            Self::PickupHotel => "pickup_hotel",
            Self::SpecialRequests => "special_requests",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|field| field.name() == name)
    }

    pub fn is_required(self) -> bool {
        !matches!(self, Self::Country | Self::PickupHotel | Self::SpecialRequests)
    }

    pub const fn max_chars(self) -> usize {
        match self {
            Self::Date | Self::Passengers | Self::Phone => 40,
            Self::Flight | Self::FullName | Self::Country | Self::PickupHotel => 120,
            Self::Email => 254,
            Self::SpecialRequests => 1000,
        }
    }
}

/// Each field's text, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Form([String; 9]);

impl Index<Field> for Form {
    type Output = String;
    fn index(&self, field: Field) -> &String {
        &self.0[field as usize]
    }
}

impl IndexMut<Field> for Form {
    fn index_mut(&mut self, field: Field) -> &mut String {
        &mut self.0[field as usize]
    }
}

/// The form's first three fields, read against a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub date: Option<NaiveDate>,
    pub passengers: i32,
    /// A position in `Season::flights`.
    pub flight: usize,
}

impl Form {
    /// Takes the named fields from a query or a POST body, and ignores every other key.
    pub fn from_pairs(pairs: &[(String, String)], fields: &[Field]) -> Self {
        let mut form = Self::default();
        for (name, value) in pairs {
            if let Some(field) = Field::named(name).filter(|field| fields.contains(field)) {
                form[field].clone_from(value);
            }
        }
        form
    }

    /// What cannot be read falls back to the default, so there is always a calendar to show.
    pub fn choice(&self, season: &Season) -> Choice {
        Choice {
            date: parse_date(&self[Field::Date]),
            passengers: rules::parse_passengers(&self[Field::Passengers])
                .unwrap_or(DEFAULT_PASSENGERS),
            flight: find_flight(&season.flights, &self[Field::Flight]).unwrap_or(0),
        }
    }

    pub fn set_choice(&mut self, choice: Choice, season: &Season) {
        self[Field::Date] = choice.date.map(|date| date.to_string()).unwrap_or_default();
        self[Field::Passengers] = choice.passengers.to_string();
        self[Field::Flight] =
            season.flights.get(choice.flight).map(|offer| offer.code.clone()).unwrap_or_default();
    }

    /// The choice as a query string. It is rebuilt from parsed values, so typed text stays out of URLs.
    pub fn query(&self, season: &Season) -> String {
        let mut parsed = Self::default();
        parsed.set_choice(self.choice(season), season);
        let chosen = Field::CHOICE.iter().filter(|field| !parsed[**field].is_empty());
        chosen
            .map(|field| format!("{}={}", field.name(), parsed[*field]))
            .collect::<Vec<_>>()
            .join("&")
    }

    pub fn missing(&self) -> impl Iterator<Item = Field> {
        Field::ALL.into_iter().filter(|field| field.is_required() && self[*field].trim().is_empty())
    }

    /// The form with every field cleaned, or each field's problem in the order of `Field::ALL`.
    pub fn validate(
        &self,
        season: &Season,
        find_country: CountryFinder,
    ) -> Result<Self, Vec<(Field, Problem)>> {
        let (mut cleaned, mut problems) = (Self::default(), Vec::new());
        for field in Field::ALL {
            match clean(field, &self[field], &season.flights, find_country) {
                Ok(value) if value.is_empty() && field.is_required() => {
                    problems.push((field, Problem::Missing))
                }
                Ok(value) => cleaned[field] = value,
                Err(problem) => problems.push((field, problem)),
            }
        }
        if problems.is_empty() { Ok(cleaned) } else { Err(problems) }
    }

    /// Safe to show again or to keep: everything typed, less any card number.
    pub fn without_cards(&self) -> Self {
        Self(self.0.each_ref().map(|text| card::remove_from(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::season;

    fn form(pairs: &[(&str, &str)], fields: &[Field]) -> Form {
        let pairs: Vec<_> =
            pairs.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Form::from_pairs(&pairs, fields)
    }

    #[test]
    fn a_url_carries_the_choice_and_nothing_typed() {
        let typed = form(
            &[("date", "2027/9/10"), ("flight", "a&b"), ("email", "guest@example.com")],
            &Field::ALL,
        );
        assert_eq!(typed.query(&season()), "date=2027-09-10&passengers=2&flight=standard");
        assert_eq!(form(&[("email", "guest@example.com")], Field::CHOICE), Form::default());
    }

    #[test]
    fn every_problem_is_reported_at_once() {
        let typed = form(
            &[("date", "2027-09-10"), ("passengers", "2"), ("flight", "standard"), ("email", "x")],
            &Field::ALL,
        );
        assert_eq!(
            typed.validate(&season(), &|_| None).unwrap_err(),
            [
                (Field::FullName, Problem::Missing),
                (Field::Email, Problem::Invalid),
                (Field::Phone, Problem::Missing)
            ]
        );
    }
}
