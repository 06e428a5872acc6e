use domain::status::{Board, Flag, flag_word};
use leptos::prelude::*;
use locale::{Lang, t};

pub fn flag_name(flag: Option<Flag>, lang: Lang) -> &'static str {
    match flag {
        Some(Flag::Green) => t!(lang, "flag-green"),
        Some(Flag::Yellow) => t!(lang, "flag-yellow"),
        Some(Flag::Red) => t!(lang, "flag-red"),
        None => t!(lang, "flag-undecided"),
    }
}

/// Always words and a shape, as well as a colour.
pub fn flag(flag: Option<Flag>, lang: Lang) -> AnyView {
    sign(flag, flag_name(flag, lang))
}

/// One sentence on the board's first morning.
pub fn headline(board: &Board, lang: Lang) -> AnyView {
    let morning = &board.mornings[0];
    let headline = board.headline(morning);
    let unrecorded =
        morning.date < board.today && morning.sectors.iter().all(|sector| sector.morning.is_none());
    sign(
        headline.flag(),
        if unrecorded { t!(lang, "status-no-record") } else { t!(lang, headline.key()) },
    )
}

/// The flag's shape and colour, with other words.
pub fn sign(flag: Option<Flag>, text: impl IntoView + 'static) -> AnyView {
    view! { <span class=format!("flag {}", flag_word(flag))>{text}</span> }.into_any()
}
