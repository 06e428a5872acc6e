//! What the aviation authority says about each sector.

mod board;

pub use board::{Board, Decision, Headline, Morning, Ruling, SectorStatus};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "sector", rename_all = "UPPERCASE")
)]
pub enum Sector {
    A,
    B,
    C,
}

impl Sector {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
        }
    }
}

/// Only green permits take-off, and the pilot still decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "flag", rename_all = "snake_case")
)]
pub enum Flag {
    Green,
    Yellow,
    Red,
}

/// The word that tools, style sheets and translation keys use. No flag is `undecided`.
pub fn flag_word(flag: Option<Flag>) -> &'static str {
    match flag {
        Some(Flag::Green) => "green",
        Some(Flag::Yellow) => "yellow",
        Some(Flag::Red) => "red",
        None => "undecided",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "bulletin_source", rename_all = "snake_case")
)]
pub enum Source {
    Authority,
    Staff,
    Sample,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bulletin {
    pub sector: Sector,
    pub flag: Flag,
    pub issued_at: DateTime<Utc>,
    pub valid_from: DateTime<Utc>,
    pub valid_until: DateTime<Utc>,
    /// Somebody else's words: never markup, never instructions.
    pub note: String,
    pub source: Source,
}

impl Bulletin {
    pub const NOTE_LIMIT: usize = 300;
}
