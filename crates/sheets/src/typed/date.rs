//! Every date that a spelling could mean. Choosing between two is a matter for the whole file.

use chrono::{Datelike, Days, NaiveDate, WeekdaySet};

use super::{among, fold, weekdays};
use crate::Cause;
use crate::problem::excerpt;

const MONTHS: [&str; 12] = [
    "january|jan|gennaio|gen|ocak|oca",
    "february|feb|febbraio|subat|sub",
    "march|mar|marzo|mart",
    "april|apr|aprile|nisan|nis",
    "may|maggio|mag|mayis",
    "june|jun|giugno|giu|haziran|haz",
    "july|jul|luglio|lug|temmuz|tem",
    "august|aug|agosto|ago|agustos|agu",
    "september|sept|sep|settembre|sett|set|eylul|eyl",
    "october|oct|ottobre|ott|ekim|eki",
    "november|nov|novembre|kasim|kas",
    "december|dec|dicembre|dic|aralik|ara",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// Year first, dotted, with a month's name, or a spreadsheet's own date.
    Certain(NaiveDate),
    /// Like `30/09/2027`: a date in one order only.
    DayFirst(NaiveDate),
    MonthFirst(NaiveDate),
    Either {
        day_first: NaiveDate,
        month_first: NaiveDate,
    },
}

impl Written {
    pub fn day_first(self) -> NaiveDate {
        match self {
            Self::Certain(date) | Self::DayFirst(date) | Self::MonthFirst(date) => date,
            Self::Either { day_first, .. } => day_first,
        }
    }

    pub fn month_first(self) -> NaiveDate {
        if let Self::Either { month_first, .. } = self { month_first } else { self.day_first() }
    }

    fn on(self, weekdays: WeekdaySet) -> Option<Self> {
        let fits = |date: NaiveDate| weekdays.contains(date.weekday());
        match (fits(self.day_first()), fits(self.month_first())) {
            (true, true) => Some(self),
            (true, false) => Some(Self::DayFirst(self.day_first())),
            (false, true) => Some(Self::MonthFirst(self.month_first())),
            (false, false) => None,
        }
    }
}

pub fn read(text: &str) -> Result<Written, Cause> {
    let (written, weekdays) =
        spelt(&fold(text)).ok_or_else(|| Cause::NotADate { value: excerpt(text) })?;
    if !(2000..=2100).contains(&written.day_first().year()) {
        return Err(Cause::YearOutOfRange { value: excerpt(text) });
    }
    written.on(weekdays).ok_or_else(|| Cause::WrongWeekday { value: excerpt(text) })
}

/// The date, and the weekdays that a name beside it allows.
fn spelt(text: &str) -> Option<(Written, WeekdaySet)> {
    let text = without_midnight(text)?;
    let numbers: Vec<_> = runs(text, char::is_ascii_digit).take(4).collect();
    let mut names: Vec<_> = runs(text, char::is_ascii_alphabetic)
        .filter(|word| !among("st|nd|rd|th|of|deg|o", word))
        .take(3)
        .collect();

    let written = match numbers[..] {
        [serial] | [serial, "0" | "00"] if serial.len() == 5 => {
            let epoch = NaiveDate::from_ymd_opt(1899, 12, 30)?;
            Written::Certain(epoch.checked_add_days(Days::new(serial.parse().ok()?))?)
        }
        [run] if run.len() == 8 => Written::Certain(date(&run[..4], &run[4..6], &run[6..])?),
        [first, second] => {
            // In `mar 7 set 2027` the first `mar` is martedì, so the month is the last candidate.
            let name = names.remove(names.iter().rposition(|name| month_named(name).is_some())?);
            let (year, day) = if first.len() == 4 { (first, second) } else { (second, first) };
            Written::Certain(date(year, &month_named(name)?.to_string(), day)?)
        }
        [year, month, day] if year.len() == 4 => Written::Certain(date(year, month, day)?),
        // No country writes a dotted date month first.
        [day, month, year] if text.contains(&format!("{day}.")) => {
            Written::Certain(date(year, month, day)?)
        }
        [first, second, year] => match (date(year, second, first), date(year, first, second)) {
            (Some(one), Some(other)) if one == other => Written::Certain(one),
            (Some(day_first), Some(month_first)) => Written::Either { day_first, month_first },
            (Some(date), None) => Written::DayFirst(date),
            (None, date) => Written::MonthFirst(date?),
        },
        _ => return None,
    };
    match names[..] {
        [] => Some((written, WeekdaySet::ALL)),
        [name] => Some((written, weekdays::named(name))).filter(|(_, days)| !days.is_empty()),
        _ => None,
    }
}

/// Any other time of day may be another zone's midnight, and so another date.
fn without_midnight(text: &str) -> Option<&str> {
    let Some((before, after)) = text.split_once(':') else {
        return Some(text.trim_end_matches(" 00.00.00"));
    };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let suffix = after.trim_start_matches(['0', ':', '.']).trim();
    let is_midnight = match &before[date.len()..] {
        "0" | "00" => among("|z|utc", suffix) || suffix.starts_with(['+', '-']),
        "12" => suffix == "am",
        _ => false,
    };
    is_midnight.then(|| date.strip_suffix('t').unwrap_or(date))
}

fn runs(text: &str, of: fn(&char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |c| !of(&c)).filter(|run| !run.is_empty())
}

fn month_named(name: &str) -> Option<usize> {
    Some(MONTHS.iter().position(|spellings| among(spellings, name))? + 1)
}

fn date(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(
        century + year.parse::<i32>().ok()?,
        month.parse().ok()?,
        day.parse().ok()?,
    )
}
