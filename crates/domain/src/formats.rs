//! How one language writes dates and amounts. The server fills this in from the language's file
//! and hands it to the islands, so both write the same text.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::calendar::{Month, weekday_index};
use crate::money::Money;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Formats {
    pub months: Vec<String>,
    /// From Monday.
    pub weekdays: Vec<String>,
    pub short_weekdays: Vec<String>,
    /// Monday is 0.
    pub first_weekday: usize,
    pub full_date: String,
    pub day_and_month: String,
    pub month_and_year: String,
    pub money: String,
    pub decimal_mark: String,
    pub thousands_mark: String,
}

/// Replaces each `{name}` in one pass, so a value that looks like a placeholder stays as it is.
pub fn fill(pattern: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = pattern.split('{');
    let mut text = String::with_capacity(pattern.len() + 16);
    text.push_str(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        text.extend(values.iter().find(|(key, _)| *key == name).map(|(_, value)| *value));
        text.push_str(rest);
    }
    text
}

impl Formats {
    /// With its weekday and year.
    pub fn date(&self, date: NaiveDate) -> String {
        self.fill_date(&self.full_date, date)
    }

    pub fn short_date(&self, date: NaiveDate) -> String {
        self.fill_date(&self.day_and_month, date)
    }

    pub fn month(&self, month: Month) -> String {
        self.fill_date(&self.month_and_year, month.first_day())
    }

    pub fn month_name(&self, date: NaiveDate) -> &str {
        &self.months[date.month0() as usize]
    }

    pub fn weekday(&self, date: NaiveDate) -> &str {
        &self.weekdays[weekday_index(date)]
    }

    /// A calendar's column headings, in this language's order.
    pub fn week(&self) -> impl Iterator<Item = &str> {
        (0..7).map(|column| self.short_weekdays[(self.first_weekday + column) % 7].as_str())
    }

    /// Cents appear only when there are some.
    pub fn money(&self, money: Money) -> String {
        let (whole, cents) = ((money.amount.0.abs() / 100).to_string(), money.amount.0.abs() % 100);
        let mut number = String::new();
        for (index, digit) in whole.char_indices() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                number.push_str(&self.thousands_mark);
            }
            number.push(digit);
        }
        if cents > 0 {
            number = format!("{number}{}{cents:02}", self.decimal_mark);
        }
        let text = fill(&self.money, &[("amount", &number), ("symbol", money.currency.symbol())]);
        if money.amount.0 < 0 { format!("−{text}") } else { text }
    }

    fn fill_date(&self, pattern: &str, date: NaiveDate) -> String {
        let (day, year) = (date.day().to_string(), date.year().to_string());
        fill(
            pattern,
            &[
                ("weekday", self.weekday(date)),
                ("day", &day),
                ("month", self.month_name(date)),
                ("year", &year),
            ],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::money::{Amount, Currency};

    #[test]
    fn amounts_are_grouped_and_keep_their_cents() {
        let formats = Formats {
            money: "{amount} {symbol}".into(),
            decimal_mark: ",".into(),
            thousands_mark: ".".into(),
            ..Formats::default()
        };
        for (minor, text) in
            [(24900, "249 €"), (22950, "229,50 €"), (123456705, "1.234.567,05 €"), (-500, "−5 €")]
        {
            assert_eq!(formats.money(Currency::Eur.of(Amount(minor))), text);
        }
    }

    #[test]
    fn a_value_is_never_filled_in_again() {
        assert_eq!(fill("{a} and {b}", &[("a", "{b}"), ("b", "two")]), "{b} and two");
    }
}
