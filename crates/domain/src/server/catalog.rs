//! Everything that staff set up, apart from prices.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;

use super::settings::{Localized, Settings};
use crate::calendar::TimeOfDay;
use crate::season::{Day, Offer, Pickups, Pricing, Season, pickup_time, same_hotel};
use crate::status::Sector;

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub settings: Settings,
    /// In the order that guests see, retired ones too.
    pub flights: Vec<Flight>,
    pub towns: Vec<Town>,
    pub hotels: Vec<Hotel>,
    pub photos: Vec<Photo>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Flight {
    pub id: i64,
    pub code: String,
    pub name: Localized,
    pub description: Localized,
    pub pricing: Pricing,
    pub duration_minutes: i32,
    pub wave: i32,
    pub sector: Sector,
    pub min_party: i32,
    pub max_party: i32,
    pub position: i32,
    pub retired: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Town {
    pub id: i64,
    pub name: String,
    pub lead_minutes: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hotel {
    pub id: i64,
    pub name: String,
    pub town_id: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "photo_place", rename_all = "snake_case")
)]
pub enum PhotoPlace {
    Logo,
    Home,
    Flight,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Photo {
    pub key: String,
    pub place: PhotoPlace,
    pub flight_id: Option<i64>,
    pub caption: String,
    pub width: i32,
    pub height: i32,
    /// The sizes that are stored, smallest first.
    pub widths: Vec<i32>,
}

impl Photo {
    pub fn path(&self, width: i32) -> String {
        format!("/photos/{}/{width}", self.key)
    }
}

impl Catalog {
    /// The flights that guests can book, in the order of a `Day`'s fares.
    pub fn on_sale(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| !flight.retired)
    }

    pub fn flight(&self, id: i64) -> Option<&Flight> {
        self.flights.iter().find(|flight| flight.id == id)
    }

    pub fn flight_by_code(&self, code: &str) -> Option<&Flight> {
        self.flights.iter().find(|flight| flight.code == code)
    }

    pub fn flight_name(&self, id: i64, language: &str) -> &str {
        self.flight(id).map_or("", |flight| flight.name.get(language))
    }

    pub fn town(&self, id: i64) -> Option<&Town> {
        self.towns.iter().find(|town| town.id == id)
    }

    pub fn town_of(&self, hotel: &str) -> Option<&Town> {
        self.town(self.hotels.iter().find(|listed| same_hotel(&listed.name, hotel))?.town_id)
    }

    pub fn photos_of(&self, place: PhotoPlace) -> impl Iterator<Item = &Photo> {
        self.photos.iter().filter(move |photo| photo.place == place)
    }

    pub fn take_off(&self, flight: &Flight, date: NaiveDate) -> TimeOfDay {
        self.settings.sunrise(date).plus(self.after_sunrise(flight))
    }

    pub fn pickup_time(&self, flight: &Flight, date: NaiveDate, town_id: Option<i64>) -> TimeOfDay {
        pickup_time(self.take_off(flight, date), self.lead_minutes(town_id))
    }

    pub fn offer(&self, flight: &Flight, language: &str) -> Offer {
        Offer {
            code: flight.code.clone(),
            name: flight.name.get(language).into(),
            description: flight.description.get(language).into(),
            pricing: flight.pricing,
            min_party: flight.min_party,
            max_party: flight.max_party,
            duration_minutes: flight.duration_minutes,
            after_sunrise: self.after_sunrise(flight),
            lowest_price: None,
        }
    }

    /// `days` must start no earlier than `Settings::opens_on(now)`.
    pub fn season(&self, days: Arc<[Day]>, language: &str, now: DateTime<Utc>) -> Season {
        let settings = &self.settings;
        let flights = self.on_sale().enumerate().map(|(index, flight)| {
            let bookable = days
                .iter()
                .filter_map(|day| day.fare(index))
                .filter(|fare| fare.seats_left() >= flight.min_party);
            Offer {
                lowest_price: bookable.map(|fare| fare.price()).min(),
                ..self.offer(flight, language)
            }
        });
        let hotels = self
            .hotels
            .iter()
            .map(|hotel| (hotel.name.clone(), self.lead_minutes(Some(hotel.town_id))));
        Season {
            today: settings.today(now),
            opens_on: settings.opens_on(now),
            last_date: days.last().map_or(settings.opens_on(now), |day| day.date),
            currency: settings.currency,
            flights: flights.collect(),
            pickups: Pickups {
                default_lead: settings.default_lead_minutes,
                hotels: hotels.collect(),
            },
            terms: settings.terms.clone(),
            days,
        }
    }

    fn after_sunrise(&self, flight: &Flight) -> i32 {
        (flight.wave - 1) * self.settings.second_wave_after_minutes
    }

    fn lead_minutes(&self, town_id: Option<i64>) -> i32 {
        town_id
            .and_then(|id| self.town(id))
            .map_or(self.settings.default_lead_minutes, |town| town.lead_minutes)
    }
}
