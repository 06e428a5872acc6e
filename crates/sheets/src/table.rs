//! A table to download. Whatever its text says, a spreadsheet shows it and never runs it.

use chrono::NaiveDate;
use domain::money::Amount;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    Number(i64),
    Amount(Amount),
    Date(NaiveDate),
    Empty,
}

#[derive(Debug, thiserror::Error)]
#[error("the table does not fit in a workbook: {0}")]
pub struct ExportError(#[from] XlsxError);

impl Table {
    /// UTF-8 with the byte-order mark that Excel needs to recognise it.
    pub fn to_csv(&self) -> Vec<u8> {
        const IN_MEMORY: &str = "writing to memory cannot fail";
        let mut csv = csv::WriterBuilder::new()
            .flexible(true)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        csv.write_record(self.headers.iter().map(|header| inert(header))).expect(IN_MEMORY);
        for row in &self.rows {
            let fields = row.iter().map(|cell| match cell {
                Cell::Text(text) => inert(text),
                Cell::Number(number) => number.to_string(),
                Cell::Amount(amount) => amount.to_string(),
                Cell::Date(date) => date.to_string(),
                Cell::Empty => String::new(),
            });
            csv.write_record(fields).expect(IN_MEMORY);
        }
        csv.into_inner().expect(IN_MEMORY)
    }

    pub fn to_xlsx(&self) -> Result<Vec<u8>, ExportError> {
        let bold = Format::new().set_bold();
        let money = Format::new().set_num_format("#,##0.00");
        let day = Format::new().set_num_format("yyyy-mm-dd");
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &self.headers, &bold)?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                    Cell::Amount(Amount(minor)) => sheet.write_number_with_format(
                        row,
                        column,
                        *minor as f64 / 100.0,
                        &money,
                    )?,
                    Cell::Date(date) => {
                        sheet.write_datetime_with_format(row, column, date, &day)?
                    }
                    Cell::Empty => continue,
                };
            }
        }
        sheet.set_freeze_panes(1, 0)?.autofit();
        Ok(workbook.save_to_buffer()?)
    }
}

/// Puts an apostrophe wherever a spreadsheet would start a formula. That is also after a semicolon
/// or a line break, because Italian and Turkish Excel split there whatever the quoting.
fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in text.split_inclusive([';', '\t', '\r', '\n']) {
        if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}
