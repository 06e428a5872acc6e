//! The owner's list of staff.

use app::pages::parts::{Posted, notice};
use leptos::prelude::*;
use locale::{Lang, t};
use service::staff::Role;
use service::staff::links::Link;
use service::staff::members::Member;

use super::controls::{self, paragraph, role_name};
use crate::Screen;
use crate::ui::{self, Tone};

pub struct List {
    pub members: Vec<Member>,
    pub can_mail: bool,
    pub just_mailed: bool,
}

impl List {
    pub fn page(&self, screen: &Screen, posted: &Posted) -> AnyView {
        let lang = screen.lang();
        let rows = self.members.iter().map(|member| {
            vec![
                ui::link(format!("/admin/staff/{}", member.id), &member.email),
                ui::text(role_name(lang, member.role)),
                state(lang, member),
                controls::two_step_badge(lang, member.has_two_step),
            ]
        });
        let headings = ["field-email", "staff-role", "staff-state", "account-two-step"]
            .map(|key| t!(lang, key));
        let content = vec![
            self.just_mailed.then(|| notice(t!(lang, "staff-link-mailed"))).into_any(),
            view! { <div class="card">{ui::table(&headings, rows)}</div> }.into_any(),
            self.invitation(screen, posted),
        ];
        screen.page(t!(lang, "menu-staff"), content)
    }

    fn invitation(&self, screen: &Screen, posted: &Posted) -> AnyView {
        let lang = screen.lang();
        let details = vec![
            posted
                .control(lang, "email", t!(lang, "field-email"))
                .required()
                .autocomplete("off")
                .input("email"),
            role(lang, posted),
            controls::language(lang, posted),
            password(screen, posted),
        ];
        let fields = vec![
            posted.refusal(lang).into_any(),
            view! { <div class="details">{details}</div><p class="quiet">{t!(lang, "staff-roles-hint")}</p> }.into_any(),
            (!self.can_mail).then(|| paragraph(t!(lang, "staff-invite-no-mail"))).into_any(),
        ];
        ui::card(
            t!(lang, "staff-invite"),
            controls::form("invite", Some("/admin/staff"), fields, t!(lang, "staff-invite-submit")),
        )
    }
}

pub fn member(screen: &Screen, member: &Member, posted: Posted) -> AnyView {
    let (lang, is_other) = (screen.lang(), member.id != screen.staff.id);
    let posted =
        if posted.is_ticked("role") { posted } else { posted.with("role", member.role.code()) };
    let link_key = if member.has_password { "staff-new-link" } else { "staff-invite-again" };
    let changes = [
        ("role", "staff-save-role", true),
        ("new-link", link_key, is_other && !member.disabled),
        ("reset-two-step", "staff-reset-two-step", is_other && member.has_two_step),
        ("end-sessions", "staff-end-sessions", member.has_password && !member.disabled),
        ("disable", "staff-disable", !member.disabled),
        ("enable", "staff-enable", member.disabled),
    ];
    let buttons =
        changes.into_iter().filter(|(.., offered)| *offered).map(|(change, label_key, _)| {
            let class = if change == "role" { "button primary" } else { "button" };
            view! { <button class=class name="change" value=change>{t!(lang, label_key)}</button> }
                .into_any()
        });
    let form = view! {
        <form id="member" method="post" novalidate>
            {posted.refusal(lang)}
            <div class="details">{role(lang, &posted)}{password(screen, &posted)}</div>
            <p class="quiet">{t!(lang, "staff-roles-hint")}</p>
            <div class="actions">{buttons.collect_view()}</div>
        </form>
    };
    let about = vec![
        state(lang, member),
        ui::link(format!("/admin/audit?staff={}", member.id), t!(lang, "staff-their-changes")),
        ui::link("/admin/staff", t!(lang, "staff-all")),
    ];
    let content = vec![
        view! { <p class="member actions">{about}</p> }.into_any(),
        ui::card(t!(lang, "staff-changes"), form.into_any()),
    ];
    screen.page(&member.email, content)
}

pub fn link_to_pass_on(screen: &Screen, link: Link) -> AnyView {
    let lang = screen.lang();
    let until = lang.instant(link.expires_at, &screen.catalog().settings);
    let content = vec![
        paragraph(t!(lang, "staff-link-pass-on", email = link.email)),
        controls::secret(link.url),
        paragraph(t!(lang, "staff-link-until", until = until)),
        ui::link("/admin/staff", t!(lang, "staff-all")),
    ];
    screen.page(
        t!(lang, "staff-link-title"),
        view! { <div class="card member">{content}</div> }.into_any(),
    )
}

fn state(lang: Lang, member: &Member) -> AnyView {
    match (member.disabled, member.has_password) {
        (true, _) => ui::badge(Tone::Bad, t!(lang, "staff-state-disabled")),
        (false, false) => ui::badge(Tone::Waiting, t!(lang, "staff-state-invited")),
        (false, true) => ui::badge(Tone::Good, t!(lang, "staff-state-active")),
    }
}

fn role(lang: Lang, posted: &Posted) -> AnyView {
    posted
        .control(lang, "role", t!(lang, "staff-role"))
        .select(Role::ALL.map(|role| (role.code(), role_name(lang, role))))
}

/// As `Screen::password_again`, with a label that does not speak of money.
fn password(screen: &Screen, posted: &Posted) -> AnyView {
    let is_needed = !screen.staff.gave_password_lately(screen.now);
    is_needed
        .then(|| controls::password(screen.lang(), posted, "password", "account-your-password"))
        .into_any()
}
