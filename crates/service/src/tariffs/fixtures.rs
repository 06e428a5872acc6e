//! What this folder's tests share.

use chrono::NaiveDate;
use domain::catalog::{Catalog, Flight};
use domain::money::Amount;
use domain::season::Pricing;
use domain::settings::Localized;
use domain::status::Sector;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Day, Days, Tariff};
use crate::bookings::Departure;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// Of 2027, when the 1st is a Wednesday. It runs on into October.
pub fn september(day: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 8, 31).unwrap() + chrono::Days::new(day)
}

/// Of flight 1.
pub fn on(day: u64) -> Departure {
    Departure { date: september(day), flight_id: 1 }
}

pub fn tariff(price: i64, seats: i32) -> Tariff {
    Tariff { price: Amount::whole(price), seats, closed: false }
}

pub fn unsold(tariff: Tariff) -> Day {
    Day { tariff, taken: 0, outcome: None }
}

pub fn catalog() -> Catalog {
    let flight = |id| Flight {
        id,
        code: format!("flight-{id}"),
        name: Localized::default(),
        description: Localized::default(),
        pricing: Pricing::PerPerson,
        duration_minutes: 60,
        wave: 1,
        sector: Sector::B,
        min_party: 1,
        max_party: 8,
        position: 0,
        retired: false,
    };
    Catalog { flights: vec![flight(1), flight(2)], ..Catalog::default() }
}

/// Two flights over six weeks, with holes and so few distinct tariffs that runs form.
pub fn any_days() -> impl Strategy<Value = Days> {
    let departure =
        (1..43u64, 1..3i64).prop_map(|(day, flight_id)| Departure { flight_id, ..on(day) });
    let day = (1..3i64, prop::bool::weighted(0.1), 0..4).prop_map(|(hundreds, closed, taken)| {
        Day { taken, ..unsold(Tariff { closed, ..tariff(hundreds * 100, 28) }) }
    });
    prop::collection::btree_map(departure, day, 0..70)
}
