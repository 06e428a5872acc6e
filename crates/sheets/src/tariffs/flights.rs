//! Finds a flight by its code or by any of its names.

use std::collections::{BTreeSet, HashMap};

use super::KnownFlight;
use crate::Cause;
use crate::grid::Value;
use crate::typed::words;

pub struct Flights<'a> {
    known: &'a [KnownFlight],
    by_words: HashMap<String, BTreeSet<&'a str>>,
}

impl<'a> Flights<'a> {
    pub fn new(known: &'a [KnownFlight]) -> Self {
        let mut by_words = HashMap::<_, BTreeSet<_>>::new();
        for KnownFlight { code, names } in known {
            for name in names.iter().chain([code]) {
                by_words.entry(words(name)).or_default().insert(code.as_str());
            }
        }
        by_words.remove("");
        Self { known, by_words }
    }

    pub fn code(&self, value: &Value) -> Result<&'a str, Cause> {
        let text = value.text();
        let codes = || self.known.iter().map(|flight| flight.code.as_str());
        if let Some(code) = codes().find(|code| *code == text) {
            return Ok(code);
        }
        match Vec::from_iter(self.by_words.get(&words(&text)).into_iter().flatten())[..] {
            [code] => Ok(code),
            [] => {
                let known = codes().collect::<Vec<_>>().join(", ");
                Err(Cause::UnknownFlight { value: value.excerpt(), known })
            }
            _ => Err(Cause::AmbiguousFlight { value: value.excerpt() }),
        }
    }
}
