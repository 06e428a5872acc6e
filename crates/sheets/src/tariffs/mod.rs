//! Tariff files: every row is read, or none is.
//!
//! `layout` finds the table and its columns, `conventions` settles what the file means by
//! `01/09` and `1.450`, `entry` reads each row, and this module spells the rows out by date.

mod conventions;
mod entry;
mod flights;
mod header;
mod layout;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::money::{Amount, Currency};

use self::conventions::Conventions;
use self::entry::Entry;
use self::flights::Flights;
pub use crate::{Cause, Problem};
use crate::{Cell, MAX_PROBLEMS, MAX_TARIFFS, Table, grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownFlight {
    pub code: String,
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TariffRow {
    /// The flight's code.
    pub flight: String,
    pub date: NaiveDate,
    pub price: Amount,
    pub seats: i32,
    /// `None` when the file has no such column.
    pub closed: Option<bool>,
    /// As a spreadsheet numbers it.
    pub row: usize,
}

/// Reads a CSV or XLSX file into one tariff per flight and date, sorted by flight, then date.
pub fn read(
    bytes: &[u8],
    flights: &[KnownFlight],
    currency: Currency,
) -> Result<Vec<TariffRow>, Vec<Problem>> {
    let flights = Flights::new(flights);
    let sheets = grid::read(bytes, header::count).map_err(|problem| vec![problem])?;
    let lines = layout::lines(&sheets, &flights, currency)?;
    let conventions = Conventions::of(&lines).map_err(|problem| vec![problem])?;

    let mut calendar = Calendar::default();
    let mut problems = Vec::new();
    for line in &lines {
        match Entry::read(line, &conventions, &flights, currency) {
            Ok(entry) => {
                problems.extend(calendar.add(&entry).err().map(|cause| line.problem(cause)))
            }
            Err(found) => problems.extend(found),
        }
        if problems.len() > MAX_PROBLEMS || calendar.dates_seen > MAX_TARIFFS {
            break;
        }
    }
    if problems.is_empty() {
        Ok(calendar.tariffs.into_values().collect())
    } else {
        Err(capped(problems))
    }
}

/// The table that `read` gives back. The `closed` column is left out if no row has a value for it.
pub fn table(rows: &[TariffRow]) -> Table {
    let without_closed = !rows.is_empty() && rows.iter().all(|row| row.closed.is_none());
    let width = if without_closed { 4 } else { 5 };
    let headers = ["date", "flight", "price", "seats", "closed"].map(String::from);
    let cells = |row: &TariffRow| {
        let cells = [
            Cell::Date(row.date),
            Cell::Text(row.flight.clone()),
            Cell::Amount(row.price),
            Cell::Number(row.seats.into()),
            Cell::Text(if row.closed == Some(true) { "yes" } else { "no" }.into()),
        ];
        cells.into_iter().take(width).collect()
    };
    Table { headers: headers[..width].to_vec(), rows: rows.iter().map(cells).collect() }
}

fn capped(mut problems: Vec<Problem>) -> Vec<Problem> {
    if problems.len() > MAX_PROBLEMS {
        problems.truncate(MAX_PROBLEMS);
        problems.push(Cause::TooManyProblems { limit: MAX_PROBLEMS }.into());
    }
    problems
}

#[derive(Default)]
struct Calendar<'a> {
    tariffs: BTreeMap<(&'a str, NaiveDate), TariffRow>,
    dates_seen: usize,
}

impl<'a> Calendar<'a> {
    fn add(&mut self, entry: &Entry<'a>) -> Result<(), Cause> {
        let Entry { flight, price, seats, closed, row, .. } = *entry;
        self.dates_seen += entry.period.dates().count();
        if self.dates_seen > MAX_TARIFFS {
            return Err(Cause::TooManyTariffs { limit: MAX_TARIFFS });
        }
        for date in entry.period.dates() {
            let tariff = || TariffRow { flight: flight.into(), date, price, seats, closed, row };
            let kept = self.tariffs.entry((flight, date)).or_insert_with(tariff);
            if (kept.price, kept.seats, kept.closed) != (price, seats, closed) {
                let (flight, date) = (flight.into(), date.to_string());
                return Err(Cause::Contradiction { flight, date, other_row: kept.row });
            }
        }
        Ok(())
    }
}
