//! Changes that are allowed, but look like typing mistakes.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::money::Amount;
use sqlx::PgConnection;

use super::{Plan, Run, store};
use crate::{Result, Service};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub run: Run,
    pub doubt: Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    FarFromOldPrice {
        old: Amount,
        new: Amount,
    },
    FarFromUsualPrice {
        usual: Amount,
        new: Amount,
    },
    ManyMoreSeats {
        old: i32,
        new: i32,
    },
    /// Often the wrong year.
    InThePast,
}

/// Wider than a change of season, and narrower than one digit too few or too many.
const PRICE_FACTOR: f64 = 2.5;
const SEATS_FACTOR: i32 = 5;

pub async fn slips(service: &Service, plan: &Plan) -> Result<Vec<Slip>> {
    let today = service.site().await?.today();
    among(&mut *service.db.acquire().await?, plan, today).await
}

pub(super) async fn among(
    db: &mut PgConnection,
    plan: &Plan,
    today: NaiveDate,
) -> Result<Vec<Slip>> {
    Ok(find(&plan.runs, store::median_prices(db).await?, today))
}

/// `runs` are in order of flight. Past dates come last, as the least costly slip.
fn find(runs: &[Run], usual_prices: BTreeMap<i64, Amount>, today: NaiveDate) -> Vec<Slip> {
    let mut slips = Vec::new();
    for runs in runs.chunk_by(|left, right| left.flight_id == right.flight_id) {
        let usual = usual_prices.get(&runs[0].flight_id).copied().or_else(|| median_price(runs));
        for run in runs {
            let doubts =
                [price(run, usual), seats(run), (run.from < today).then_some(Doubt::InThePast)];
            slips
                .extend(doubts.into_iter().flatten().map(|doubt| Slip { run: run.clone(), doubt }));
        }
    }
    slips.sort_by_key(|slip| slip.doubt == Doubt::InThePast);
    slips
}

/// A flight's first prices can only be measured against each other.
fn median_price(runs: &[Run]) -> Option<Amount> {
    let daily = runs.iter().flat_map(|run| run.dates().filter_map(|_| Some(run.after?.price)));
    let mut prices: Vec<Amount> = daily.collect();
    prices.sort();
    prices.get(prices.len() / 2).copied()
}

fn price(run: &Run, usual: Option<Amount>) -> Option<Doubt> {
    let new = run.after?.price;
    let is_far =
        |other: &Amount| new.max(*other).0 as f64 >= new.min(*other).0 as f64 * PRICE_FACTOR;
    match run.before {
        Some(before) => {
            Some(before.price).filter(is_far).map(|old| Doubt::FarFromOldPrice { old, new })
        }
        None => usual.filter(is_far).map(|usual| Doubt::FarFromUsualPrice { usual, new }),
    }
}

fn seats(run: &Run) -> Option<Doubt> {
    let (old, new) = (run.before?.seats, run.after?.seats);
    (old > 0 && new >= old * SEATS_FACTOR).then_some(Doubt::ManyMoreSeats { old, new })
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::*;
    use super::super::{Step, Tariff, runs};
    use super::*;

    /// For changes on the 10th, 11th and so on.
    fn doubts(changes: &[(Option<Tariff>, Tariff)], usual: Option<i64>, today: u64) -> Vec<Doubt> {
        let steps = (10..).zip(changes).map(|(day, (before, after))| Step {
            departure: on(day),
            before: *before,
            after: Some(*after),
        });
        let usual = usual.map(|price| (1, Amount::whole(price))).into_iter().collect();
        find(&runs::fold(steps.collect()), usual, september(today))
            .iter()
            .map(|slip| slip.doubt)
            .collect()
    }

    #[test]
    fn a_digit_too_few_or_too_many_is_doubted_and_a_new_season_is_not() {
        let change = |after| doubts(&[(Some(tariff(249, 28)), after)], Some(199), 1);
        for price in [24, 2490] {
            let (old, new) = (Amount::whole(249), Amount::whole(price));
            assert_eq!(change(tariff(price, 28)), [Doubt::FarFromOldPrice { old, new }]);
        }
        assert_eq!(change(tariff(249, 280)), [Doubt::ManyMoreSeats { old: 28, new: 280 }]);
        assert_eq!(change(tariff(119, 56)), []);
    }

    #[test]
    fn a_new_day_is_measured_against_the_usual_price_or_else_its_neighbours() {
        let doubt =
            [Doubt::FarFromUsualPrice { usual: Amount::whole(249), new: Amount::whole(24) }];
        let (low, right) = ((None, tariff(24, 28)), (None, tariff(249, 28)));
        assert_eq!(doubts(&[low], Some(249), 1), doubt);
        assert_eq!(doubts(&[right, low, right], None, 1), doubt);
    }

    #[test]
    fn yesterday_is_doubted_and_today_is_not() {
        let new_day = [(None, tariff(249, 28))];
        assert_eq!(doubts(&new_day, None, 11), [Doubt::InThePast]);
        assert_eq!(doubts(&new_day, None, 10), []);
    }
}
