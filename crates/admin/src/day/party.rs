//! The pieces of a party's row.

use app::pages::parts::hidden;
use domain::booking::{Attendance, Booking};
use domain::phone;
use leptos::prelude::*;
use locale::t;
use service::day_sheet::Party;
use service::day_sheet::fleet::{Craft, Kind};
use service::staff::Role;

use super::Day;
use crate::Screen;
use crate::ui::{self, Tone};

/// With the party's size and reference. Only the office can open the booking.
pub fn name(screen: &Screen, booking: &Booking) -> AnyView {
    let name = booking.guest.full_name.clone();
    let name = match screen.may(Role::Office) {
        true => ui::link(format!("/admin/bookings/{}", booking.id), name),
        false => ui::text(name),
    };
    let size = format!(" × {} ", booking.passengers);
    view! { <span class="day-name"><b>{name}{size}</b><span class="quiet">{booking.reference.clone()}</span></span> }
        .into_any()
}

pub fn reach(screen: &Screen, booking: &Booking) -> AnyView {
    let number = &booking.guest.phone;
    if number.is_empty() {
        return view! { <span class="quiet">{t!(screen.lang(), "day-no-phone")}</span> }.into_any();
    }
    let whatsapp = phone::whatsapp_url(number)
        .map(|url| view! { <a class="no-print" href=url rel="noreferrer">"WhatsApp"</a> });
    view! { <span class="day-reach"><a href=phone::call_url(number)>{number.clone()}</a>{whatsapp}</span> }
        .into_any()
}

pub fn requests(booking: &Booking) -> Option<AnyView> {
    let words = booking.guest.special_requests.clone();
    (!words.is_empty()).then(|| view! { <p class="day-requests">{words}</p> }.into_any())
}

/// What each of a row's forms sends: whose row it is, and on which list.
pub fn identity(party: &Party, kind: Kind) -> AnyView {
    (hidden("booking", party.booking.id), hidden("kind", kind.word())).into_any()
}

pub fn attendance(day: &Day, party: &Party, kind: Kind) -> Option<AnyView> {
    const ARRIVED: (&str, &str) = ("checked_in", "day-check-in");
    const ABSENT: (&str, &str) = ("no_show", "day-no-show");
    const UNDO: (&str, &str) = ("expected", "day-undo");
    if !day.has_come() {
        return None;
    }
    let lang = day.screen.lang();
    let (state, choices): (_, &[_]) = match party.booking.attendance {
        Attendance::Expected => (None, &[ARRIVED, ABSENT]),
        Attendance::CheckedIn => (Some((Tone::Good, "day-checked-in")), &[UNDO]),
        Attendance::NoShow => (Some((Tone::Bad, "day-no-show")), &[UNDO]),
        Attendance::Flown => (Some((Tone::Good, "day-flown")), &[ABSENT]),
    };
    let button = |(value, key): &(&'static str, &str)| {
        view! { <button class="button" name="attendance" value=*value>{t!(lang, key)}</button> }
    };
    let form = view! {
        <form class="attendance" method="post" action=day.path("/attendance")>
            {identity(party, kind)}
            {state.map(|(tone, key)| ui::badge(tone, t!(lang, key)))}
            {choices.iter().map(button).collect_view()}
        </form>
    };
    Some(form.into_any())
}

pub fn placement(day: &Day, party: &Party, kind: Kind) -> AnyView {
    let (lang, current) = (day.screen.lang(), party.craft_id(kind));
    let offered =
        day.sheet.crafts(kind).filter(|craft| !craft.out_of_service || Some(craft.id) == current);
    let option = |craft: &Craft| {
        view! { <option value=craft.id.to_string() selected={Some(craft.id) == current}>{craft.name.clone()}</option> }
    };
    let label = t!(
        lang,
        &format!("day-{}-for", kind.word()),
        name = party.booking.guest.full_name.as_str()
    );
    view! {
        <form class="placement no-print" method="post" action=day.path("/place")>
            {identity(party, kind)}
            <select name="craft" aria-label=label>
                <option value="">{t!(lang, &format!("day-no-{}", kind.word()))}</option>
                {offered.map(option).collect_view()}
            </select>
            <button class="button">{t!(lang, "day-place")}</button>
        </form>
    }
    .into_any()
}
