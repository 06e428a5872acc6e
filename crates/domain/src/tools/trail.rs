//! What may be told to the operator about a call: never a personal value. The types leave no room
//! for one.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{ALL, Answer, Outcome, Tool};
use crate::form::Field;

/// A booking carries its latest calls, up to this many.
pub const TRAIL_LIMIT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub tool: String,
    pub outcome: Outcome,
    pub date: Option<NaiveDate>,
    pub passengers: Option<i32>,
    pub fields: Vec<Field>,
}

impl Call {
    pub fn new(tool: &Tool, answer: &Answer) -> Self {
        let Answer { outcome, date, passengers, .. } = *answer;
        Self { tool: tool.name.into(), outcome, date, passengers, fields: answer.fields.clone() }
    }

    /// A browser can send anything. What our islands would not have sent is dropped.
    pub fn read_trail(json: &str) -> Vec<Self> {
        let plausible = |call: &Self| {
            ALL.iter().any(|tool| tool.name == call.tool)
                && call.fields.len() <= Field::ALL.len()
                && call
                    .date
                    .is_none_or(|date| crate::calendar::parse_date(&date.to_string()).is_some())
                && call.passengers.is_none_or(|count| (1..=999).contains(&count))
        };
        let calls: Vec<Self> = serde_json::from_str(json).unwrap_or_default();
        calls.into_iter().filter(plausible).take(TRAIL_LIMIT).collect()
    }
}
