//! The conditions that a guest books under.

use serde::{Deserialize, Serialize};

use crate::calendar::TimeOfDay;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// On the evening before the flight.
    pub sales_close_at: TimeOfDay,
    pub min_age: i32,
    pub max_weight_kg: Option<i32>,
    pub pregnant_may_fly: bool,
    pub cancellation: Cancellation,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            sales_close_at: TimeOfDay::at(20, 0),
            min_age: 6,
            max_weight_kg: None,
            pregnant_may_fly: false,
            cancellation: Cancellation::new(vec![Tier { hours_before: 24, refund_percent: 100 }]),
        }
    }
}

/// Cancelling at least `hours_before` take-off returns `refund_percent` of the price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tier {
    pub hours_before: i32,
    pub refund_percent: i32,
}

/// Tiers from the earliest to the latest. After the last one nothing is returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cancellation(Vec<Tier>);

impl Cancellation {
    pub fn new(mut tiers: Vec<Tier>) -> Self {
        tiers.sort_by_key(|tier| -tier.hours_before);
        Self(tiers)
    }

    pub fn tiers(&self) -> &[Tier] {
        &self.0
    }

    pub fn refund_percent(&self, minutes_before: i64) -> i32 {
        let in_time = |tier: &&Tier| minutes_before >= i64::from(tier.hours_before) * 60;
        self.0.iter().find(in_time).map_or(0, |tier| tier.refund_percent)
    }

    /// Only while the best tier lasts. Otherwise a guest could move away and then cancel for free.
    pub fn allows_move(&self, minutes_before: i64) -> bool {
        minutes_before > 0 && self.refund_percent(minutes_before) == self.refund_percent(i64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiers() -> Cancellation {
        Cancellation::new(vec![
            Tier { hours_before: 24, refund_percent: 50 },
            Tier { hours_before: 72, refund_percent: 100 },
        ])
    }

    #[test]
    fn a_tier_lasts_to_its_very_minute() {
        for (minutes, percent) in
            [(72 * 60, 100), (72 * 60 - 1, 50), (24 * 60, 50), (24 * 60 - 1, 0), (-5, 0)]
        {
            assert_eq!(tiers().refund_percent(minutes), percent, "{minutes}");
        }
    }

    #[test]
    fn a_move_cannot_dodge_a_fee() {
        assert!(tiers().allows_move(72 * 60));
        assert!(!tiers().allows_move(72 * 60 - 1));
        assert!(Cancellation::new(vec![]).allows_move(60));
        assert!(!Cancellation::new(vec![]).allows_move(0));
    }
}
