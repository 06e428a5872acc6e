//! What the range form asks of each day. No I/O.

use chrono::{Datelike, NaiveDate, TimeDelta, WeekdaySet};
use domain::money::Amount;

use super::plan::{Gap, Wish};
use super::{Days, Tariff};
use crate::bookings::Departure;

/// Five years: the longest range of one edit.
pub const MAX_DAYS: i64 = 1827;

/// Whatever is None stays as it is.
#[derive(Clone, Debug)]
pub struct Edit {
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub weekdays: WeekdaySet,
    /// Each once.
    pub flight_ids: Vec<i64>,
    /// Its prices and seats are copied first, and the rest of the edit applies to the copy.
    pub source: Option<Source>,
    pub price: Option<PriceChange>,
    /// Rounds what `price` works out to the nearest whole unit.
    pub whole_prices: bool,
    pub seats: Option<i32>,
    pub closed: Option<bool>,
}

/// A period as long as the edit's own.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub from: NaiveDate,
    /// Moves it by up to three days, so that a Saturday is copied from a Saturday.
    pub align_weekdays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceChange {
    Set(Amount),
    Add(Amount),
    /// In hundredths of a percent.
    Percent(i64),
}

impl Edit {
    pub(super) fn departures(&self) -> impl Iterator<Item = Departure> {
        let dates = self.from.iter_days().take_while(|date| *date <= self.to);
        dates.filter(|date| self.weekdays.contains(date.weekday())).flat_map(|date| {
            self.flight_ids.iter().map(move |id| Departure { date, flight_id: *id })
        })
    }

    /// The day that `departure` is copied from.
    pub(super) fn original(&self, departure: Departure) -> Option<Departure> {
        let source = self.source?;
        let apart = (source.from - self.from).num_days();
        let apart = if source.align_weekdays { (apart + 3).div_euclid(7) * 7 } else { apart };
        Some(Departure { date: departure.date + TimeDelta::days(apart), ..departure })
    }

    pub(super) fn wishes(&self, days: &Days) -> impl Iterator<Item = Wish> {
        self.departures().map(|departure| (departure, self.wish(departure, days).map(Some)))
    }

    fn wish(&self, departure: Departure, days: &Days) -> Result<Tariff, Gap> {
        let tariff = |departure| days.get(&departure).map(|day| day.tariff);
        let own = tariff(departure);
        let base = match self.original(departure) {
            Some(original) => Some(tariff(original).ok_or(Gap::NothingToCopy)?),
            None => own,
        };
        Ok(Tariff {
            price: self.new_price(base.map(|base| base.price)).ok_or(Gap::NoTariff)?,
            seats: self.seats.or(base.map(|base| base.seats)).ok_or(Gap::NoTariff)?,
            // A closure belongs to its own date, so it is never copied.
            closed: self.closed.unwrap_or(own.is_some_and(|own| own.closed)),
        })
    }

    /// Rounded once, with a half going up.
    fn new_price(&self, old: Option<Amount>) -> Option<Amount> {
        const WHOLE: i128 = 10_000;
        let exact = match self.price {
            None => return old,
            Some(PriceChange::Set(price)) => return Some(price),
            Some(PriceChange::Add(amount)) => i128::from((old? + amount).0) * WHOLE,
            Some(PriceChange::Percent(share)) => i128::from(old?.0) * (WHOLE + i128::from(share)),
        };
        let unit = if self.whole_prices { 100 } else { 1 };
        let rounded = (exact + unit * WHOLE / 2).div_euclid(unit * WHOLE) * unit;
        Some(Amount(rounded.try_into().unwrap_or(i64::MAX)))
    }
}

#[cfg(test)]
mod tests {
    use chrono::Weekday;
    use proptest::prelude::*;

    use super::super::fixtures::*;
    use super::*;

    fn range(from: u64, to: u64) -> Edit {
        Edit {
            from: september(from),
            to: september(to),
            weekdays: WeekdaySet::ALL,
            flight_ids: vec![1],
            source: None,
            price: None,
            whole_prices: false,
            seats: None,
            closed: None,
        }
    }

    #[test]
    fn only_the_chosen_weekdays_are_touched() {
        let edit = Edit { weekdays: WeekdaySet::single(Weekday::Sat), ..range(4, 18) };
        assert_eq!(Vec::from_iter(edit.departures()), [on(4), on(11), on(18)]);
    }

    #[test]
    fn prices_round_once_with_a_half_going_up() {
        for (old, change, whole_prices, new) in [
            (24900, PriceChange::Percent(1000), false, 27390),
            (24900, PriceChange::Percent(1000), true, 27400),
            (22950, PriceChange::Percent(-2500), false, 17213),
            (19899, PriceChange::Percent(-5000), true, 9900),
            (22950, PriceChange::Add(Amount(-1000)), true, 22000),
            (24900, PriceChange::Set(Amount(22950)), true, 22950),
        ] {
            let edit = Edit { price: Some(change), whole_prices, ..range(1, 1) };
            assert_eq!(edit.new_price(Some(Amount(old))), Some(Amount(new)), "{old} {change:?}");
        }
    }

    #[test]
    fn a_new_day_needs_both_a_price_and_seats() {
        let wish = |price, seats| Edit { price, seats, ..range(1, 1) }.wish(on(1), &Days::new());
        let set = Some(PriceChange::Set(Amount::whole(249)));
        assert_eq!(wish(set, Some(28)), Ok(tariff(249, 28)));
        assert_eq!(wish(set, None), Err(Gap::NoTariff));
        assert_eq!(wish(Some(PriceChange::Percent(1000)), Some(28)), Err(Gap::NoTariff));
    }

    #[test]
    fn a_copy_brings_price_and_seats_but_no_closure_and_can_be_raised() {
        let days = Days::from([(on(1), unsold(Tariff { closed: true, ..tariff(200, 20) }))]);
        let edit = Edit {
            source: Some(Source { from: september(1), align_weekdays: false }),
            price: Some(PriceChange::Percent(1000)),
            ..range(20, 21)
        };
        let expected = [(on(20), Ok(Some(tariff(220, 20)))), (on(21), Err(Gap::NothingToCopy))];
        assert_eq!(Vec::from_iter(edit.wishes(&days)), expected);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn an_aligned_copy_reads_the_nearest_same_weekday(from in 1..800u64, source in 1..800u64) {
            let aligned = Source { from: september(source), align_weekdays: true };
            let edit = Edit { source: Some(aligned), ..range(from, from) };
            let original = edit.original(on(from)).unwrap().date;
            prop_assert_eq!(original.weekday(), september(from).weekday());
            prop_assert!((original - september(source)).num_days().abs() <= 3);
        }

        #[test]
        fn a_percentage_is_right_to_half_a_cent(old in 1..=Amount::MAX.0, share in -9999..100_000i64) {
            let edit = Edit { price: Some(PriceChange::Percent(share)), ..range(1, 1) };
            let new = edit.new_price(Some(Amount(old))).unwrap().0;
            prop_assert!((new * 10_000 - old * (10_000 + share)).abs() <= 5000);
        }
    }
}
