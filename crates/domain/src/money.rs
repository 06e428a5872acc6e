//! Amounts are whole minor units, so no sum is ever rounded by accident.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// The currencies that an operator can sell in. Each has two decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "currency", rename_all = "UPPERCASE")
)]
pub enum Currency {
    #[default]
    Eur,
    Try,
    Usd,
    Gbp,
}

impl Currency {
    pub const ALL: [Self; 4] = [Self::Eur, Self::Try, Self::Usd, Self::Gbp];

    pub fn code(self) -> &'static str {
        match self {
            Self::Eur => "EUR",
            Self::Try => "TRY",
            Self::Usd => "USD",
            Self::Gbp => "GBP",
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Eur => "€",
            Self::Try => "₺",
            Self::Usd => "$",
            Self::Gbp => "£",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|currency| currency.code().eq_ignore_ascii_case(code))
    }
}

/// Cents, kuruş or pence. It displays as a decimal string, `249.00`, in every language.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct Amount(pub i64);

impl Amount {
    pub const ZERO: Self = Self(0);
    /// Ten million: above any basket in any currency, and far from overflowing a party's total.
    pub const MAX: Self = Self(1_000_000_000);

    pub const fn whole(units: i64) -> Self {
        Self(units * 100)
    }

    /// Reads `249`, `229.5` or `498.00000000`: digits with a point, as programs write them.
    /// Anything that is negative, above `MAX` or finer than a minor unit is refused.
    pub fn parse_decimal(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        if whole.is_empty() || fraction.len() > 2 {
            return None;
        }
        let mut digits = whole.chars().chain(fraction.chars().chain(['0', '0']).take(2));
        let minor = digits.try_fold(0, |sum: i64, digit| {
            Some(sum * 10 + i64::from(digit.to_digit(10)?)).filter(|sum| *sum <= Self::MAX.0)
        })?;
        Some(Self(minor))
    }

    /// This share of the amount, with half a minor unit rounded up.
    pub fn percent(self, percent: i32) -> Self {
        Self((self.0 * i64::from(percent) + 50).div_euclid(100))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(out, "{sign}{}.{:02}", self.0.abs() / 100, self.0.abs() % 100)
    }
}

impl From<i64> for Amount {
    fn from(minor: i64) -> Self {
        Self(minor)
    }
}

impl Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Amount {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Amount {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub amount: Amount,
    pub currency: Currency,
}

impl Currency {
    pub fn of(self, amount: Amount) -> Money {
        Money { amount, currency: self }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn decimals_are_read_exactly() {
        for (text, minor) in
            [("249", 24900), ("229.5", 22950), ("0.07", 7), ("498.00000000", 49800)]
        {
            assert_eq!(Amount::parse_decimal(text), Some(Amount(minor)), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in
            ["", ".5", "-1", "1,5", "1.005", "1e3", " 1", "1.2.3", "99999999999999999999999"]
        {
            assert_eq!(Amount::parse_decimal(text), None, "{text}");
        }
    }

    #[test]
    fn half_a_cent_rounds_up() {
        assert_eq!(Amount(22950).percent(25), Amount(5738));
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded())]

        #[test]
        fn an_amount_survives_its_decimal_string(minor in 0..=Amount::MAX.0) {
            prop_assert_eq!(Amount::parse_decimal(&Amount(minor).to_string()), Some(Amount(minor)));
        }

        #[test]
        fn a_share_never_exceeds_the_whole(minor in 0..=Amount::MAX.0, percent in 0..=100) {
            let share = Amount(minor).percent(percent);
            prop_assert!(Amount::ZERO <= share && share <= Amount(minor));
        }
    }
}
