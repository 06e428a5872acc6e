//! One row of the table, checked cell by cell so that all its problems are told at once.

use chrono::{Datelike, NaiveDate, WeekdaySet};
use domain::money::{Amount, Currency};

use super::conventions::{Conventions, number_in};
use super::flights::Flights;
use super::header::Column;
use super::layout::Line;
use crate::grid::Value;
use crate::typed::number::currency_named;
use crate::typed::{among, fold, weekdays};
use crate::{Cause, MAX_SEATS, Problem};

pub struct Entry<'a> {
    pub flight: &'a str,
    pub period: Period,
    pub price: Amount,
    pub seats: i32,
    pub closed: Option<bool>,
    pub row: usize,
}

#[derive(Clone, Copy)]
pub struct Period {
    from: NaiveDate,
    to: NaiveDate,
    weekdays: WeekdaySet,
}

impl Period {
    pub fn dates(self) -> impl Iterator<Item = NaiveDate> {
        let days = self.from.iter_days().take_while(move |date| *date <= self.to);
        days.filter(move |date| self.weekdays.contains(date.weekday()))
    }
}

impl<'a> Entry<'a> {
    pub fn read(
        line: &Line<'_>,
        conventions: &Conventions,
        flights: &Flights<'a>,
        currency: Currency,
    ) -> Result<Self, Vec<Problem>> {
        if line.overflows() {
            return Err(vec![line.problem(Cause::TooManyCells)]);
        }
        let mut cells = Cells { line, problems: Vec::new() };
        let period = cells.period(conventions);
        let flight = cells.required(Column::Flight, |value| flights.code(value));
        let price = cells.required(Column::Price, |value| price(value, conventions, currency));
        let seats = cells.required(Column::Seats, seats);
        cells.optional(Column::Currency, |value| {
            expect_currency(currency_named(&value.text()), currency, value)
        });
        let closed = cells.optional(Column::Closed, yes_or_no);
        let closed = closed.or(line.header.has(Column::Closed).then_some(false));
        match (period, flight, price, seats) {
            (Some(period), Some(flight), Some(price), Some(seats)) if cells.problems.is_empty() => {
                Ok(Self { flight, period, price, seats, closed, row: line.row.number })
            }
            _ => Err(cells.problems),
        }
    }
}

struct Cells<'a> {
    line: &'a Line<'a>,
    problems: Vec<Problem>,
}

impl Cells<'_> {
    fn refuse<T>(&mut self, column: Column, cause: Cause) -> Option<T> {
        self.problems.push(self.line.problem_in(column, cause));
        None
    }

    fn optional<T>(
        &mut self,
        column: Column,
        read: impl Fn(&Value) -> Result<T, Cause>,
    ) -> Option<T> {
        read(self.line.get(column)?).map_or_else(|cause| self.refuse(column, cause), Some)
    }

    fn required<T>(
        &mut self,
        column: Column,
        read: impl Fn(&Value) -> Result<T, Cause>,
    ) -> Option<T> {
        match self.line.get(column) {
            Some(_) => self.optional(column, read),
            None => self.refuse(column, Cause::EmptyCell),
        }
    }

    fn period(&mut self, conventions: &Conventions) -> Option<Period> {
        let line = self.line;
        let date = |value: &Value| conventions.date(value);
        let has_range = line.get(Column::From).or(line.get(Column::To)).is_some();
        let (from, to) = if has_range && line.get(Column::Date).is_some() {
            return self.refuse(Column::Date, Cause::DateAndRange);
        } else if has_range || !line.header.has(Column::Date) {
            (self.required(Column::From, date), self.required(Column::To, date))
        } else {
            let day = self.required(Column::Date, date);
            (day, day)
        };
        let weekdays = self.optional(Column::Weekdays, |value| weekdays::read(&value.text()));
        let period = Period { from: from?, to: to?, weekdays: weekdays.unwrap_or(WeekdaySet::ALL) };
        if period.from > period.to {
            let (from, to) = (period.from.to_string(), period.to.to_string());
            return self.refuse(Column::To, Cause::BackwardRange { from, to });
        }
        if period.dates().next().is_none() {
            let value = line.get(Column::Weekdays).map(Value::excerpt).unwrap_or_default();
            return self.refuse(Column::Weekdays, Cause::NoMatchingDay { value });
        }
        Some(period)
    }
}

fn price(value: &Value, conventions: &Conventions, currency: Currency) -> Result<Amount, Cause> {
    let written = number_in(value)?;
    expect_currency(written.currency.or(Some(currency)), currency, value)?;
    match conventions.amount(&written)? {
        Amount::ZERO => Err(Cause::ZeroPrice { value: value.excerpt() }),
        price => Ok(price),
    }
}

fn expect_currency(
    found: Option<Currency>,
    expected: Currency,
    value: &Value,
) -> Result<(), Cause> {
    if found == Some(expected) {
        return Ok(());
    }
    Err(Cause::WrongCurrency { value: value.excerpt(), expected: expected.code() })
}

/// A currency sign is refused, because it suggests that price and seats have changed places.
fn seats(value: &Value) -> Result<i32, Cause> {
    let written = number_in(value).ok().filter(|written| written.currency.is_none());
    match written.and_then(|written| written.amount(None).ok()) {
        Some(Amount(hundredths))
            if hundredths % 100 == 0 && hundredths / 100 <= MAX_SEATS.into() =>
        {
            Ok((hundredths / 100) as i32)
        }
        _ => Err(Cause::NotSeats { value: value.excerpt(), limit: MAX_SEATS }),
    }
}

fn yes_or_no(value: &Value) -> Result<bool, Cause> {
    let word = fold(&value.text());
    let word = word.trim_end_matches(['.', '\'']);
    if among("yes|y|true|1|x|closed|si|s|vero|chiuso|chiusa|evet|e|dogru|kapali", word) {
        Ok(true)
    } else if among("no|n|false|0|-|open|falso|aperto|aperta|hayir|h|yanlis|acik", word) {
        Ok(false)
    } else {
        Err(Cause::NotYesOrNo { value: value.excerpt() })
    }
}
