//! Exports keep text as text, and import again unchanged.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use chrono::{Days, NaiveDate};
use domain::money::Amount;
use proptest::prelude::*;
use sheets::tariffs::{self, TariffRow};
use sheets::{Cell, MAX_SEATS, Table};

use crate::{read, seeded};

const TEXTS: [&str; 6] = ["=1+1", "+905551234567", " @x", "a;-1", "Şule 王", "a, \"b\""];

fn texts() -> Table {
    Table {
        headers: vec!["=h".into()],
        rows: TEXTS.map(|text| vec![Cell::Text(text.into())]).into(),
    }
}

#[test]
fn csv_text_cannot_start_a_formula() {
    assert_eq!(
        String::from_utf8(texts().to_csv()).unwrap(),
        "\u{feff}'=h\r\n'=1+1\r\n'+905551234567\r\n' @x\r\na;'-1\r\nŞule 王\r\n\"a, \"\"b\"\"\"\r\n"
    );
}

#[test]
fn xlsx_text_is_stored_as_it_is() {
    let mut workbook = Xlsx::new(Cursor::new(texts().to_xlsx().unwrap())).unwrap();
    let cells = workbook.worksheet_range("Sheet1").unwrap();
    let found: Vec<_> = cells.rows().skip(1).map(|row| row[0].clone()).collect();
    assert_eq!(found, TEXTS.map(|text| Data::String(text.into())));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn an_export_imports_as_the_same_tariffs(
        tariffs in prop::collection::btree_map(
            (prop::sample::select(vec!["private", "standard"]), 0..36_890u64),
            (1..=Amount::MAX.0, 0..=MAX_SEATS, any::<bool>()),
            1..30,
        ),
        has_closed in any::<bool>(),
    ) {
        let first = NaiveDate::from_ymd_opt(2000, 1, 1).unwrap();
        let rows: Vec<_> = (2..).zip(tariffs).map(|(row, ((flight, day), (price, seats, closed)))| TariffRow {
            flight: flight.into(),
            date: first + Days::new(day),
            price: Amount(price),
            seats,
            closed: has_closed.then_some(closed),
            row,
        }).collect();
        let table = tariffs::table(&rows);
        prop_assert_eq!(&read(table.to_csv()).unwrap(), &rows);
        prop_assert_eq!(&read(table.to_xlsx().unwrap()).unwrap(), &rows);
    }
}
