//! The difference between what days are and what they should become. No I/O.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::catalog::Catalog;
use domain::money::{Amount, Currency};
use locale::{Message, message};
use serde::{Deserialize, Serialize};

use super::runs::{self, Run};
use super::{Day, Days, Step, Tariff};
use crate::bookings::Departure;
use crate::{Error, Result, refuse};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub currency: Currency,
    pub runs: Vec<Run>,
    /// Days that already are as asked.
    pub unchanged: i64,
    pub skipped: Vec<Skipped>,
}

/// Why an edit cannot say what a day should become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gap {
    NoTariff,
    NothingToCopy,
}

/// One flight's days that are left alone for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub flight_id: i64,
    pub gap: Gap,
    pub count: i64,
    pub first: NaiveDate,
}

/// How far a plan reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    /// One for each flight and date.
    pub count: i64,
    pub flight_ids: Vec<i64>,
    pub period: Option<(NaiveDate, NaiveDate)>,
}

/// What a day should become. `Ok(None)` removes its tariff.
pub(super) type Wish = (Departure, Result<Option<Tariff>, Gap>);

impl Plan {
    /// Each departure is wished for once at most.
    pub(super) fn new(
        wishes: impl IntoIterator<Item = Wish>,
        days: &Days,
        catalog: &Catalog,
    ) -> Result<Self> {
        let (mut steps, mut unchanged, mut skipped) = (Vec::new(), 0, BTreeMap::new());
        for (departure, wish) in wishes {
            let Departure { date, flight_id } = departure;
            let before = days.get(&departure).map(|day| day.tariff);
            match wish {
                Ok(after) if after == before => unchanged += 1,
                Ok(after) => steps.push(Step { departure, before, after }),
                Err(gap) => {
                    let none_yet = Skipped { flight_id, gap, count: 0, first: date };
                    skipped.entry((flight_id, gap)).or_insert(none_yet).count += 1;
                }
            }
        }
        let (currency, skipped) = (catalog.settings.currency, skipped.into_values().collect());
        let plan = Self { currency, runs: runs::fold(steps), unchanged, skipped };
        plan.check(days, catalog)?;
        Ok(plan)
    }

    /// Puts back what this plan replaced, if its days are still as it left them. A day that it
    /// added and that has since been used is closed, not removed.
    pub(super) fn undo(&self, days: &Days, catalog: &Catalog) -> Result<Self> {
        let steps = self.steps();
        check_unmoved(steps.iter().map(|step| (step.departure, step.after)), days, catalog)?;
        let wish = |step: &Step| {
            let used = days.get(&step.departure).filter(|day| day.is_in_use());
            let closed = used.map(|day| Tariff { closed: true, ..day.tariff });
            (step.departure, Ok(step.before.or(closed)))
        };
        Ok(Self { currency: self.currency, ..Self::new(steps.iter().map(wish), days, catalog)? })
    }

    /// Whether it can be applied to `days`.
    pub(super) fn check(&self, days: &Days, catalog: &Catalog) -> Result<()> {
        let flight_is_gone = self.runs.iter().any(|run| catalog.flight(run.flight_id).is_none());
        if flight_is_gone || self.currency != catalog.settings.currency {
            return Err(refuse!("tariffs-refused-setup-changed"));
        }
        let steps = self.steps();
        check_unmoved(steps.iter().map(|step| (step.departure, step.before)), days, catalog)?;
        for step in steps {
            if let Some(objection) = objection(step.after, days.get(&step.departure)) {
                return Err(about(step.departure, objection, catalog));
            }
        }
        Ok(())
    }

    pub fn extent(&self) -> Extent {
        let runs = || self.runs.iter();
        let mut flight_ids: Vec<i64> = runs().map(|run| run.flight_id).collect();
        flight_ids.dedup();
        Extent {
            count: runs().flat_map(Run::dates).count() as i64,
            period: runs().map(|run| run.from).min().zip(runs().map(|run| run.to).max()),
            flight_ids,
        }
    }

    /// In the order of the tariffs' primary key.
    pub(super) fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = self.runs.iter().flat_map(Run::steps).collect();
        steps.sort_by_key(|step| step.departure);
        steps
    }

    pub(super) fn departures(&self) -> Vec<Departure> {
        self.steps().iter().map(|step| step.departure).collect()
    }
}

/// Sales do not count: they change `taken`, never the tariff.
fn check_unmoved(
    expected: impl Iterator<Item = (Departure, Option<Tariff>)>,
    days: &Days,
    catalog: &Catalog,
) -> Result<()> {
    let mut moved = expected.filter(|(at, tariff)| days.get(at).map(|day| day.tariff) != *tariff);
    let Some((first, _)) = moved.next() else { return Ok(()) };
    Err(about(first, message!("tariffs-refused-conflict", others = moved.count() as i64), catalog))
}

fn objection(after: Option<Tariff>, day: Option<&Day>) -> Option<Message> {
    let Some(Tariff { price, seats, .. }) = after else {
        return day.filter(|day| day.is_in_use()).map(|_| message!("tariffs-refused-in-use"));
    };
    let taken = day.map_or(0, |day| day.taken);
    if price <= Amount::ZERO {
        Some(message!("tariffs-refused-free"))
    } else if price > Amount::MAX {
        Some(message!("tariffs-refused-dear"))
    } else {
        (seats < taken).then(|| message!("tariffs-refused-seats", taken = taken, seats = seats))
    }
}

/// The flight is named by its code, which reads the same in every language.
fn about(departure: Departure, message: Message, catalog: &Catalog) -> Error {
    let code = catalog.flight(departure.flight_id).map_or("", |flight| &flight.code);
    Error::Refused(message.with("flight", code).with("date", departure.date))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::fixtures::*;
    use super::*;

    fn applied(plan: &Plan, mut days: Days) -> Days {
        for Step { departure, after, .. } in plan.steps() {
            match after {
                Some(tariff) => days.entry(departure).or_insert(unsold(tariff)).tariff = tariff,
                None => _ = days.remove(&departure),
            }
        }
        days
    }

    fn set(day: u64, tariff: Tariff, days: &Days) -> Result<Plan> {
        Plan::new([(on(day), Ok(Some(tariff)))], days, &catalog())
    }

    #[test]
    fn seats_go_down_to_those_taken_and_no_further() {
        let days = Days::from([(on(10), Day { taken: 6, ..unsold(tariff(249, 28)) })]);
        assert_eq!(set(10, tariff(249, 6), &days).unwrap().extent().count, 1);
        let refusal = set(10, tariff(249, 5), &days).unwrap_err().to_string();
        assert!(refusal.contains("10 September 2027") && refusal.contains("6 seats"), "{refusal}");
    }

    #[test]
    fn a_price_stays_above_zero_and_within_the_limit() {
        for price in [-1, 0, 10_000_001] {
            assert!(set(1, tariff(price, 28), &Days::new()).is_err(), "{price}");
        }
    }

    #[test]
    fn a_sale_is_no_conflict_but_an_edit_a_new_row_or_another_currency_is() {
        let day = unsold(tariff(249, 28));
        let plan = set(10, tariff(259, 28), &Days::from([(on(10), day)])).unwrap();
        let fits = |plan: &Plan, day| plan.check(&Days::from([(on(10), day)]), &catalog()).is_ok();
        assert!(fits(&plan, Day { taken: 2, ..day }));
        assert!(!fits(&plan, unsold(tariff(249, 20))));
        assert!(!fits(&set(10, tariff(259, 28), &Days::new()).unwrap(), day));
        assert!(!fits(&Plan { currency: Currency::Try, ..plan }, day));
    }

    #[test]
    fn undo_closes_an_added_day_that_has_been_sold() {
        let plan = set(10, tariff(249, 28), &Days::new()).unwrap();
        let sold = Days::from([(on(10), Day { taken: 2, ..unsold(tariff(249, 28)) })]);
        let undo = plan.undo(&sold, &catalog()).unwrap();
        assert_eq!(undo.runs[0].after, Some(Tariff { closed: true, ..tariff(249, 28) }));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_plan_grants_every_wish_once_and_its_undo_restores_every_day(
            days in any_days(),
            wanted in any_days(),
        ) {
            let wishes = || wanted.iter().map(|(at, day)| (*at, Ok(Some(day.tariff))));
            let plan = Plan::new(wishes(), &days, &catalog()).unwrap();
            prop_assert_eq!(plan.extent().count + plan.unchanged, wanted.len() as i64);

            let after = applied(&plan, days.clone());
            prop_assert!(wanted.iter().all(|(at, day)| after[at].tariff == day.tariff));
            prop_assert!(Plan::new(wishes(), &after, &catalog()).unwrap().runs.is_empty());
            prop_assert_eq!(applied(&plan.undo(&after, &catalog()).unwrap(), after), days);
        }
    }
}
