use domain::status::{Flag, flag_word};
use leptos::prelude::*;

pub const WORDS: &[&str] = &["flag-green", "flag-yellow", "flag-red", "flag-undecided"];

pub fn key(flag: Option<Flag>) -> String {
    format!("flag-{}", flag_word(flag))
}

/// Always words and a shape, as well as a colour.
pub fn flag(flag: Option<Flag>, text: String) -> impl IntoView {
    view! { <span class=format!("flag {}", flag_word(flag))>{text}</span> }
}
