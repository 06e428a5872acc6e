//! Column names in three languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use domain::money::Currency;

use crate::grid::{Row, Value};
use crate::typed::number::currency_named;
use crate::typed::words;
use crate::{Cause, Problem};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Date,
    From,
    To,
    Weekdays,
    Flight,
    Price,
    Seats,
    Closed,
    Currency,
    /// Holds the date, unless other columns do.
    Day,
    /// Names the flight, unless another column does.
    FlightName,
}

const NAMES: [(Column, &str); 11] = [
    (Column::Date, "date|dates|flight date|data|data volo|data del volo|tarih|tarihi|ucus tarihi"),
    (
        Column::From,
        "from|from date|date from|start|start date|valid from|dal|da|inizio|data inizio|\
         data di inizio|valido dal|baslangic|baslangic tarihi|ilk tarih",
    ),
    (
        Column::To,
        "to|to date|date to|until|end|end date|valid to|valid until|al|a|fino al|fine|data fine|\
         data di fine|valido al|bitis|bitis tarihi|son tarih",
    ),
    (
        Column::Weekdays,
        "weekdays|weekday|week days|days|days of week|days of the week|day of week|giorni|\
         giorni della settimana|giorni settimana|gunler|gunleri|haftanin gunleri|ucus gunleri",
    ),
    (
        Column::Flight,
        "flight|flights|flight code|flight type|volo|codice volo|tipo volo|tipo di volo|ucus|\
         ucus kodu|ucus tipi|ucus turu",
    ),
    (
        Column::Price,
        "price|prices|price per person|rate|fare|tariff|prezzo|prezzi|prezzo a persona|\
         prezzo per persona|tariffa|fiyat|fiyati|kisi basi fiyat|ucret|ucreti",
    ),
    (
        Column::Seats,
        "seats|seat|capacity|places|number of seats|posti|numero posti|capienza|capacita|koltuk|\
         koltuklar|koltuk sayisi|kapasite|kontenjan",
    ),
    (
        Column::Closed,
        "closed|is closed|stop sale|chiuso|chiusa|chiusura|kapali|kapali mi|satisa kapali",
    ),
    (Column::Currency, "currency|valuta|para birimi|doviz"),
    (Column::Day, "day|giorno|gun"),
    (Column::FlightName, "flight name|nome volo|nome del volo|ucus adi"),
];

static COLUMNS: LazyLock<HashMap<&str, Column>> = LazyLock::new(|| {
    NAMES.iter().flat_map(|(column, names)| names.split('|').map(|name| (name, *column))).collect()
});

/// A hint in brackets and a currency, as in `Price in EUR (per person)`, are no part of the name.
fn column_named(value: &Value) -> Option<Column> {
    let Value::Text(text) = value else { return None };
    let name = text.split(['(', '[']).next()?;
    let name = words(&name.replace(is_currency_sign, " "));
    let kept = name.split(' ').filter(|word| *word != "in" && currency_named(word).is_none());
    COLUMNS.get(kept.collect::<Vec<_>>().join(" ").as_str()).copied()
}

fn is_currency_sign(letter: char) -> bool {
    Currency::ALL.iter().any(|currency| currency.symbol().starts_with(letter))
}

fn currencies_in(heading: &str) -> impl Iterator<Item = Currency> {
    let words = heading.split(|c: char| !c.is_alphabetic());
    words.chain(heading.matches(is_currency_sign)).filter_map(currency_named)
}

/// How many different columns the row names.
pub fn count(row: &Row) -> usize {
    let mut columns: Vec<_> = row.values().filter_map(column_named).collect();
    columns.sort_unstable();
    columns.dedup();
    columns.len()
}

/// Two names could be a title's `From … to …`.
pub fn is_header(row: &Row) -> bool {
    count(row) >= 3
}

pub struct Header<'a> {
    pub row: &'a Row,
    columns: Vec<(Column, usize)>,
}

impl<'a> Header<'a> {
    pub fn read(row: &'a Row, currency: Currency) -> Result<Self, Vec<Problem>> {
        let mut named: Vec<_> = row
            .cells
            .iter()
            .filter_map(|(at, value)| Some((column_named(value)?, *at, value)))
            .collect();
        named.sort_by_key(|(column, ..)| *column);

        let mut header = Self { row, columns: Vec::new() };
        let mut problems = Vec::new();
        let mut refuse = |heading: Option<&Value>, cause| {
            problems.push(Problem {
                row: Some(row.number),
                column: heading.map(Value::excerpt),
                cause,
            });
        };
        for (column, at, heading) in named {
            let column = match column {
                Column::Day if header.has(Column::From) => Column::Weekdays,
                Column::Day if !header.has(Column::Date) => Column::Date,
                Column::FlightName if !header.has(Column::Flight) => Column::Flight,
                column => column,
            };
            if let Some(other) = header.heading(column) {
                refuse(Some(heading), Cause::DoubledColumn { other });
            }
            if column == Column::Price && currencies_in(&heading.text()).any(|it| it != currency) {
                let (value, expected) = (heading.excerpt(), currency.code());
                refuse(Some(heading), Cause::WrongCurrency { value, expected });
            }
            header.columns.push((column, at));
        }

        let has_range = header.has(Column::From) || header.has(Column::To);
        for (column, name, needed) in [
            (Column::Date, "date", !has_range),
            (Column::From, "from", has_range),
            (Column::To, "to", has_range),
            (Column::Flight, "flight", true),
            (Column::Price, "price", true),
            (Column::Seats, "seats", true),
        ] {
            if needed && !header.has(column) {
                refuse(None, Cause::MissingColumn { name });
            }
        }
        if problems.is_empty() { Ok(header) } else { Err(problems) }
    }

    pub fn has(&self, column: Column) -> bool {
        self.position(column).is_some()
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().find(|(it, _)| *it == column).map(|(_, at)| *at)
    }

    pub fn heading(&self, column: Column) -> Option<String> {
        self.row.get(self.position(column)?).map(Value::excerpt)
    }
}
