//! The flags of a few mornings, ready to show. The server works them out from the bulletins.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Flag, Sector, Source};
use crate::calendar::{Moment, TimeOfDay, day_number};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    #[serde(with = "day_number")]
    pub today: NaiveDate,
    pub timezone: String,
    /// The authority's page has not been readable lately.
    pub stale: bool,
    pub last_read_at: Option<Moment>,
    /// The morning asked for comes first.
    pub mornings: Vec<Morning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Morning {
    #[serde(with = "day_number")]
    pub date: NaiveDate,
    pub sunrise: TimeOfDay,
    pub sunset: TimeOfDay,
    pub sectors: Vec<SectorStatus>,
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SectorStatus {
    pub sector: Sector,
    pub morning: Option<Ruling>,
    /// In force at this minute. Only today's sectors have one.
    pub now: Option<Flag>,
}

/// The bulletin that decided a morning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub flag: Flag,
    pub issued_at: Moment,
    pub valid_from: Moment,
    pub valid_until: Moment,
    pub expired: bool,
    pub source: Source,
    pub note: String,
}

/// What the operator did, whatever the flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Flew,
    PartlyCancelled,
    Cancelled,
}

/// The one-sentence answer to "are balloons flying?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Open,
    PartlyOpen,
    WillOpen,
    WasOpen,
    OnHold,
    Closed,
    Undecided,
    Unknown,
}

impl Decision {
    pub fn key(self) -> &'static str {
        match self {
            Self::Flew => "decision-flew",
            Self::PartlyCancelled => "decision-partly",
            Self::Cancelled => "decision-cancelled",
        }
    }
}

impl Headline {
    pub fn key(self) -> &'static str {
        match self {
            Self::Open => "headline-open",
            Self::PartlyOpen => "headline-partly-open",
            Self::WillOpen => "headline-will-open",
            Self::WasOpen => "headline-was-open",
            Self::OnHold => "headline-on-hold",
            Self::Closed => "headline-closed",
            Self::Undecided => "headline-undecided",
            Self::Unknown => "headline-unknown",
        }
    }

    /// Green only while take-off is permitted.
    pub fn flag(self) -> Option<Flag> {
        match self {
            Self::Open | Self::PartlyOpen => Some(Flag::Green),
            Self::OnHold => Some(Flag::Yellow),
            Self::Closed => Some(Flag::Red),
            Self::WillOpen | Self::WasOpen | Self::Undecided | Self::Unknown => None,
        }
    }
}

impl SectorStatus {
    pub fn morning_flag(&self) -> Option<Flag> {
        self.morning.as_ref().map(|ruling| ruling.flag)
    }
}

impl Board {
    pub fn morning(&self, date: NaiveDate) -> Option<&Morning> {
        self.mornings.iter().find(|morning| morning.date == date)
    }

    pub fn headline(&self, morning: &Morning) -> Headline {
        let sectors = &morning.sectors;
        let open_now = sectors.iter().filter(|sector| sector.now == Some(Flag::Green)).count();
        let any = |flag: Flag| sectors.iter().any(|sector| sector.morning_flag() == Some(flag));
        // A flag is raised some minutes before its window opens.
        let to_come = |flag: Flag| {
            let waits = |ruling: &Ruling| ruling.flag == flag && !ruling.expired;
            sectors.iter().any(|sector| {
                sector.now.is_none_or(|now| now == flag)
                    && sector.morning.as_ref().is_some_and(waits)
            })
        };
        match () {
            _ if open_now == sectors.len() => Headline::Open,
            _ if open_now > 0 => Headline::PartlyOpen,
            _ if to_come(Flag::Green) && self.stale => Headline::Unknown,
            _ if to_come(Flag::Green) => Headline::WillOpen,
            _ if any(Flag::Green) => Headline::WasOpen,
            _ if to_come(Flag::Yellow) => Headline::OnHold,
            _ if sectors.iter().all(|sector| sector.morning.is_some()) => Headline::Closed,
            _ if self.stale && morning.date == self.today => Headline::Unknown,
            _ => Headline::Undecided,
        }
    }
}
