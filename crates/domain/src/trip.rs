//! The part of a booking that the guest's page keeps up to date and that an agent may read.
//! It holds no name, contact or passport detail.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::calendar::{TimeOfDay, day_number};
use crate::status::{Flag, Sector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "booking_state", rename_all = "snake_case")
)]
pub enum BookingState {
    Unpaid,
    Confirmed,
    /// The operator cancelled the morning. The guest is to choose another date or a refund.
    Grounded,
    Cancelled,
}

impl BookingState {
    pub fn word(self) -> &'static str {
        match self {
            Self::Unpaid => "unpaid",
            Self::Confirmed => "confirmed",
            Self::Grounded => "grounded",
            Self::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trip {
    pub reference: String,
    pub state: BookingState,
    #[serde(with = "day_number")]
    pub date: NaiveDate,
    pub flight: String,
    pub passengers: i32,
    pub pickup_time: TimeOfDay,
    pub hotel_known: bool,
    pub sunrise: TimeOfDay,
    pub sector: Sector,
    pub morning: Option<Flag>,
    pub stale: bool,
}
