//! Lists and ranges of weekdays. Each is read one language at a time, because short forms clash:
//! `sa` is Saturday or salı, and `ve` is venerdì or "and".

use chrono::{Weekday, WeekdaySet};

use super::{among, fold, words};
use crate::Cause;
use crate::problem::excerpt;

struct Language {
    /// From Monday.
    days: [&'static str; 7],
    through: &'static str,
    fillers: &'static str,
    weekend: &'static str,
    working_days: &'static str,
    every_day: &'static str,
}

const LANGUAGES: [Language; 3] = [
    Language {
        days: [
            "monday|mondays|mon|mo",
            "tuesday|tuesdays|tues|tue|tu",
            "wednesday|wednesdays|weds|wed|we",
            "thursday|thursdays|thurs|thur|thu|th",
            "friday|fridays|fri|fr",
            "saturday|saturdays|sat|sa",
            "sunday|sundays|sun|su",
        ],
        through: "-|to|through|thru",
        fillers: "and|from|only",
        weekend: "weekend|weekends",
        working_days: "weekday|weekdays",
        every_day: "all|all days|daily|every day|everyday",
    },
    Language {
        days: [
            "lunedi|lun|lu",
            "martedi|mar|ma",
            "mercoledi|mer|me",
            "giovedi|gio|gi",
            "venerdi|ven|ve",
            "sabato|sab|sa",
            "domenica|dom|do",
        ],
        through: "-|a|al|alla",
        fillers: "e|da|dal|dalla|solo",
        weekend: "weekend|finesettimana",
        // Not "feriali", which may or may not include Saturday.
        working_days: "infrasettimanale|infrasettimanali",
        every_day: "tutti|tutti i giorni|ogni giorno",
    },
    Language {
        days: [
            "pazartesi|pzt|pts|pt",
            "sali|sal|sa",
            "carsamba|car|crs|ca",
            "persembe|per|prs|pe",
            "cuma|cum|cu",
            "cumartesi|cmt|cts|ct",
            "pazar|paz|pzr|pz|pa",
        ],
        through: "-",
        fillers: "ve|arasi|sadece",
        weekend: "weekend|haftasonu|haftasonlari",
        working_days: "haftaici",
        every_day: "her gun|hergun|tumu|hepsi|tum gunler",
    },
];

impl Language {
    fn day(&self, word: &str) -> Option<Weekday> {
        let index = self.days.iter().position(|spellings| among(spellings, word))?;
        Weekday::try_from(index as u8).ok()
    }

    fn list(&self, text: &str) -> Option<WeekdaySet> {
        let mut tokens = text
            .split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .filter(|token| !token.is_empty() && !among(self.fillers, token))
            .peekable();
        let mut days = WeekdaySet::EMPTY;
        while let Some(token) = tokens.next() {
            let (first, last) = if among(self.weekend, token) {
                (Weekday::Sat, Weekday::Sun)
            } else if among(self.working_days, token) {
                (Weekday::Mon, Weekday::Fri)
            } else if tokens.next_if(|next| among(self.through, next)).is_some() {
                (self.day(token)?, self.day(tokens.next()?)?)
            } else {
                (self.day(token)?, self.day(token)?)
            };
            let span = WeekdaySet::ALL.iter(first).take(last.days_since(first) as usize + 1);
            days = days.union(span.collect());
        }
        (!days.is_empty()).then_some(days)
    }
}

/// Every day that this folded word names in some language.
pub fn named(word: &str) -> WeekdaySet {
    LANGUAGES.iter().filter_map(|language| language.day(word)).collect()
}

pub fn read(text: &str) -> Result<WeekdaySet, Cause> {
    let phrase = words(text);
    if LANGUAGES.iter().any(|language| among(language.every_day, &phrase)) {
        return Ok(WeekdaySet::ALL);
    }
    let mut list = fold(text).replace("--", "-").replace("..", "-");
    for compound in ["week-end", "week end", "fine settimana", "hafta son", "hafta ici"] {
        list = list.replace(compound, &compound.replace([' ', '-'], ""));
    }
    // One dash makes a range. More, as in `Mon-Wed-Fri`, only separate the days.
    let only_dashes =
        list.matches('-').count() > 1 && list.matches('-').count() + 1 == phrase.split(' ').count();
    let list = list.replace('-', if only_dashes { " " } else { " - " });

    let mut readings = LANGUAGES.iter().filter_map(|language| language.list(&list));
    let days = readings.next().ok_or_else(|| Cause::NotWeekdays { value: excerpt(text) })?;
    if readings.any(|other| other != days) {
        return Err(Cause::AmbiguousWeekdays { value: excerpt(text) });
    }
    Ok(days)
}
