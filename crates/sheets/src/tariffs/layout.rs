//! Finds the table among a file's sheets, titles and repeated headers.

use std::rc::Rc;

use domain::money::Currency;

use super::capped;
use super::flights::Flights;
use super::header::{Column, Header, is_header};
use crate::grid::{Row, Sheet, Value};
use crate::typed::{among, date, words};
use crate::{Cause, Problem};

/// A row of the table, with the nearest header above it.
pub struct Line<'a> {
    pub header: Rc<Header<'a>>,
    pub row: &'a Row,
}

impl Line<'_> {
    pub fn get(&self, column: Column) -> Option<&Value> {
        self.row.get(self.header.position(column)?)
    }

    pub fn problem(&self, cause: Cause) -> Problem {
        Problem { row: Some(self.row.number), column: None, cause }
    }

    pub fn problem_in(&self, column: Column, cause: Cause) -> Problem {
        Problem { column: self.header.heading(column), ..self.problem(cause) }
    }

    /// Whether an unquoted `229,50` may have pushed the cells after it along. Spare commas at the
    /// end are harmless only if a shift would have carried a required value past the header.
    pub fn overflows(&self) -> bool {
        let Some(width) = self.header.row.comma_fields else { return false };
        let ends_in_required = [Column::Flight, Column::Price, Column::Seats]
            .iter()
            .any(|column| self.header.position(*column) == Some(width - 1));
        self.row.comma_fields > Some(width)
            && (!ends_in_required || self.row.cells.iter().any(|(at, _)| *at >= width))
    }
}

pub fn lines<'a>(
    sheets: &'a [Sheet],
    flights: &Flights<'_>,
    currency: Currency,
) -> Result<Vec<Line<'a>>, Vec<Problem>> {
    let refuse = |cause: Cause| vec![Problem::from(cause)];
    let mut with_tariffs = sheets.iter().filter(|sheet| holds_tariffs(sheet, flights));
    let sheet = match (with_tariffs.next(), with_tariffs.next()) {
        (Some(one), Some(other)) => {
            let (first, second) = (one.name.clone(), other.name.clone());
            return Err(refuse(Cause::SeveralSheets { first, second }));
        }
        (Some(sheet), None) if sheet.rows.iter().any(is_header) => sheet,
        (None, _) if sheets.iter().flat_map(|sheet| &sheet.rows).any(is_header) => {
            return Err(refuse(Cause::NoTariffs));
        }
        _ => return Err(refuse(Cause::NoHeader)),
    };

    let (mut lines, mut header) = (Vec::new(), None);
    for row in &sheet.rows {
        if is_header(row) {
            header = Some(Rc::new(Header::read(row, currency).map_err(capped)?));
        } else if let Some(header) = &header {
            if !is_title(row, flights) && !is_total(row, flights) {
                lines.push(Line { header: Rc::clone(header), row });
            }
        } else if is_like_a_tariff(row, flights) {
            return Err(vec![Problem {
                row: Some(row.number),
                column: None,
                cause: Cause::AboveHeader,
            }]);
        }
    }
    if lines.is_empty() { Err(refuse(Cause::NoTariffs)) } else { Ok(lines) }
}

fn holds_tariffs(sheet: &Sheet, flights: &Flights<'_>) -> bool {
    sheet.rows.iter().skip_while(|row| !is_header(row)).nth(1).is_some()
        || sheet.rows.iter().any(|row| is_like_a_tariff(row, flights))
}

fn is_like_a_tariff(row: &Row, flights: &Flights<'_>) -> bool {
    row.cells.len() >= 3
        && row.values().any(|value| flights.code(value).is_ok())
        && row.values().any(|value| date::read(&value.text()).is_ok())
}

fn is_total(row: &Row, flights: &Flights<'_>) -> bool {
    let label = row.values().next().map(|first| words(&first.text())).unwrap_or_default();
    among("total|totals|totale|toplam|genel toplam", &label)
        && row.values().all(|value| flights.code(value).is_err())
}

/// A lone `October 2027` or remark. With more digits than a year it may be a mangled tariff.
fn is_title(row: &Row, flights: &Flights<'_>) -> bool {
    let [(_, value @ Value::Text(text))] = &row.cells[..] else { return false };
    text.chars().filter(char::is_ascii_digit).count() <= 4
        && text.parse::<f64>().is_err()
        && flights.code(value).is_err()
}
