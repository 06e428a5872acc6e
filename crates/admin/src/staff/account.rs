//! One's own account.

use app::pages::parts::Posted;
use leptos::prelude::*;
use locale::{Lang, t};
use service::staff::members::Member;
use service::staff::sessions::Session;

use super::controls::{self, paragraph};
use crate::Screen;
use crate::ui::{self, Tone};

pub fn page(screen: &Screen, member: &Member, sessions: &[Session], posted: Posted) -> AnyView {
    let lang = screen.lang();
    let posted = posted.with("language", lang);
    let content = view! {
        <div class="member quiet">{paragraph(format!("{} · {}", member.email, controls::role_name(lang, member.role)))}</div>
        <div class="columns">
            <div class="stack">{language(lang, &posted)}{password(lang, member, &posted)}</div>
            <div class="stack">{two_step(lang, member)}{session_list(screen, sessions)}</div>
        </div>
    };
    screen.page(t!(lang, "menu-account"), content.into_any())
}

fn language(lang: Lang, posted: &Posted) -> AnyView {
    let fields = vec![controls::language(lang, posted)];
    ui::card(
        t!(lang, "account-language"),
        controls::form(
            "choose-language",
            Some("/admin/account/language"),
            fields,
            t!(lang, "trip-save"),
        ),
    )
}

fn password(lang: Lang, member: &Member, posted: &Posted) -> AnyView {
    let fields = vec![
        controls::password(lang, posted, "present", "account-present-password"),
        controls::new_password(lang, posted, &member.email),
        paragraph(t!(lang, "account-ends-others")),
    ];
    let form = controls::form(
        "change-password",
        Some("/admin/account/password"),
        fields,
        t!(lang, "account-change-password"),
    );
    ui::card(t!(lang, "sign-in-password"), form)
}

fn two_step(lang: Lang, member: &Member) -> AnyView {
    let label_key =
        if member.has_two_step { "account-two-step-turn-off" } else { "account-two-step-set-up" };
    let content = view! {
        <p>{controls::two_step_badge(lang, member.has_two_step)}" "{t!(lang, "account-two-step-why")}</p>
        <a class="button" href="/admin/account/two-step">{t!(lang, label_key)}</a>
    };
    ui::card(t!(lang, "account-two-step"), content.into_any())
}

fn session_list(screen: &Screen, sessions: &[Session]) -> AnyView {
    let lang = screen.lang();
    let rows = sessions.iter().map(|session| {
        let device = if session.device.is_empty() {
            t!(lang, "account-device-unknown")
        } else {
            &session.device
        };
        let end = match session.id == screen.staff.session_id {
            true => ui::badge(Tone::Good, t!(lang, "account-this-session")),
            false => ui::action(
                format!("/admin/account/sessions/{}/end", session.id),
                t!(lang, "menu-sign-out"),
                Vec::new(),
            ),
        };
        vec![ui::text(device), ui::text(screen.instant(session.created_at)), end]
    });
    ui::card(
        t!(lang, "account-sessions"),
        ui::table(&[t!(lang, "account-device"), t!(lang, "account-since"), ""], rows),
    )
}
