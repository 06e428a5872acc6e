//! Dates, months and clock times on the operator's wall. None of them is an instant, so the
//! browser's time zone cannot shift them.

use std::fmt;

use chrono::{Datelike, Months, NaiveDate, NaiveTime, Timelike};
use serde::{Deserialize, Serialize};

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Monday is 0.
pub fn weekday_index(date: NaiveDate) -> usize {
    date.weekday().num_days_from_monday() as usize
}

/// Reads a date with the year first, the only order that cannot be misread.
pub fn parse_date(text: &str) -> Option<NaiveDate> {
    let mut parts = text.trim().split(['-', '/', '.']).map(|part| part.parse::<i32>().ok());
    let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
    let plausible = parts.next().is_none() && (1900..=2200).contains(&year);
    NaiveDate::from_ymd_opt(year, month.try_into().ok()?, day.try_into().ok()?)
        .filter(|_| plausible)
}

/// For dates on their way to an island, which then needs none of chrono's parsers.
pub mod day_number {
    use chrono::{Datelike, NaiveDate};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(date: &NaiveDate, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(date.num_days_from_ce())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<NaiveDate, D::Error> {
        NaiveDate::from_num_days_from_ce_opt(i32::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a date"))
    }
}

pub fn next_day(date: NaiveDate) -> NaiveDate {
    date.succ_opt().unwrap_or(date)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Month(#[serde(with = "day_number")] NaiveDate);

impl Month {
    pub fn of(date: NaiveDate) -> Self {
        Self(date.with_day(1).unwrap_or(date))
    }

    /// Reads `2027-09`.
    pub fn parse(text: &str) -> Option<Self> {
        parse_date(&format!("{text}-1")).map(Self)
    }

    pub fn first_day(self) -> NaiveDate {
        self.0
    }

    pub fn next(self) -> Self {
        Self(self.0.checked_add_months(Months::new(1)).unwrap_or(self.0))
    }

    pub fn previous(self) -> Self {
        Self::of(self.0.pred_opt().unwrap_or(self.0))
    }

    pub fn contains(self, date: NaiveDate) -> bool {
        Self::of(date) == self
    }

    pub fn days(self) -> impl Iterator<Item = NaiveDate> {
        self.0.iter_days().take_while(move |date| self.contains(*date))
    }

    /// The empty cells before the 1st, in a week that starts on `first_weekday` (Monday is 0).
    pub fn leading_blanks(self, first_weekday: usize) -> usize {
        (weekday_index(self.0) + 7 - first_weekday) % 7
    }
}

impl fmt::Display for Month {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}", self.0.year(), self.0.month())
    }
}

/// Minutes since midnight, shown as `HH:MM`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TimeOfDay(i32);

impl TimeOfDay {
    pub const fn at(hour: i32, minute: i32) -> Self {
        Self(hour * 60 + minute)
    }

    /// Reads `5:30`, `05.30` or `05:30:00`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split([':', '.']).map(|part| part.parse::<i32>().ok());
        let (hour, minute) = (parts.next()??, parts.next()??);
        ((0..24).contains(&hour) && (0..60).contains(&minute)).then(|| Self::at(hour, minute))
    }

    /// Stays within the day: nobody is picked up on the date before their flight.
    pub fn plus(self, minutes: i32) -> Self {
        Self((self.0 + minutes).clamp(0, 24 * 60 - 1))
    }

    pub fn down_to_five(self) -> Self {
        Self(self.0 - self.0 % 5)
    }
}

impl From<NaiveTime> for TimeOfDay {
    fn from(time: NaiveTime) -> Self {
        Self(time.num_seconds_from_midnight() as i32 / 60)
    }
}

impl From<TimeOfDay> for NaiveTime {
    fn from(time: TimeOfDay) -> Self {
        Self::from_num_seconds_from_midnight_opt(time.0 as u32 * 60, 0).unwrap_or_default()
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// An instant as the operator's clock showed it, so the browser needs no time-zone tables.
/// It displays as RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    #[serde(with = "day_number")]
    pub date: NaiveDate,
    pub time: TimeOfDay,
    pub offset_minutes: i32,
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.offset_minutes < 0 { '-' } else { '+' };
        write!(out, "{}T{}:00{sign}{}", self.date, self.time, TimeOfDay(self.offset_minutes.abs()))
    }
}

#[cfg(test)]
mod tests {
    use chrono::Days;
    use proptest::prelude::*;

    use super::*;
    use crate::fixtures::{date, seeded};

    #[test]
    fn only_year_first_dates_are_read() {
        for text in ["2027-09-10", " 2027-9-10 ", "2027/09/10", "2027.09.10"] {
            assert_eq!(parse_date(text), Some(date("2027-09-10")), "{text}");
        }
        for text in [
            "10/09/2027",
            "27-09-10",
            "2027-02-30",
            "2027-09-10T23:00:00Z",
            "2027-09",
            "",
            "2027-09-10-1",
        ] {
            assert_eq!(parse_date(text), None, "{text}");
        }
    }

    #[test]
    fn a_moment_is_rfc_3339() {
        let moment = |offset_minutes| Moment {
            date: date("2026-10-25"),
            time: TimeOfDay::at(6, 23),
            offset_minutes,
        };
        assert_eq!(moment(180).to_string(), "2026-10-25T06:23:00+03:00");
        assert_eq!(moment(-210).to_string(), "2026-10-25T06:23:00-03:30");
    }

    #[test]
    fn clock_times_are_read_as_typed() {
        assert_eq!(TimeOfDay::parse("5.30"), Some(TimeOfDay::at(5, 30)));
        assert_eq!(TimeOfDay::parse("24:00"), None);
        assert_eq!(TimeOfDay::parse("999999999:00"), None);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_date_falls_in_its_weekday_column(offset in 0..40_000u64, first_weekday in 0..7usize) {
            let day = date("2000-01-01") + Days::new(offset);
            let month = Month::of(day);
            let cell = month.leading_blanks(first_weekday) + month.days().position(|other| other == day).unwrap();
            prop_assert_eq!((first_weekday + cell) % 7, weekday_index(day));
            prop_assert_eq!(month.next().previous(), month);
            prop_assert_eq!(Month::parse(&month.to_string()), Some(month));
            prop_assert_eq!(parse_date(&day.to_string()), Some(day));
        }
    }
}
