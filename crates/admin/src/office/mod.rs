//! The home page, and everything about bookings.

pub mod booking;
pub mod desk;
pub mod editing;
pub mod export;
mod fields;
pub mod home;
mod ledger;
pub mod list;
mod mail;
pub mod money;
pub mod moving;
mod words;

use app::pages::parts::Posted;
use domain::booking::Booking;
use leptos::prelude::*;
use locale::t;
pub use words::{CHANNELS, STATES, code};

use crate::{Screen, ui};

pub fn path(booking_id: i64) -> String {
    format!("/admin/bookings/{booking_id}")
}

/// One of the three pages that are about no single booking.
fn section(screen: &Screen, title: &'static str, content: impl IntoView + 'static) -> AnyView {
    let lang = screen.lang();
    let links = [
        ("/admin/bookings", t!(lang, "office-search")),
        ("/admin/bookings/new", t!(lang, "office-new")),
        ("/admin/bookings/export", t!(lang, "office-export")),
    ];
    screen.page(title, (ui::tabs(&screen.path, &links), content.into_view().into_any()))
}

/// A page that changes a booking: it says which, and leads back to it.
fn subpage(
    screen: &Screen,
    booking: &Booking,
    title: &'static str,
    posted: &Posted,
    content: impl IntoView + 'static,
) -> AnyView {
    let name = format!("{} · {}", booking.reference, booking.guest.full_name);
    let flight = format!(" · {} · {}", screen.lang().date(booking.date), party(screen, booking));
    let about = view! { <p>{ui::link(path(booking.id), name)}{flight}</p> };
    screen.page(title, (about, posted.refusal(screen.lang()), content.into_view().into_any()))
}

fn party(screen: &Screen, booking: &Booking) -> String {
    let flight = screen.flight_name(booking.flight_id);
    t!(screen.lang(), "book-party", flight = flight, count = booking.passengers)
}

/// Posts back to the page that it is on.
fn form(screen: &Screen, button: &'static str, controls: impl IntoView + 'static) -> AnyView {
    view! {
        <form id="change" class="card office-form" method="post" action=screen.path.clone() novalidate>
            {controls}
            <button class="button primary">{button}</button>
        </form>
    }
    .into_any()
}

fn button_link(href: String, label: &'static str) -> AnyView {
    view! { <a class="button" href=href>{label}</a> }.into_any()
}

fn side_by_side(controls: Vec<AnyView>) -> AnyView {
    view! { <div class="details">{controls}</div> }.into_any()
}

fn aside(text: impl Into<String>) -> AnyView {
    view! { <p class="quiet">{text.into()}</p> }.into_any()
}
