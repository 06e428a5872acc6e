//! A small season for the unit tests.

use chrono::NaiveDate;
use proptest::test_runner::{Config, RngSeed};

use crate::calendar::TimeOfDay;
use crate::money::{Amount, Currency};
use crate::season::{Day, Fare, Offer, Pickups, Pricing, Season};
use crate::terms::Terms;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(910), failure_persistence: None, ..Config::default() }
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn offer(code: &str, pricing: Pricing, min_party: i32, max_party: i32) -> Offer {
    Offer {
        code: code.into(),
        name: format!("{code} flight"),
        description: String::new(),
        pricing,
        min_party,
        max_party,
        duration_minutes: 60,
        after_sunrise: 0,
        lowest_price: None,
    }
}

/// Today is 1 September 2027. The 10th costs 249, the 11th has one seat and the 12th no flight.
pub fn season() -> Season {
    let day = |day: u32| {
        let (price, seats) = match day {
            10 => (249, 14),
            11 => (229, 1),
            20 => (119, 28),
            _ => (229, 28),
        };
        let basket = Fare(Amount::whole(1450), if day == 11 { 0 } else { 8 });
        Day {
            date: NaiveDate::from_ymd_opt(2027, 9, day).unwrap(),
            sunrise: TimeOfDay::at(6, 18),
            fares: vec![Some(Fare(Amount::whole(price), seats)), Some(basket)],
        }
    };
    Season {
        today: date("2027-09-01"),
        opens_on: date("2027-09-02"),
        last_date: date("2027-09-30"),
        currency: Currency::Eur,
        flights: vec![
            offer("standard", Pricing::PerPerson, 1, 12),
            offer("private", Pricing::PerBasket, 2, 8),
        ],
        days: (2..=30).filter(|day| *day != 12).map(day).collect(),
        pickups: Pickups { default_lead: 75, hotels: vec![("Ürgüp Cave".into(), 60)] },
        terms: Terms::default(),
    }
}
