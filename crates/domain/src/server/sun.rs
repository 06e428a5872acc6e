//! Sunrise and sunset.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use solar_positioning::{Horizon, Location, SolarEvents};

/// Terrestrial time less universal time. A minute's error in it moves a sunrise by under a second.
const DELTA_T_SECONDS: f64 = 69.0;
/// Over ten years of mornings.
const REMEMBERED: usize = 4096;

/// None where the sun does not rise, or does not set, on that date.
#[derive(Clone, Copy, Default)]
pub struct Daylight {
    pub sunrise: Option<DateTime<Utc>>,
    pub sunset: Option<DateTime<Utc>>,
}

/// A date, the bits of a latitude and a longitude, and a time zone.
type Question = (NaiveDate, u64, u64, &'static str);

/// Every page needs a few of these and the search for them is slow, so answers are remembered.
pub fn daylight(date: NaiveDate, zone: Tz, latitude: f64, longitude: f64) -> Daylight {
    static ANSWERS: Mutex<BTreeMap<Question, Daylight>> = Mutex::new(BTreeMap::new());
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    if answers.len() >= REMEMBERED {
        answers.clear();
    }
    let key = (date, latitude.to_bits(), longitude.to_bits(), zone.name());
    *answers.entry(key).or_insert_with(|| search(date, zone, Location { latitude, longitude }))
}

/// The quicker of the library's two models covers only the years 2010 to 2110.
fn search(date: NaiveDate, zone: Tz, place: Location) -> Daylight {
    let by = |model: SolarEvents| {
        model.for_date(date, &zone, place, DELTA_T_SECONDS, Horizon::SunriseSunset).ok()
    };
    let Some(events) = by(SolarEvents::grena3()).or_else(|| by(SolarEvents::new())) else {
        return Daylight::default();
    };
    Daylight {
        sunrise: events.rises.first().map(DateTime::to_utc),
        sunset: events.sets.last().map(DateTime::to_utc),
    }
}
