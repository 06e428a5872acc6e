//! The part of the guest's page that stays current.

use domain::trip::{BookingState, Trip};
use leptos::prelude::*;
use locale::{Lang, t};

use crate::pages::parts::flag::flag;

/// Names what the rest of the page was drawn for.
pub fn version(trip: &Trip) -> String {
    format!("{}-{}", trip.state.word(), trip.date)
}

/// `outdated_page` is the path to offer when the rest of the page no longer holds.
pub fn html(trip: &Trip, lang: Lang, outdated_page: Option<String>) -> String {
    view! {
        {outdated_page.map(|path| view! { <p class="notice warning"><a href=path>{t!(lang, "trip-changed")}</a></p> })}
        {(trip.state == BookingState::Confirmed).then(|| view! {
            <div class="glance">
                <p><span>{t!(lang, "fact-pickup")}</span><b id="pickup">{trip.pickup_time.to_string()}</b></p>
                <p><span>{t!(lang, "fact-sunrise")}</span><b>{trip.sunrise.to_string()}</b></p>
                <p><span>{t!(lang, "status-sector", sector = trip.sector.letter())}</span>{flag(trip.morning, lang)}</p>
            </div>
        })}
        {trip.stale.then(|| view! { <p class="notice warning">{t!(lang, "status-stale")}</p> })}
    }
    .to_html()
}
