//! What the insurer and the pilot need to know about each passenger.

use chrono::NaiveDate;

use crate::calendar::parse_date;
use crate::form::{CountryFinder, Problem, check_text};
use crate::terms::Terms;

/// Any part can be left for later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passenger {
    pub full_name: String,
    pub nationality: String,
    pub born_on: Option<NaiveDate>,
    pub passport: String,
    pub weight_kg: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassengerProblem {
    Text(Problem),
    TooYoung { min_age: i32 },
    TooHeavy { max_kg: i32 },
}

/// The names of a passenger's controls, and their text as typed, in this order.
pub const PARTS: [&str; 5] = ["full_name", "nationality", "born_on", "passport", "weight_kg"];
pub type Typed = [String; 5];

impl Passenger {
    pub fn is_complete(&self) -> bool {
        self.typed().iter().all(|part| !part.is_empty())
    }

    pub fn typed(&self) -> Typed {
        let born_on = self.born_on.map(|date| date.to_string()).unwrap_or_default();
        let weight = self.weight_kg.map(|kg| kg.to_string()).unwrap_or_default();
        [self.full_name.clone(), self.nationality.clone(), born_on, self.passport.clone(), weight]
    }

    /// Each problem comes with the name of its part.
    pub fn read(
        typed: &Typed,
        flight_date: NaiveDate,
        terms: &Terms,
        find_country: CountryFinder,
    ) -> Result<Self, Vec<(&'static str, PassengerProblem)>> {
        let (mut passenger, mut problems) = (Self::default(), Vec::new());
        for (part, typed) in PARTS.into_iter().zip(typed) {
            let text = check_text(typed, 120, false).map_err(PassengerProblem::Text);
            if let Err(problem) =
                text.and_then(|text| passenger.set(part, text, flight_date, terms, find_country))
            {
                problems.push((part, problem));
            }
        }
        if problems.is_empty() { Ok(passenger) } else { Err(problems) }
    }

    fn set(
        &mut self,
        part: &str,
        text: String,
        flight_date: NaiveDate,
        terms: &Terms,
        find_country: CountryFinder,
    ) -> Result<(), PassengerProblem> {
        const INVALID: PassengerProblem = PassengerProblem::Text(Problem::Invalid);
        match part {
            _ if text.is_empty() => {}
            "full_name" => self.full_name = text,
            "nationality" => self.nationality = find_country(&text).ok_or(INVALID)?,
            "passport" => self.passport = text.to_ascii_uppercase(),
            "born_on" => {
                let born_on = parse_date(&text).ok_or(INVALID)?;
                if i64::from(flight_date.years_since(born_on).ok_or(INVALID)?)
                    < terms.min_age.into()
                {
                    return Err(PassengerProblem::TooYoung { min_age: terms.min_age });
                }
                self.born_on = Some(born_on);
            }
            _ => {
                let number =
                    text.to_ascii_lowercase().trim_end_matches("kg").trim().replace(',', ".");
                let kg = number
                    .parse::<f32>()
                    .ok()
                    .filter(|kg| (5.0..=350.0).contains(kg))
                    .ok_or(INVALID)?
                    .ceil() as i32;
                if let Some(max_kg) = terms.max_weight_kg.filter(|max_kg| kg > *max_kg) {
                    return Err(PassengerProblem::TooHeavy { max_kg });
                }
                self.weight_kg = Some(kg);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::date;

    fn read(
        born_on: &str,
        weight: &str,
    ) -> Result<Passenger, Vec<(&'static str, PassengerProblem)>> {
        let terms = Terms { max_weight_kg: Some(120), ..Terms::default() };
        Passenger::read(
            &["", "", born_on, "", weight].map(String::from),
            date("2027-09-10"),
            &terms,
            &|_| None,
        )
    }

    #[test]
    fn age_is_counted_on_the_day_of_the_flight() {
        assert!(read("2021-09-10", "").is_ok());
        assert_eq!(
            read("2021-09-11", ""),
            Err(vec![("born_on", PassengerProblem::TooYoung { min_age: 6 })])
        );
    }

    #[test]
    fn a_weight_is_read_as_typed_and_rounded_up() {
        assert_eq!(read("", "72,5 Kg").unwrap().weight_kg, Some(73));
        assert_eq!(
            read("", "121"),
            Err(vec![("weight_kg", PassengerProblem::TooHeavy { max_kg: 120 })])
        );
        assert_eq!(
            read("", "160 lb"),
            Err(vec![("weight_kg", PassengerProblem::Text(Problem::Invalid))])
        );
    }
}
