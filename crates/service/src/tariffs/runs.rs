//! Folds days that change alike into ranges, and spells them out again. Nothing is lost either way.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::calendar::weekday_index;
use serde::{Deserialize, Serialize};

use super::{Step, Tariff};
use crate::bookings::Departure;

/// Every date from `from` to `to` that falls on one of `weekdays`. Both ends do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub flight_id: i64,
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// A bit for each, with Monday's lowest.
    weekdays: u8,
    /// None is a day with no tariff.
    pub before: Option<Tariff>,
    pub after: Option<Tariff>,
}

fn bit(date: NaiveDate) -> u8 {
    1 << weekday_index(date)
}

impl Run {
    pub fn dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.span().filter(|date| self.weekdays & bit(*date) != 0)
    }

    /// Monday is 0. Empty if the run leaves no date out.
    pub fn only_on(&self) -> Vec<usize> {
        let has_holes = self.span().take(7).any(|date| self.weekdays & bit(date) == 0);
        (0..7).filter(|weekday| has_holes && self.weekdays & (1 << weekday) != 0).collect()
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let Self { flight_id, before, after, .. } = *self;
        self.dates().map(move |date| Step {
            departure: Departure { date, flight_id },
            before,
            after,
        })
    }

    fn span(&self) -> impl Iterator<Item = NaiveDate> {
        self.from.iter_days().take_while(|date| *date <= self.to)
    }

    /// Takes in a later date, unless that would take in any other with it.
    fn extend_to(&mut self, date: NaiveDate) -> bool {
        let mut between = self.to.iter_days().skip(1).take_while(|other| *other < date);
        let weekday_fits = self.weekdays & bit(date) != 0 || (date - self.from).num_days() < 7;
        let fits = weekday_fits && between.all(|other| self.weekdays & bit(other) == 0);
        if fits {
            (self.to, self.weekdays) = (date, self.weekdays | bit(date));
        }
        fits
    }
}

/// By flight, then by first date.
pub(super) fn fold(mut steps: Vec<Step>) -> Vec<Run> {
    steps.sort_by_key(|step| step.departure);
    let mut alike = BTreeMap::<_, Vec<Run>>::new();
    for Step { departure: Departure { date, flight_id }, before, after } in steps {
        let runs = alike.entry((flight_id, before, after)).or_default();
        if !runs.last_mut().is_some_and(|run| run.extend_to(date)) {
            runs.push(Run { flight_id, from: date, to: date, weekdays: bit(date), before, after });
        }
    }
    let mut runs: Vec<Run> = alike.into_values().flatten().collect();
    runs.sort_by_key(|run| (run.flight_id, run.from));
    runs
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::fixtures::*;
    use super::*;

    fn shapes(days: impl IntoIterator<Item = u64>) -> Vec<(NaiveDate, NaiveDate, Vec<usize>)> {
        let step = |day| Step { departure: on(day), before: None, after: Some(tariff(249, 28)) };
        let runs = fold(days.into_iter().map(step).collect());
        runs.iter().map(|run| (run.from, run.to, run.only_on())).collect()
    }

    #[test]
    fn a_month_is_one_run_and_so_are_its_weekends() {
        assert_eq!(shapes(1..=30), [(september(1), september(30), vec![])]);
        assert_eq!(shapes([4, 5, 11, 12, 18, 19]), [(september(4), september(19), vec![5, 6])]);
    }

    #[test]
    fn a_missed_weekend_splits_the_run() {
        let halves = [(september(4), september(5), vec![]), (september(18), september(19), vec![])];
        assert_eq!(shapes([4, 5, 18, 19]), halves);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn runs_spell_out_as_the_days_that_were_folded(days in any_days()) {
            let steps: Vec<Step> = days
                .iter()
                .map(|(departure, day)| Step { departure: *departure, before: None, after: Some(day.tariff) })
                .collect();
            let mut again: Vec<Step> = fold(steps.clone()).iter().flat_map(Run::steps).collect();
            again.sort_by_key(|step| step.departure);
            prop_assert_eq!(again, steps);
        }
    }
}
