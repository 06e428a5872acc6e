//! What one file means by `01/09/2027` and by `1.450`, going by its other cells.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use domain::money::Amount;

use super::header::Column;
use super::layout::Line;
use crate::grid::Value;
use crate::typed::{date, number};
use crate::{Cause, Problem};

#[derive(Clone, Copy, PartialEq)]
enum Order {
    DayFirst,
    MonthFirst,
}

pub struct Conventions {
    order: Option<Order>,
    decimal_mark: Option<char>,
}

impl Conventions {
    pub fn of(lines: &[Line<'_>]) -> Result<Self, Problem> {
        let prices = lines.iter().filter_map(|line| number_in(line.get(Column::Price)?).ok());
        let marks: BTreeSet<_> = prices.filter_map(|price| price.decimal_mark()).collect();
        let decimal_mark = marks.first().copied().filter(|_| marks.len() == 1);
        let order = proven_order(lines)?
            .or_else(|| lines.iter().any(runs_forward_only_day_first).then_some(Order::DayFirst));
        Ok(Self { order, decimal_mark })
    }

    pub fn date(&self, value: &Value) -> Result<NaiveDate, Cause> {
        match (date::read(&value.text())?, self.order) {
            (date::Written::Either { day_first, month_first }, None) => Err(Cause::AmbiguousDate {
                value: value.excerpt(),
                day_first: day_first.to_string(),
                month_first: month_first.to_string(),
            }),
            (written, Some(Order::MonthFirst)) => Ok(written.month_first()),
            (written, _) => Ok(written.day_first()),
        }
    }

    pub fn amount(&self, written: &number::Written) -> Result<Amount, Cause> {
        written.amount(self.decimal_mark)
    }
}

pub fn number_in(value: &Value) -> Result<number::Written, Cause> {
    match value {
        Value::Number(number, currency) => Ok(number::Written::exact(*number, *currency)),
        other => number::Written::read(&other.text()),
    }
}

fn date_cells<'a>(
    lines: &'a [Line<'a>],
) -> impl Iterator<Item = (&'a Line<'a>, Column, &'a Value)> {
    lines.iter().flat_map(|line| {
        let columns = [Column::Date, Column::From, Column::To].into_iter();
        columns.filter_map(move |column| Some((line, column, line.get(column)?)))
    })
}

/// The order shown by dates that exist only one way round.
fn proven_order(lines: &[Line<'_>]) -> Result<Option<Order>, Problem> {
    let mut proofs = date_cells(lines).filter_map(|cell| match date::read(&cell.2.text()) {
        Ok(date::Written::DayFirst(_)) => Some((Order::DayFirst, cell)),
        Ok(date::Written::MonthFirst(_)) => Some((Order::MonthFirst, cell)),
        _ => None,
    });
    let Some((order, (first, column, value))) = proofs.next() else { return Ok(None) };
    if let Some((_, (line, column, value))) = proofs.find(|(other, _)| *other != order) {
        let cause = Cause::MixedDateOrder { value: value.excerpt(), other_row: first.row.number };
        return Err(line.problem_in(column, cause));
    }
    if may_be_swapped(lines) {
        return Err(first.problem_in(column, Cause::HalfConvertedDates { value: value.excerpt() }));
    }
    Ok(Some(order))
}

/// An American Excel turns a typed `01/09` into 9 January and leaves `30/09` as text.
/// The sign of it is that no true date cell has a day above twelve.
fn may_be_swapped(lines: &[Line<'_>]) -> bool {
    let dates = || {
        date_cells(lines).filter_map(|(.., value)| match value {
            Value::Date(date) => Some(date),
            _ => None,
        })
    };
    dates().all(|date| date.day() <= 12) && dates().any(|date| date.day() != date.month())
}

/// A range can confirm day first, the custom in Türkiye and Italy. It never proves month first:
/// a slip in one range is likelier, and would otherwise move every date in the file.
fn runs_forward_only_day_first(line: &Line<'_>) -> bool {
    let read = |column| date::read(&line.get(column)?.text()).ok();
    read(Column::From).zip(read(Column::To)).is_some_and(|(from, to)| {
        from.day_first() <= to.day_first() && from.month_first() > to.month_first()
    })
}
