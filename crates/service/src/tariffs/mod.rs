//! Changing prices and seats.
//!
//! A form, a file or an undo says what some days should become. The pure `plan` compares that with
//! what they are. `changes` keeps the plan as a preview, and applies it only while its "before" is
//! still true.

mod bands;
mod changes;
mod edit;
mod files;
#[cfg(test)]
mod fixtures;
mod history;
mod plan;
mod runs;
mod slips;
mod store;

use std::collections::BTreeMap;
use std::fmt;

pub use bands::Bands;
pub use changes::{DayEdit, apply, apply_now, edit_day, plan_edit, preview, preview_undo};
use domain::money::Amount;
pub use edit::{Edit, MAX_DAYS, PriceChange, Source};
pub use files::{export, plan_file};
pub use history::{Entry, Origin, Record, history, record};
pub use plan::{Extent, Gap, Plan, Skipped};
pub use runs::Run;
use serde::{Deserialize, Serialize};
pub use slips::{Doubt, Slip, slips};
pub use store::between;

use crate::bookings::Departure;

/// What staff set for one flight on one morning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tariff {
    pub price: Amount,
    pub seats: i32,
    pub closed: bool,
}

impl fmt::Display for Tariff {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let closed = if self.closed { ", closed" } else { "" };
        write!(out, "{}, {} seats{closed}", self.price, self.seats)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "departure_outcome", rename_all = "snake_case")]
pub enum Outcome {
    Flown,
    Cancelled,
}

/// A tariff, with what sales and the morning itself have added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub tariff: Tariff,
    /// Held or sold.
    pub taken: i32,
    pub outcome: Option<Outcome>,
}

impl Day {
    /// Such a day can be closed, but never removed.
    fn is_in_use(&self) -> bool {
        self.taken > 0 || self.outcome.is_some()
    }
}

pub type Days = BTreeMap<Departure, Day>;

/// None is a day with no tariff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    departure: Departure,
    before: Option<Tariff>,
    after: Option<Tariff>,
}
