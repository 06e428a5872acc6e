//! A file's filled cells, whatever its format. Empty cells take no memory.

mod csv;
mod xlsx;

use chrono::NaiveDate;
use domain::money::Currency;

use crate::problem::excerpt;
use crate::{
    Cause, MAX_FILE_BYTES, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS, MAX_UNPACKED_BYTES, Problem,
};

#[derive(Debug)]
pub enum Value {
    Text(String),
    /// With the currency that the cell's format shows.
    Number(f64, Option<Currency>),
    Date(NaiveDate),
}

impl Value {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number, None) => number.to_string(),
            Self::Number(number, Some(currency)) => format!("{number} {}", currency.code()),
            Self::Date(date) => date.to_string(),
        }
    }

    pub fn excerpt(&self) -> String {
        excerpt(&self.text())
    }
}

#[derive(Default)]
pub struct Row {
    pub number: usize,
    pub cells: Vec<(usize, Value)>,
    /// How many fields the row has, if commas separate them: a decimal comma adds one.
    pub comma_fields: Option<usize>,
}

impl Row {
    pub fn get(&self, column: usize) -> Option<&Value> {
        self.cells.iter().find(|(at, _)| *at == column).map(|(_, value)| value)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.cells.iter().map(|(_, value)| value)
    }
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Rows count from one, columns from zero.
    fn put(&mut self, number: usize, column: usize, value: Value) -> Result<(), Problem> {
        if matches!(&value, Value::Text(text) if text.is_empty()) {
            return Ok(());
        }
        if number > MAX_SHEET_ROWS || column >= MAX_SHEET_COLUMNS {
            let cause = Cause::SheetTooLarge { rows: MAX_SHEET_ROWS, columns: MAX_SHEET_COLUMNS };
            return Err(Problem { row: Some(number), column: None, cause });
        }
        match self.rows.last_mut().filter(|row| row.number == number) {
            Some(row) => row.cells.push((column, value)),
            None => self.rows.push(Row { number, cells: vec![(column, value)], ..Row::default() }),
        }
        Ok(())
    }
}

/// Counts bytes as a file opens out, since a small one can stand for a great many.
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn spend(&mut self, bytes: usize) -> Result<(), Cause> {
        self.0 += bytes;
        if self.0 > MAX_UNPACKED_BYTES {
            return Err(Cause::UnpacksTooLarge { megabytes: MAX_UNPACKED_BYTES >> 20 });
        }
        Ok(())
    }

    fn spend_on(&mut self, value: &Value) -> Result<(), Cause> {
        let text = if let Value::Text(text) = value { text.len() } else { 0 };
        self.spend(size_of::<(usize, Value)>() + text)
    }
}

/// `headings` counts the known column names in a row, which is how a CSV's separator is found.
pub fn read(bytes: &[u8], headings: fn(&Row) -> usize) -> Result<Vec<Sheet>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge { megabytes: MAX_FILE_BYTES >> 20 }.into());
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] => xlsx::read(bytes),
        // The container of old XLS files, and of workbooks with a password.
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Cause::UnreadableWorkbook.into()),
        _ => Ok(vec![csv::read(bytes, headings)?]),
    }
}
