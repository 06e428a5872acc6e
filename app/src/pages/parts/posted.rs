use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use chrono::NaiveDate;
use domain::calendar::parse_date;
use domain::form::{Problem, card, check_text};
use http::StatusCode;
use leptos::prelude::*;
use locale::{Lang, Message, message};

use super::{Control, warning};

/// A form's values as typed, and what is wrong with them. A handler reads its values through this,
/// and if anything was wrong shows the same form again with nothing lost.
#[derive(Clone, Debug, Default)]
pub struct Posted {
    pairs: Vec<(String, String)>,
    problems: Vec<(String, Message)>,
    /// About the form as a whole.
    refusal: Option<Message>,
}

impl From<Vec<(String, String)>> for Posted {
    fn from(pairs: Vec<(String, String)>) -> Self {
        // Postgres cannot store a NUL, and nobody types one.
        Self {
            pairs: pairs.into_iter().map(|(name, value)| (name, value.replace('\0', ""))).collect(),
            ..Self::default()
        }
    }
}

impl Posted {
    /// Sets a value, for a form that starts filled in.
    pub fn with(mut self, name: impl Into<String>, value: impl ToString) -> Self {
        self.pairs.push((name.into(), value.to_string()));
        self
    }

    /// Notes what a form that edits something started with, for `check_unchanged`.
    pub fn fingerprinted(self) -> Self {
        let fingerprint = self.fingerprint();
        self.with("fingerprint", fingerprint)
    }

    /// Refuses once if the form would now start with other values: somebody else has saved it.
    pub fn check_unchanged(&mut self, as_it_stands: &Self) {
        let now = as_it_stands.fingerprint();
        if self.is_ticked("fingerprint") && self.get("fingerprint") != now {
            self.pairs.push(("fingerprint".into(), now));
            self.refuse(message!("refused-changed-meanwhile"));
        }
    }

    fn fingerprint(&self) -> String {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.pairs).to_string()
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.pairs
    }

    /// The last value of that name, untrimmed. Empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.all(name).last().unwrap_or_default()
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.pairs.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// None if the field is blank, or if it is wrong, which is recorded.
    pub fn optional<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let parsed = Some(self.get(name).trim()).filter(|text| !text.is_empty()).map(parse)?;
        parsed.map_err(|problem| self.reject(name, problem)).ok()
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        if self.get(name).trim().is_empty() {
            self.reject(name, Message::new(Problem::Missing.key(None)));
        }
        self.optional(name, parse)
    }

    pub fn reject(&mut self, name: &str, problem: Message) {
        self.problems.push((name.into(), problem));
    }

    pub fn refuse(&mut self, refusal: Message) {
        self.refusal = Some(refusal);
    }

    pub fn is_clean(&self) -> bool {
        self.problems.is_empty() && self.refusal.is_none()
    }

    /// For the page that shows this form.
    pub fn status(&self) -> StatusCode {
        if self.is_clean() { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY }
    }

    /// Goes at the top of the form.
    pub fn refusal(&self, lang: Lang) -> Option<AnyView> {
        self.refusal.as_ref().map(|refusal| warning(refusal.say(lang)))
    }

    pub fn control(&self, lang: Lang, name: &str, label: impl Into<String>) -> Control {
        let problem = self.problems.iter().position(|(field, _)| field == name);
        let problem = problem.map(|index| (self.problems[index].1.say(lang), index == 0));
        Control::new(name, label.into(), card::remove_from(self.get(name)), problem)
    }

    /// A parser for one line of text.
    pub fn line(max_chars: usize) -> impl Fn(&str) -> Result<String, Message> {
        move |text| {
            check_text(text, max_chars, false).map_err(|problem| Message::new(problem.key(None)))
        }
    }

    pub fn paragraphs(max_chars: usize) -> impl Fn(&str) -> Result<String, Message> {
        move |text| {
            check_text(text, max_chars, true).map_err(|problem| Message::new(problem.key(None)))
        }
    }

    pub fn date(text: &str) -> Result<NaiveDate, Message> {
        parse_date(text).ok_or(message!("problem-date"))
    }

    pub fn number(min: i32, max: i32) -> impl Fn(&str) -> Result<i32, Message> {
        move |text| {
            text.parse().ok().filter(|number| (min..=max).contains(number)).ok_or(message!(
                "problem-number",
                min = min,
                max = max
            ))
        }
    }
}
