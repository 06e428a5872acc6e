//! What only an XLSX can get wrong.

use std::io::{Cursor, Read, Write};

use chrono::NaiveDate;
use proptest::prelude::*;
use proptest::sample::Index;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{outcome, read, seeded};

type Written<'a> = Result<&'a mut Worksheet, XlsxError>;

/// A title, a header in row 3 and one tariff in row 4, which `change` may overwrite.
fn sheet(change: impl Fn(&mut Worksheet) -> Written<'_>) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.write(0, 0, "2027").unwrap();
    sheet.write_row(2, 1, ["Tarih", "Uçuş", "Fiyat", "Koltuk"]).unwrap();
    let date = NaiveDate::from_ymd_opt(2027, 9, 10).unwrap();
    sheet.write_with_format(3, 1, &date, &shown_as("dd/mm/yyyy")).unwrap();
    sheet.write(3, 2, "standard").unwrap().write_row(3, 3, [249, 28]).unwrap();
    change(&mut sheet).unwrap();
    sheet
}

fn shown_as(format: &str) -> Format {
    Format::new().set_num_format(format)
}

fn book(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

fn changed(change: impl Fn(&mut Worksheet) -> Written<'_>) -> Vec<String> {
    outcome(book([sheet(change)]))
}

#[test]
fn numbers_are_read_as_numbers() {
    assert_eq!(changed(|it| it.write(3, 3, 229.5 * 1.1)), ["standard 2027-09-10 252.45 28"]);
    assert_eq!(changed(|it| it.write(3, 1, 46641)), ["standard 2027-09-11 249.00 28"]);
    assert_eq!(changed(|it| it.write(3, 3, 229.505)), ["4 Fiyat too-many-decimals"]);
    assert_eq!(changed(|it| it.write(3, 3, -249)), ["4 Fiyat not-an-amount"]);
    assert_eq!(
        changed(|it| it.write_with_format(3, 1, -1e300, &shown_as("d/m/y"))),
        ["4 Tarih not-a-date"]
    );
}

#[test]
fn the_currency_in_a_cell_format_counts() {
    let priced = |format| changed(|it| it.write_with_format(3, 3, 249, &shown_as(format)));
    assert_eq!(priced("#,##0.00 [$€-410]"), ["standard 2027-09-10 249.00 28"]);
    assert_eq!(priced("\"₺\"#,##0.00"), ["4 Fiyat wrong-currency"]);
}

#[test]
fn dates_that_a_spreadsheet_half_converted_are_refused() {
    let problems = changed(|it| it.write_row(4, 1, ["30/10/2027", "standard", "249", "28"]));
    assert_eq!(problems, ["5 Tarih half-converted-dates"]);
}

#[test]
fn no_sheet_of_tariffs_is_lost() {
    let other = |cells: [&str; 4]| {
        let mut other = Worksheet::new();
        other.write_row(0, 0, cells).unwrap();
        outcome(book([other, sheet(|it| Ok(it))]))
    };
    assert_eq!(other(["Notes", "standard", "ask", "office"]), ["standard 2027-09-10 249.00 28"]);
    assert_eq!(other(["2027-10-01", "standard", "199", "28"]), ["several-sheets"]);
    assert_eq!(outcome(book([sheet(|it| Ok(it)), sheet(|it| Ok(it))])), ["several-sheets"]);
}

#[test]
fn limits() {
    assert_eq!(changed(|it| it.write(1_048_575, 16_383, "x")), ["1048576 sheet-too-large"]);
    assert_eq!(
        outcome(book((0..=sheets::MAX_SHEETS).map(|_| Worksheet::new()))),
        ["too-many-sheets"]
    );
    assert_eq!(outcome(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), ["unreadable-workbook"]);
}

#[test]
fn one_long_text_used_many_times_counts_each_time() {
    let long = "x".repeat(32_000);
    let problems = changed(|it| it.write_column(4, 0, std::iter::repeat_n(&long, 2200)));
    assert_eq!(problems, ["unpacks-too-large"]);
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused() {
    let mut part = ZipWriter::new(Cursor::new(Vec::new()));
    part.start_file("part", SimpleFileOptions::default()).unwrap();
    part.write_all(&vec![0; 1 << 20]).unwrap();
    let mut part = part.finish_into_readable().unwrap();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for copy in 0..2048 {
        archive.raw_copy_file_rename(part.by_index(0).unwrap(), copy.to_string()).unwrap();
    }
    assert_eq!(outcome(archive.finish().unwrap().into_inner()), ["unpacks-too-large"]);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The damage is done inside the archive, where no checksum catches it.
    #[test]
    fn a_damaged_workbook_gives_its_tariff_or_a_problem(at in any::<Index>(), text in "[-0-9A-Ze<>\"]{1,12}") {
        let mut sound = ZipArchive::new(Cursor::new(book([sheet(|it| Ok(it))]))).unwrap();
        let mut damaged = ZipWriter::new(Cursor::new(Vec::new()));
        let name = "xl/worksheets/sheet1.xml";
        let mut xml = Vec::new();
        sound.by_name(name).unwrap().read_to_end(&mut xml).unwrap();
        let at = at.index(xml.len());
        xml.splice(at..=at, text.bytes());
        for index in 0..sound.len() {
            if Some(index) != sound.index_for_name(name) {
                damaged.raw_copy_file(sound.by_index(index).unwrap()).unwrap();
            }
        }
        damaged.start_file(name, SimpleFileOptions::default()).unwrap();
        damaged.write_all(&xml).unwrap();
        match read(damaged.finish().unwrap().into_inner()) {
            Ok(rows) => prop_assert_eq!(rows.len(), 1),
            Err(problems) => prop_assert!(!problems.is_empty()),
        }
    }
}
