//! Pieces that several of these pages have.

use app::pages::parts::{Control, Posted};
use leptos::prelude::*;
use locale::{Lang, t};
use service::staff::Role;
use service::staff::passwords::{MAX_CHARS, MIN_CHARS};

use crate::ui::{self, Tone};

/// A form with one button. `action` is a path, or None for the page's own.
pub fn form(
    id: &'static str,
    action: Option<&'static str>,
    fields: Vec<AnyView>,
    button: &'static str,
) -> AnyView {
    view! { <form id=id method="post" action=action novalidate>{fields}<button class="button primary">{button}</button></form> }.into_any()
}

pub fn paragraph(text: impl Into<String>) -> AnyView {
    view! { <p>{text.into()}</p> }.into_any()
}

/// One tap selects all of it.
pub fn secret(text: impl Into<String>) -> AnyView {
    view! { <p class="secret" translate="no">{text.into()}</p> }.into_any()
}

pub fn password(lang: Lang, posted: &Posted, name: &str, label_key: &str) -> AnyView {
    posted
        .control(lang, name, t!(lang, label_key))
        .required()
        .autocomplete("current-password")
        .input("password")
}

/// The hidden address tells a password manager whose password this is.
pub fn new_password(lang: Lang, posted: &Posted, email: &str) -> AnyView {
    let control = |name, label_key| {
        posted.control(lang, name, t!(lang, label_key)).required().autocomplete("new-password")
    };
    let hint = t!(lang, "sign-in-new-password-hint", min = MIN_CHARS, max = MAX_CHARS);
    (
        view! { <input hidden autocomplete="username" value=email.to_owned() /> },
        control("password", "sign-in-new-password").hint(hint).input("password"),
        control("repeat", "sign-in-repeat-password").input("password"),
    )
        .into_any()
}

/// Always empty, because a code that has been sent is of no more use.
pub fn code(lang: Lang) -> Control {
    Posted::default()
        .control(lang, "code", t!(lang, "sign-in-code"))
        .autocomplete("one-time-code")
        .inputmode("numeric")
}

pub fn language(lang: Lang, posted: &Posted) -> AnyView {
    posted
        .control(lang, "language", t!(lang, "account-language-label"))
        .select(Lang::for_staff().map(|lang| (lang.code(), lang.name())))
}

pub fn role_name(lang: Lang, role: Role) -> &'static str {
    t!(lang, &format!("staff-role-{}", role.code()))
}

pub fn two_step_badge(lang: Lang, is_on: bool) -> AnyView {
    match is_on {
        true => ui::badge(Tone::Good, t!(lang, "account-two-step-on")),
        false => ui::badge(Tone::Plain, t!(lang, "account-two-step-off")),
    }
}
