//! The operator's own settings, and the clock and sky that follow from where it is.

use std::collections::BTreeMap;

use chrono::{DateTime, Duration, NaiveDate, NaiveTime, Offset, TimeZone, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::sun::daylight;
use crate::calendar::{Moment, TimeOfDay, next_day};
use crate::money::Currency;
use crate::terms::Terms;

/// Text by language code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Localized(pub BTreeMap<String, String>);

impl Localized {
    /// Falls back to English, then to any language that was filled in.
    pub fn get(&self, language: &str) -> &str {
        let preferred = [language, "en"].into_iter().filter_map(|code| self.0.get(code));
        preferred.chain(self.0.values()).find(|text| !text.is_empty()).map_or("", String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: String,
    /// Six hex digits. None keeps Daybreak's own accent.
    pub colour: Option<String>,
    pub email: String,
    pub phone: String,
    pub address: String,
    pub currency: Currency,
    pub timezone: Tz,
    pub latitude: f64,
    pub longitude: f64,
    pub terms: Terms,
    /// For a hotel whose town we do not know.
    pub default_lead_minutes: i32,
    pub second_wave_after_minutes: i32,
    pub hold_minutes: i32,
    /// How long a guest of a cancelled morning has to choose, before being refunded.
    pub answer_within_hours: i32,
    /// When passport details and weights are erased, counted from the flight.
    pub erase_after_days: i32,
    /// Lets pages report agents' calls even when no booking follows.
    pub report_tool_calls: bool,
    pub terms_text: Localized,
    pub privacy_text: Localized,
}

impl Default for Settings {
    /// The place is the valley that the authority's sectors cover.
    fn default() -> Self {
        Self {
            name: String::new(),
            colour: None,
            email: String::new(),
            phone: String::new(),
            address: String::new(),
            currency: Currency::default(),
            timezone: Tz::Europe__Istanbul,
            latitude: 38.6431,
            longitude: 34.8289,
            terms: Terms::default(),
            default_lead_minutes: 75,
            second_wave_after_minutes: 75,
            hold_minutes: 20,
            answer_within_hours: 48,
            erase_after_days: 30,
            report_tool_calls: false,
            terms_text: Localized::default(),
            privacy_text: Localized::default(),
        }
    }
}

impl Settings {
    pub fn display_name(&self) -> &str {
        if self.name.is_empty() { "Daybreak" } else { &self.name }
    }

    pub fn moment(&self, instant: DateTime<Utc>) -> Moment {
        let local = instant.with_timezone(&self.timezone);
        let offset_minutes = local.offset().fix().local_minus_utc() / 60;
        Moment { date: local.date_naive(), time: local.time().into(), offset_minutes }
    }

    pub fn today(&self, now: DateTime<Utc>) -> NaiveDate {
        self.moment(now).date
    }

    pub fn instant(&self, date: NaiveDate, time: TimeOfDay) -> DateTime<Utc> {
        let wall = date.and_time(NaiveTime::from(time));
        // Summer time can skip an hour, and then the day before gives the offset.
        let skipped = || {
            wall.and_utc()
                - self.timezone.offset_from_utc_datetime(&(wall - Duration::days(1))).fix()
        };
        self.timezone
            .from_local_datetime(&wall)
            .earliest()
            .map_or_else(skipped, |local| local.to_utc())
    }

    /// The first morning still on sale.
    pub fn opens_on(&self, now: DateTime<Utc>) -> NaiveDate {
        let now = self.moment(now);
        let tomorrow = next_day(now.date);
        if now.time < self.terms.sales_close_at { tomorrow } else { next_day(tomorrow) }
    }

    pub fn sunrise(&self, date: NaiveDate) -> TimeOfDay {
        self.nearest_minute(daylight(date, self.timezone, self.latitude, self.longitude).sunrise)
    }

    pub fn sunset(&self, date: NaiveDate) -> TimeOfDay {
        self.nearest_minute(daylight(date, self.timezone, self.latitude, self.longitude).sunset)
    }

    /// Noon stands in for a polar day's or night's missing event.
    fn nearest_minute(&self, instant: Option<DateTime<Utc>>) -> TimeOfDay {
        instant.map_or(TimeOfDay::at(12, 0), |instant| {
            self.moment(instant + Duration::seconds(30)).time
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::date;

    #[test]
    fn the_times_shown_are_within_a_minute_of_the_reference() {
        let settings = Settings::default();
        let rows = include_str!("../../fixtures/goreme-sun.csv").lines().skip(1);
        for [day, sunrise, sunset] in
            rows.map(|row| <[&str; 3]>::try_from(row.split(',').collect::<Vec<_>>()).unwrap())
        {
            for (ours, reference) in
                [(settings.sunrise(date(day)), sunrise), (settings.sunset(date(day)), sunset)]
            {
                let error = NaiveTime::from(ours) - reference.parse::<NaiveTime>().unwrap();
                assert!(error.num_seconds().abs() <= 60, "{day}: {ours} against {reference}");
            }
        }
    }

    #[test]
    fn sales_close_on_the_operators_evening() {
        let opens_on = |utc: &str| Settings::default().opens_on(utc.parse().unwrap());
        assert_eq!(opens_on("2027-09-09T16:59:59Z"), date("2027-09-10"));
        assert_eq!(opens_on("2027-09-09T17:00:00Z"), date("2027-09-11"));
        assert_eq!(opens_on("2027-09-09T21:00:00Z"), date("2027-09-11"));
    }

    #[test]
    fn an_hour_skipped_by_summer_time_still_has_an_instant() {
        let rome = Settings { timezone: Tz::Europe__Rome, ..Settings::default() };
        assert_eq!(
            rome.instant(date("2027-03-28"), TimeOfDay::at(2, 30)).to_rfc3339(),
            "2027-03-28T01:30:00+00:00"
        );
    }
}
