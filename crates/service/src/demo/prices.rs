use chrono::{Datelike, NaiveDate, Weekday};
use domain::money::Amount;

pub struct Sample {
    pub code: &'static str,
    pub seats: i32,
    /// From the standard flight's price.
    scale: fn(i64) -> i64,
}

pub const FLIGHTS: [Sample; 3] = [
    Sample { code: "standard", seats: 28, scale: |standard| standard },
    Sample { code: "comfort", seats: 16, scale: |standard| standard + 70 },
    Sample { code: "private", seats: 8, scale: |standard| (standard + 1) * 5 + 200 },
];

const BY_MONTH: [i64; 12] = [119, 129, 159, 209, 229, 219, 199, 209, 249, 239, 169, 139];

impl Sample {
    pub fn price(&self, date: NaiveDate) -> Amount {
        let by_day = match (date.month(), date.day(), date.weekday()) {
            (9, 10, _) => 0,
            (_, _, Weekday::Sat | Weekday::Sun) => 20,
            (_, _, Weekday::Tue | Weekday::Wed) => 0,
            _ => 10,
        };
        Amount::whole((self.scale)(BY_MONTH[date.month0() as usize] + by_day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_costs_119_at_its_lowest_and_249_on_10_september_of_any_year() {
        for year in 2027..2035 {
            let days = NaiveDate::from_ymd_opt(year, 1, 1).unwrap().iter_days().take(365);
            assert_eq!(days.map(|date| FLIGHTS[0].price(date)).min(), Some(Amount::whole(119)));
            assert_eq!(
                FLIGHTS[0].price(NaiveDate::from_ymd_opt(year, 9, 10).unwrap()),
                Amount::whole(249)
            );
        }
    }
}
