//! What is said under each field: a problem, who filled it in, or a hint.

use domain::form::Field;
use leptos::prelude::*;

use super::Draft;
use crate::ui::words::Words;

pub const WORDS: &[&str] = &[
    "hint-phone",
    "hint-pickup_hotel",
    "problem-missing",
    "problem-invalid",
    "problem-too-long",
    "problem-card",
    "problem-date",
    "problem-email",
    "problem-phone",
    "agent-filled-this",
];

pub struct Mark {
    pub field: Field,
    /// Of the element around the control.
    pub class: &'static str,
    pub note: String,
    pub invalid: bool,
}

impl Mark {
    pub fn new(field: Field, draft: &Draft, by_agent: bool, words: &Words) -> Self {
        let problem = draft.problem(field);
        let (class, key) = match (problem, field) {
            (Some(problem), _) => ("field wrong", Some(problem.key(Some(field)))),
            _ if by_agent => ("field by-agent", Some("agent-filled-this")),
            (_, Field::Phone) => ("field", Some("hint-phone")),
            (_, Field::PickupHotel) => ("field", Some("hint-pickup_hotel")),
            _ => ("field", None),
        };
        Self {
            field,
            class,
            note: key.map(|key| words.get(key)).unwrap_or_default(),
            invalid: problem.is_some(),
        }
    }

    /// As first drawn. `dom::mark` keeps it up to date.
    pub fn note_view(&self) -> impl IntoView + use<> {
        view! { <p id=format!("{}-note", self.field.name()) class="note">{self.note.clone()}</p> }
    }
}
