//! The guest's own pages, behind their unguessable link.

pub mod cancel;
pub mod glance;
pub mod moving;
pub mod overview;
pub mod passengers;
pub mod receipt;

use domain::booking::Booking;
use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::Page;

/// A page under the booking's own, with a way back.
fn subpage(visit: &Visit, booking: &Booking, title: &str, path: &str, content: AnyView) -> AnyView {
    let back = view! { <p class="no-print"><a href=booking.path(visit.lang.code())>{t!(visit.lang, "trip-back")}</a></p> };
    Page::private(title, format!("/booking/{}{path}", booking.token))
        .around(visit, (content, back).into_any())
}

fn basics(visit: &Visit, booking: &Booking) -> Vec<(&'static str, String)> {
    let lang = visit.lang;
    vec![
        (t!(lang, "fact-reference"), booking.reference.clone()),
        (t!(lang, "field-date"), lang.date(booking.date)),
        (
            t!(lang, "field-flight"),
            visit.catalog.flight_name(booking.flight_id, lang.code()).into(),
        ),
        (t!(lang, "field-passengers"), booking.passengers.to_string()),
        (t!(lang, "field-full_name"), booking.guest.full_name.clone()),
    ]
}
