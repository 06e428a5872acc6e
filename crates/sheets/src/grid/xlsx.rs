//! Workbooks, streamed cell by cell so that a far-off cell costs no more than a near one.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use chrono::NaiveTime;
use domain::money::Currency;

use super::{Budget, Sheet, Value};
use crate::problem::excerpt;
use crate::{Cause, MAX_SHEETS, MAX_UNPACKED_BYTES, Problem};

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    if workbook.sheets_metadata().len() > MAX_SHEETS {
        return Err(Cause::TooManySheets { limit: MAX_SHEETS }.into());
    }
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);

    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for calamine::Sheet { name, .. } in listed {
        let mut sheet = Sheet { name: excerpt(&name), rows: Vec::new() };
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let currencies: Vec<_> = cells.styles().iter().map(currency_shown).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let value = value_of(cell.get_value(), currencies.get(style).copied().flatten());
            budget.spend_on(&value)?;
            sheet.put(row as usize + 1, column as usize, value)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// An archive can lie about its sizes, so what really comes out is counted too.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Cause> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let most = MAX_UNPACKED_BYTES as u64 + 1;
    let (mut declared, mut real) = (Budget::default(), Budget::default());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        declared.spend(part.size().min(most) as usize)?;
        real.spend(io::copy(&mut part.take(most), &mut io::sink()).map_err(unreadable)? as usize)?;
    }
    Ok(())
}

/// A bare `$` is left out: it is how the format "this computer's currency" is stored.
fn currency_shown(style: &calamine::Style) -> Option<Currency> {
    let format = &style.number_format.as_ref()?.format_code;
    Currency::ALL.into_iter().find(|currency| {
        format.contains(currency.code())
            || match currency {
                Currency::Usd => format.contains("[$$"),
                Currency::Try => format.contains('₺') || format.contains("TL"),
                _ => format.contains(currency.symbol()),
            }
    })
}

fn value_of(data: &DataRef<'_>, currency: Option<Currency>) -> Value {
    let text = |text: &str| Value::Text(text.trim().to_owned());
    match data {
        DataRef::Empty => text(""),
        DataRef::SharedString(shared) => text(shared),
        DataRef::String(own) | DataRef::DateTimeIso(own) | DataRef::DurationIso(own) => text(own),
        DataRef::Bool(answer) => text(&answer.to_string()),
        DataRef::Error(error) => text(&error.to_string()),
        DataRef::Int(number) => Value::Number(*number as f64, currency),
        DataRef::Float(number) => Value::Number(*number, currency),
        DataRef::DateTime(serial) => {
            // The conversion panics on numbers far outside any calendar.
            match (serial.as_f64().abs() < 1e7).then(|| serial.as_datetime()).flatten() {
                Some(moment) if moment.time() == NaiveTime::MIN => Value::Date(moment.date()),
                Some(moment) => text(&moment.to_string()),
                None => text("#####"),
            }
        }
    }
}

fn unreadable(_: impl std::error::Error) -> Cause {
    Cause::UnreadableWorkbook
}
