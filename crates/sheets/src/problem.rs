//! Why a file or a typed value was refused, and what to do about it.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As a spreadsheet numbers it.
    pub row: Option<usize>,
    /// The header as written.
    pub column: Option<String>,
    pub cause: Cause,
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self { row: None, column: None, cause }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.row, &self.column) {
            (Some(row), Some(column)) => write!(out, "Row {row}, column \"{column}\": ")?,
            (Some(row), None) => write!(out, "Row {row}: ")?,
            (None, Some(column)) => write!(out, "Column \"{column}\": ")?,
            (None, None) => {}
        }
        self.cause.fmt(out)
    }
}

impl std::error::Error for Problem {}

/// Somebody's text, made short and harmless enough to quote on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = letters.by_ref().take(60).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}

/// Keeps each cause's key, arguments and English together, so that they cannot drift apart.
macro_rules! causes {
    ($($name:ident $({ $($field:ident: $type:ty),+ })? = $key:literal, $english:literal;)+) => {
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum Cause {
            $(#[error($english)] $name $({ $($field: $type),+ })?,)+
        }

        impl Cause {
            /// Every key with the names of its arguments, for checking translations.
            pub const KEYS: &[(&str, &[&str])] = &[$(($key, &[$($(stringify!($field)),+)?])),+];

            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $key,)+
                }
            }

            pub fn arguments(&self) -> Vec<(&'static str, String)> {
                match self {
                    $(Self::$name $({ $($field),+ })? => {
                        vec![$($((stringify!($field), $field.to_string())),+)?]
                    })+
                }
            }
        }
    };
}

causes! {
    FileTooLarge { megabytes: usize } = "file-too-large",
        "The file is larger than {megabytes} MB. Save the tariffs alone in a new file.";
    UnpacksTooLarge { megabytes: usize } = "unpacks-too-large",
        "The file holds more than {megabytes} MB once opened. Save the tariffs alone in a new file.";
    TooManySheets { limit: usize } = "too-many-sheets",
        "The workbook has more than {limit} sheets. Save the tariffs alone in a new file.";
    SheetTooLarge { rows: usize, columns: usize } = "sheet-too-large",
        "A cell lies beyond row {rows} or column {columns}. Delete it, or save the tariffs alone in a new file.";
    TooManyTariffs { limit: usize } = "too-many-tariffs",
        "The file covers more than {limit} flight dates. Check the years, or split the file.";
    TooManyProblems { limit: usize } = "too-many-problems",
        "Only the first {limit} problems are listed. Fix them and try again.";
    UnreadableWorkbook = "unreadable-workbook",
        "The workbook is damaged, has a password or is not XLSX. Save it again as XLSX or CSV, without a password.";
    UnclosedQuote = "unclosed-quote",
        "A quotation mark opens here and never closes. Close it or remove it.";
    SeveralSheets { first: String, second: String } = "several-sheets",
        "The sheets \"{first}\" and \"{second}\" both hold tariffs. Put them on one sheet, or save each as its own file.";
    NoHeader = "no-header",
        "No header row was found. Use a CSV or XLSX file with the columns date (or from and to), flight, price and seats.";
    NoTariffs = "no-tariffs", "The file holds no tariffs. Add rows below the header.";
    AboveHeader = "above-header", "This tariff is above the header row. Move it below.";
    MissingColumn { name: &'static str } = "missing-column",
        "The header has no \"{name}\" column. Add it, or rename the column that holds it.";
    DoubledColumn { other: String } = "doubled-column",
        "This column means the same as \"{other}\". Remove or rename one of them.";
    TooManyCells = "too-many-cells",
        "The row has more cells than the header. Put quotation marks around any value with a comma, as in \"229,50\".";
    EmptyCell = "empty-cell", "The cell is empty. Fill it in, or delete the row.";
    NotADate { value: String } = "not-a-date",
        "\"{value}\" is not a date. Write it like 2027-09-10, with no time of day.";
    YearOutOfRange { value: String } = "year-out-of-range",
        "\"{value}\" is not between the years 2000 and 2100. Check the year.";
    WrongWeekday { value: String } = "wrong-weekday",
        "The weekday in \"{value}\" does not fit its date. Correct one of them.";
    AmbiguousDate { value: String, day_first: String, month_first: String } = "ambiguous-date",
        "\"{value}\" could be {day_first} or {month_first}, and nothing in the file settles it. Write the file's dates year first, like those.";
    MixedDateOrder { value: String, other_row: usize } = "mixed-date-order",
        "\"{value}\" has day and month the other way round from row {other_row}. Write all dates like 2027-09-10.";
    HalfConvertedDates { value: String } = "half-converted-dates",
        "\"{value}\" is text among date cells, so the spreadsheet may have swapped day and month in the others. Check them, and retype this one like 2027-09-30.";
    DateAndRange = "date-and-range",
        "The row has both a date and a range. Keep either the date, or from and to.";
    BackwardRange { from: String, to: String } = "backward-range",
        "The range ends on {to}, before it starts on {from}. Correct one of the dates.";
    NotWeekdays { value: String } = "not-weekdays",
        "\"{value}\" is not a list of weekdays. Write it like Mon-Fri or Sat, Sun.";
    AmbiguousWeekdays { value: String } = "ambiguous-weekdays",
        "\"{value}\" means different days in different languages. Write the days' names in full.";
    NoMatchingDay { value: String } = "no-matching-day",
        "None of the row's dates falls on \"{value}\". Correct the dates or the weekdays.";
    UnknownFlight { value: String, known: String } = "unknown-flight",
        "No flight is called \"{value}\". Use one of these codes: {known}.";
    AmbiguousFlight { value: String } = "ambiguous-flight",
        "Several flights are called \"{value}\". Use the flight's code.";
    NotAnAmount { value: String } = "not-an-amount",
        "\"{value}\" is not an amount. Write it like 229.50 or 229,50.";
    AmbiguousNumber { value: String } = "ambiguous-number",
        "The mark in \"{value}\" could set off thousands or decimals. Write it like 1450 or 1.45.";
    TooManyDecimals { value: String } = "too-many-decimals",
        "\"{value}\" has more than two decimals. Round it.";
    AmountTooLarge { value: String, limit: String } = "amount-too-large",
        "\"{value}\" is more than {limit}. Check the amount.";
    WrongCurrency { value: String, expected: &'static str } = "wrong-currency",
        "\"{value}\" is not in {expected}, the currency you sell in. Give the price in {expected}.";
    ZeroPrice { value: String } = "zero-price",
        "The price \"{value}\" is not above zero. To stop sales, keep a price and mark the date closed.";
    NotSeats { value: String, limit: i32 } = "not-seats",
        "\"{value}\" is not a number of seats. Write a whole number from 0 to {limit}, in digits alone.";
    NotYesOrNo { value: String } = "not-yes-or-no",
        "\"{value}\" is neither yes nor no. Write yes to close the date, or leave the cell empty.";
    Contradiction { flight: String, date: String, other_row: usize } = "contradiction",
        "The values for {flight} on {date} differ from those in row {other_row}. Make the rows agree, or change their dates so that they do not overlap.";
}
