//! The page's fixed words, in its two languages.

use domain::status::{Flag, Sector};

pub struct Wording {
    pub sector: &'static str,
    pub available: &'static str,
    pub not_available: &'static str,
    pub issued_label: &'static str,
    pub window_label: &'static str,
}

pub const ENGLISH: Wording = Wording {
    sector: "SECTOR",
    available: "AVAILABLE",
    not_available: "NOT AVAILABLE",
    issued_label: "Date and hour of update",
    window_label: "Relevant date and margin of hours",
};

pub const TURKISH: Wording = Wording {
    sector: "SEKTÖR",
    available: "UÇULUR",
    not_available: "UÇULMAZ",
    issued_label: "GÜNCELLEME TARİHİ ve SAATİ",
    window_label: "GEÇERLİ TARİH ve SAATLER",
};

pub const LANGUAGES: [Wording; 2] = [ENGLISH, TURKISH];

/// Each flag with its number in the page's script.
pub const FLAGS: [(Flag, &str); 3] = [(Flag::Green, "1"), (Flag::Yellow, "2"), (Flag::Red, "3")];

impl Wording {
    pub fn heading(&self, sector: Sector, available: bool) -> String {
        let verdict = if available { self.available } else { self.not_available };
        format!("{} {} {verdict}", self.sector, sector.letter())
    }
}

/// Compares whole texts, since the negative heading contains the positive one.
/// Case, accents, spacing and a label's colon do not count.
pub fn same(one: &str, other: &str) -> bool {
    let bare = |text| deunicode::deunicode(text).replace([' ', ':'], "");
    bare(one).eq_ignore_ascii_case(&bare(other))
}
