//! What is on sale, and what it costs. Pages, tools and checkout all quote from here.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::calendar::{Month, TimeOfDay, day_number};
use crate::money::{Amount, Currency};
use crate::terms::Terms;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    #[serde(with = "day_number")]
    pub today: NaiveDate,
    /// The first morning whose sales have not closed.
    #[serde(with = "day_number")]
    pub opens_on: NaiveDate,
    #[serde(with = "day_number")]
    pub last_date: NaiveDate,
    pub currency: Currency,
    pub flights: Vec<Offer>,
    /// In date order, from `opens_on`.
    pub days: Arc<[Day]>,
    pub pickups: Pickups,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "pricing", rename_all = "snake_case")
)]
pub enum Pricing {
    PerPerson,
    PerBasket,
}

/// A flight, in one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub code: String,
    pub name: String,
    pub description: String,
    pub pricing: Pricing,
    pub min_party: i32,
    pub max_party: i32,
    pub duration_minutes: i32,
    /// Minutes from sunrise to take-off. The second wave flies later.
    pub after_sunrise: i32,
    /// The "from" price: the lowest that can be booked.
    pub lowest_price: Option<Amount>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    #[serde(with = "day_number")]
    pub date: NaiveDate,
    pub sunrise: TimeOfDay,
    /// In the order of `Season::flights`. None where the flight is not on sale.
    pub fares: Vec<Option<Fare>>,
}

/// A price and the seats left. A pair, because a browser downloads a few thousand of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fare(pub Amount, pub i32);

impl Fare {
    pub fn price(self) -> Amount {
        self.0
    }

    pub fn seats_left(self) -> i32 {
        self.1
    }
}

/// Minutes from pickup to take-off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickups {
    pub default_lead: i32,
    pub hotels: Vec<(String, i32)>,
}

/// In any case, and with or without the Turkish letters that a guest's keyboard lacks.
pub fn same_hotel(listed: &str, typed: &str) -> bool {
    let plain = |letter: char| match letter {
        'â' | 'Â' => 'a',
        'ç' | 'Ç' => 'c',
        'ğ' | 'Ğ' => 'g',
        'ı' | 'İ' => 'i',
        'ö' | 'Ö' => 'o',
        'ş' | 'Ş' => 's',
        'ü' | 'Ü' => 'u',
        other => other.to_ascii_lowercase(),
    };
    listed.chars().map(plain).eq(typed.trim().chars().map(plain))
}

/// Rounded to five minutes, and never later.
pub fn pickup_time(take_off: TimeOfDay, lead_minutes: i32) -> TimeOfDay {
    take_off.plus(-lead_minutes).down_to_five()
}

/// Why a choice cannot be sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    DateInPast,
    SalesClosed,
    NoFlight,
    PartySize { min: i32, max: i32 },
    NotEnoughSeats { left: i32 },
}

impl Unavailable {
    /// The translation key that explains it, and that message's numbers.
    pub fn wording(self) -> (&'static str, Vec<(&'static str, i32)>) {
        match self {
            Self::DateInPast => ("unavailable-past", Vec::new()),
            Self::SalesClosed => ("unavailable-closed", Vec::new()),
            Self::NoFlight => ("unavailable-no-flight", Vec::new()),
            Self::PartySize { min, max } => ("unavailable-party", vec![("min", min), ("max", max)]),
            Self::NotEnoughSeats { left: 0 } => ("unavailable-full", Vec::new()),
            Self::NotEnoughSeats { left } => ("unavailable-seats", vec![("count", left)]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote {
    pub fare: Fare,
    pub total: Amount,
    /// What the party takes from the tariff's seats: a basket is sold whole.
    pub seats: i32,
}

impl Pricing {
    pub fn total(self, price: Amount, passengers: i32) -> Amount {
        match self {
            Self::PerPerson => price * passengers,
            Self::PerBasket => price,
        }
    }
}

impl Offer {
    pub fn check_party(&self, passengers: i32) -> Result<(), Unavailable> {
        let (min, max) = (self.min_party, self.max_party);
        if (min..=max).contains(&passengers) {
            Ok(())
        } else {
            Err(Unavailable::PartySize { min, max })
        }
    }

    pub fn quote(&self, fare: Option<Fare>, passengers: i32) -> Result<Quote, Unavailable> {
        self.check_party(passengers)?;
        let fare = fare.ok_or(Unavailable::NoFlight)?;
        if fare.seats_left() < passengers {
            return Err(Unavailable::NotEnoughSeats { left: fare.seats_left() });
        }
        let seats = match self.pricing {
            Pricing::PerPerson => passengers,
            Pricing::PerBasket => self.max_party.min(fare.seats_left()),
        };
        Ok(Quote { fare, total: self.pricing.total(fare.price(), passengers), seats })
    }
}

impl Day {
    pub fn fare(&self, flight: usize) -> Option<Fare> {
        self.fares.get(flight).copied().flatten()
    }
}

/// The position of the flight with this code or name.
pub fn find_flight(flights: &[Offer], text: &str) -> Option<usize> {
    let by_code = flights.iter().position(|offer| offer.code.eq_ignore_ascii_case(text.trim()));
    by_code
        .or_else(|| flights.iter().position(|offer| offer.name.eq_ignore_ascii_case(text.trim())))
}

pub fn check_on_sale(
    date: NaiveDate,
    today: NaiveDate,
    opens_on: NaiveDate,
) -> Result<(), Unavailable> {
    match date {
        _ if date < today => Err(Unavailable::DateInPast),
        _ if date < opens_on => Err(Unavailable::SalesClosed),
        _ => Ok(()),
    }
}

impl Season {
    pub fn day(&self, date: NaiveDate) -> Option<&Day> {
        self.days_from(date).first().filter(|day| day.date == date)
    }

    pub fn days_from(&self, date: NaiveDate) -> &[Day] {
        &self.days[self.days.partition_point(|day| day.date < date)..]
    }

    pub fn quote(
        &self,
        date: NaiveDate,
        flight: usize,
        passengers: i32,
    ) -> Result<Quote, Unavailable> {
        check_on_sale(date, self.today, self.opens_on)?;
        let offer = self.flights.get(flight).ok_or(Unavailable::NoFlight)?;
        offer.quote(self.day(date).and_then(|day| day.fare(flight)), passengers)
    }

    pub fn pickup(&self, day: &Day, offer: &Offer, hotel: &str) -> TimeOfDay {
        let listed = self.pickups.hotels.iter().find(|(name, _)| same_hotel(name, hotel));
        let lead = listed.map_or(self.pickups.default_lead, |(_, lead)| *lead);
        pickup_time(day.sunrise.plus(offer.after_sunrise), lead)
    }

    /// The three bookable mornings closest to `date`, in date order. No `flight` means any.
    pub fn nearest(
        &self,
        date: NaiveDate,
        flight: Option<usize>,
        passengers: i32,
    ) -> Vec<NaiveDate> {
        let seats_party =
            |day: &&Day| self.quotes(day, flight, passengers).next().is_some() && day.date != date;
        let (earlier, later) = self.days.split_at(self.days.len() - self.days_from(date).len());
        let mut dates: Vec<NaiveDate> =
            earlier.iter().rev().filter(seats_party).take(3).map(|day| day.date).collect();
        dates.reverse();
        dates.extend(later.iter().filter(seats_party).take(3).map(|day| day.date));
        while let [first, _, _, .., last] = dates[..] {
            dates.remove(if date - first >= last - date { 0 } else { dates.len() - 1 });
        }
        dates
    }

    /// Each flight that can take the party that morning, with its position. No `flight` means any.
    pub fn quotes(
        &self,
        day: &Day,
        flight: Option<usize>,
        passengers: i32,
    ) -> impl Iterator<Item = (usize, Quote)> {
        let wanted = self
            .flights
            .iter()
            .enumerate()
            .filter(move |(index, _)| flight.is_none_or(|only| only == *index));
        wanted.filter_map(move |(index, offer)| {
            Some((index, offer.quote(day.fare(index), passengers).ok()?))
        })
    }

    /// The month to show: the one asked for, kept within the months on sale.
    pub fn nearest_month(&self, date: NaiveDate) -> Month {
        Month::of(date.min(self.last_date).max(self.opens_on))
    }

    /// Just what a page needs until its island has fetched the rest.
    pub fn excerpt(&self, month: Month, also: &[NaiveDate], hotel: &str) -> Self {
        let in_month = month.first_day()..month.next().first_day();
        let shown =
            self.days.iter().filter(|day| in_month.contains(&day.date) || also.contains(&day.date));
        let hotels = self
            .pickups
            .hotels
            .iter()
            .filter(|(name, _)| same_hotel(name, hotel))
            .cloned()
            .collect();
        Self {
            flights: self.flights.clone(),
            days: shown.cloned().collect(),
            pickups: Pickups { hotels, ..self.pickups },
            terms: self.terms.clone(),
            ..*self
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::fixtures::{date, offer, season, seeded};

    #[test]
    fn a_person_pays_for_a_seat_and_a_party_for_a_basket() {
        let quote = |flight| {
            season().quote(date("2027-09-10"), flight, 2).map(|quote| (quote.total, quote.seats))
        };
        assert_eq!(quote(0), Ok((Amount::whole(498), 2)));
        assert_eq!(quote(1), Ok((Amount::whole(1450), 8)));
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let refusal = |day, passengers| season().quote(date(day), 0, passengers).unwrap_err();
        assert_eq!(refusal("2027-08-31", 2), Unavailable::DateInPast);
        assert_eq!(refusal("2027-09-01", 2), Unavailable::SalesClosed);
        assert_eq!(refusal("2027-09-12", 2), Unavailable::NoFlight);
        assert_eq!(refusal("2027-09-11", 2), Unavailable::NotEnoughSeats { left: 1 });
        assert_eq!(refusal("2027-09-10", 13), Unavailable::PartySize { min: 1, max: 12 });
    }

    #[test]
    fn the_nearest_dates_skip_full_and_empty_mornings() {
        assert_eq!(
            season().nearest(date("2027-09-11"), Some(0), 2),
            ["2027-09-09", "2027-09-10", "2027-09-13"].map(date)
        );
        assert_eq!(
            season().nearest(date("2028-01-01"), None, 2),
            ["2027-09-28", "2027-09-29", "2027-09-30"].map(date)
        );
    }

    #[test]
    fn pickup_follows_the_hotel() {
        let season = season();
        let pickup = |hotel| season.pickup(&season.days[0], &season.flights[0], hotel).to_string();
        assert_eq!(pickup(""), "05:00");
        assert_eq!(pickup(" urgup CAVE"), "05:15");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_quote_seats_the_party_within_what_is_left(left in 0..40, passengers in -2..40, basket: bool) {
            let offer = offer("any", if basket { Pricing::PerBasket } else { Pricing::PerPerson }, 2, 8);
            let quote = offer.quote(Some(Fare(Amount(100), left)), passengers);
            prop_assert_eq!(quote.is_ok(), (2..=left.min(8)).contains(&passengers));
            if let Ok(quote) = quote {
                prop_assert!(passengers <= quote.seats && quote.seats <= left);
            }
        }
    }
}
