//! Delimited text.

use encoding_rs::{UTF_8, WINDOWS_1254};

use super::{Budget, Row, Sheet, Value};
use crate::{Cause, Problem};

/// How far into a file the header is looked for when choosing the separator.
const OPENING_BYTES: usize = 32 << 10;

pub fn read(bytes: &[u8], headings: fn(&Row) -> usize) -> Result<Sheet, Problem> {
    // Windows-1254 agrees with 1252 on `€` and every Italian letter. A byte-order mark overrides it.
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1254 };
    let (text, ..) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");

    // Excel hides a `sep=` line, so rows are numbered from the next one.
    let (first_line, rest) = text.split_once('\n').unwrap_or_default();
    let (separator, body) = match first_line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] => (*separator, rest),
        _ => (separator_of(&text, headings), text.as_str()),
    };
    let mut sheet = Sheet::default();
    split(body, separator, &mut sheet)?;
    Ok(sheet)
}

fn separator_of(text: &str, headings: fn(&Row) -> usize) -> u8 {
    let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
    let best = b"|\t;,".iter().max_by_key(|separator| {
        let mut sheet = Sheet::default();
        // A wrong separator or the cut may well cause a problem. The rows before it still count.
        split(opening, **separator, &mut sheet).ok();
        sheet.rows.iter().take(100).map(headings).max()
    });
    *best.unwrap_or(&b',')
}

fn split(text: &str, separator: u8, sheet: &mut Sheet) -> Result<(), Problem> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut number, mut budget) = (0, Budget::default());
    let mut ends_in_line_break = false;
    for record in reader.byte_records().flatten() {
        // The reader skips blank lines, but a spreadsheet numbers them.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        for (column, field) in record.iter().enumerate().filter(|(_, field)| !field.is_empty()) {
            let value = Value::Text(String::from_utf8_lossy(field).trim().to_owned());
            budget.spend_on(&value)?;
            sheet.put(number, column, value)?;
        }
        if let Some(row) = sheet.rows.last_mut().filter(|row| row.number == number) {
            row.comma_fields = (separator == b',').then_some(record.len());
        }
        ends_in_line_break = record.iter().next_back().is_some_and(|last| last.contains(&b'\n'));
    }
    // The reader lets an open quote swallow the rest of the file.
    if ends_in_line_break && !text.trim_end().ends_with('"') {
        return Err(Problem { row: Some(number), column: None, cause: Cause::UnclosedQuote });
    }
    Ok(())
}
