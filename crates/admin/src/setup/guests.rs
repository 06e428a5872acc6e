//! Answering a guest who asks for their data, or for it to be erased.

use app::pages::parts::{Posted, hidden, notice};
use leptos::prelude::*;
use locale::{Lang, t};
use service::privacy::{Found, MOST_FOUND, Obstacle};

use super::fields::{Fields, aside};
use super::settings;
use crate::Screen;
use crate::ui::{self, Tone};

pub const PATH: &str = "/admin/settings/guests";

/// The name of the box that chooses a booking.
pub fn tick(found: &Found) -> String {
    format!("booking_{}", found.booking.id)
}

pub fn page(screen: Screen, posted: Posted, found: Vec<Found>) -> AnyView {
    let (lang, fields) = (screen.lang(), Fields { posted: &posted, lang: screen.lang() });
    let search = view! {
        <form id="find" class="card setup" method="post" action=PATH>
            {posted.is_ticked("erased").then(|| notice(t!(lang, "setup-erased")))}
            {aside(t!(lang, "setup-guests-note"))}
            <div class="inline">
                {fields.control("who", "setup-who").required().autocomplete("off").input("text")}
                <button class="button">{t!(lang, "setup-find")}</button>
            </div>
        </form>
    };
    settings::tab(
        &screen,
        PATH,
        (search, (!found.is_empty()).then(|| confirmation(&screen, fields, &found))),
    )
}

/// Export is the first button, so the Enter key never erases.
fn confirmation(screen: &Screen, fields: Fields, found: &[Found]) -> AnyView {
    let lang = fields.lang;
    let headings = [
        t!(lang, "fact-reference"),
        t!(lang, "field-date"),
        t!(lang, "field-full_name"),
        t!(lang, "field-email"),
        t!(lang, "field-phone"),
        "",
    ];
    let password = (!screen.staff.gave_password_lately(screen.now)).then(|| {
        fields
            .control("password", "setup-password")
            .required()
            .autocomplete("current-password")
            .input("password")
    });
    view! {
        <form id="guest" class="card setup" method="post" action=format!("{PATH}/confirm")>
            {fields.posted.refusal(lang)}
            {hidden("who", fields.posted.get("who"))}
            {(found.len() == MOST_FOUND).then(|| notice(t!(lang, "setup-found-many", most = MOST_FOUND)))}
            {ui::table(&headings, found.iter().map(|found| row(fields, found)))}
            {aside(t!(lang, "setup-erasure-note"))}
            {fields.control("understood", "setup-understood").checkbox()}
            {password}
            <div class="actions">
                <button class="button primary" name="intent" value="export">{t!(lang, "setup-export")}</button>
                <button class="button" name="intent" value="erase">{t!(lang, "setup-erase")}</button>
            </div>
        </form>
    }
    .into_any()
}

fn row(fields: Fields, found: &Found) -> Vec<AnyView> {
    let (booking, guest) = (&found.booking, &found.booking.guest);
    vec![
        fields.posted.control(fields.lang, &tick(found), &booking.reference).checkbox(),
        ui::link(format!("/admin/bookings/{}", booking.id), booking.date.to_string()),
        ui::text(&guest.full_name),
        ui::text(&guest.email),
        ui::text(&guest.phone),
        found
            .obstacle
            .map(|obstacle| ui::badge(Tone::Waiting, obstacle_name(fields.lang, obstacle)))
            .into_any(),
    ]
}

fn obstacle_name(lang: Lang, obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Upcoming => t!(lang, "setup-obstacle-upcoming"),
        Obstacle::Grounded => t!(lang, "setup-obstacle-grounded"),
        Obstacle::AtTheBank => t!(lang, "setup-obstacle-bank"),
        Obstacle::RefundOutstanding => t!(lang, "setup-obstacle-refund"),
    }
}
