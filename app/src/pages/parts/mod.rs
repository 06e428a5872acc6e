//! Pieces of server-rendered pages. The staff pages use them too.

mod control;
pub mod flag;
mod fragments;
mod layout;
pub mod photo;
pub mod policy;
mod posted;

pub use control::Control;
use domain::settings::Settings;
pub use fragments::Fragments;
pub use layout::{Page, theme_link};
use leptos::prelude::*;
pub use posted::Posted;

use super::Visit;
use crate::islands::packed::hand_over;
use crate::islands::panel::{Feed, PanelIsland, Start};
use crate::ui::words::{Words, WordsCache};

/// A part of the page that keeps itself current, and the tool that reads it.
pub fn panel(visit: &Visit, feed: Feed, is_booking: bool) -> AnyView {
    static WORDS: WordsCache = WordsCache::new();
    let words = Words::cached(&WORDS, visit.lang, &[crate::webmcp::WORDS]);
    let start = hand_over(Start { feed, is_booking, words, options: visit.agent_options() });
    view! { <p class="notice warning offline">{locale::t!(visit.lang, "status-stale")}</p>{start}<PanelIsland /> }.into_any()
}

/// Labels and values.
pub fn facts(rows: Vec<(&'static str, String)>) -> AnyView {
    let row = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! { <dl class="facts">{rows.into_iter().filter(|(_, value)| !value.is_empty()).map(row).collect_view()}</dl> }.into_any()
}

pub fn notice(text: impl Into<String>) -> AnyView {
    view! { <p class="notice" role="status">{text.into()}</p> }.into_any()
}

/// It takes the focus, so that a screen reader starts there.
pub fn warning(text: impl Into<String>) -> AnyView {
    view! { <p class="notice warning" role="alert" tabindex="-1" autofocus>{text.into()}</p> }
        .into_any()
}

pub fn hidden(name: &'static str, value: impl ToString) -> AnyView {
    view! { <input type="hidden" name=name value=value.to_string() /> }.into_any()
}

/// Whichever of phone, WhatsApp and mail the operator has given.
pub fn contacts(settings: &Settings) -> AnyView {
    let phone = Some(&settings.phone).filter(|phone| !phone.is_empty());
    let links = [
        phone.map(|phone| (domain::phone::call_url(phone), phone.clone())),
        phone
            .and_then(|phone| domain::phone::whatsapp_url(phone))
            .map(|url| (url, "WhatsApp".into())),
        (!settings.email.is_empty())
            .then(|| (format!("mailto:{}", settings.email), settings.email.clone())),
    ];
    let links =
        links.into_iter().flatten().map(|(href, text)| view! { <li><a href=href>{text}</a></li> });
    view! { <ul class="contacts">{links.collect_view()}</ul> }.into_any()
}

pub fn country_options(lang: locale::Lang) -> impl Iterator<Item = (String, String)> {
    let countries =
        lang.countries().iter().map(|country| (country.code.to_owned(), country.name.clone()));
    [(String::new(), String::new())].into_iter().chain(countries)
}

/// Suggestions for any control with `list="hotels"`.
pub fn hotel_list(catalog: &domain::catalog::Catalog, lang: locale::Lang) -> AnyView {
    let names = [locale::t!(lang, "hotel-unknown").to_owned()]
        .into_iter()
        .chain(catalog.hotels.iter().map(|hotel| hotel.name.clone()));
    view! { <datalist id="hotels">{names.map(|name| view! { <option value=name></option> }).collect_view()}</datalist> }.into_any()
}
