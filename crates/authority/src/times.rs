//! The page's times. They are UTC, three hours behind the valley, though the page does not say so.

use chrono::{DateTime, Datelike, NaiveDateTime, NaiveTime, TimeDelta, Utc};

/// `22.10.2026 - 03:05`
pub fn instant(text: &str) -> Option<DateTime<Utc>> {
    let moment = NaiveDateTime::parse_from_str(&bare(text), "%d.%m.%Y-%H:%M").ok()?;
    (2000..=2100).contains(&moment.year()).then(|| moment.and_utc())
}

/// `22.10.2026 - 03:30 - 07:30`. An end before the start is on the next day.
pub fn window(text: &str) -> Option<(DateTime<Utc>, DateTime<Utc>)> {
    let text = bare(text);
    let (start, end) = text.rsplit_once('-')?;
    let from = instant(start)?;
    let end = if end == "24:00" { "00:00" } else { end };
    let length = NaiveTime::parse_from_str(end, "%H:%M").ok()? - from.time();
    let length = if length < TimeDelta::zero() { length + TimeDelta::days(1) } else { length };
    (!length.is_zero()).then(|| (from, from + length))
}

fn bare(text: &str) -> String {
    text.replace(' ', "").replace(['–', '—'], "-")
}
