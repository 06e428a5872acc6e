//! The forms for a guest's and the passengers' details.

use app::pages::parts::Posted;
use app::pages::trip::passengers::fieldsets;
use domain::booking::Booking;
use leptos::prelude::*;
use locale::t;

use super::{aside, fields, form, subpage};
use crate::Screen;

/// The hidden field that says what `name` held when the form was shown.
pub fn shown(name: &str) -> String {
    format!("shown-{name}")
}

fn as_shown(stored: &Posted) -> AnyView {
    let input = |(name, value): &(String, String)| {
        view! { <input type="hidden" name=shown(name) value=value.clone() /> }
    };
    stored.pairs().iter().map(input).collect_view().into_any()
}

pub fn details(screen: Screen, posted: Posted, booking: Booking, stored: Posted) -> AnyView {
    let lang = screen.lang();
    let towns = screen.catalog().towns.iter().map(|town| (town.id.to_string(), town.name.as_str()));
    let pickup = vec![
        posted
            .control(lang, "town", t!(lang, "office-town"))
            .select([(String::new(), "")].into_iter().chain(towns)),
        posted.control(lang, "pickup_time", t!(lang, "fact-pickup")).required().input("time"),
    ];
    let controls = (
        fields::guest(&screen, &posted, pickup),
        as_shown(&stored),
        aside(t!(lang, "office-edit-note")),
    );
    let form = form(&screen, t!(lang, "trip-save"), controls);
    subpage(&screen, &booking, t!(lang, "office-edit"), &posted, form)
}

pub fn passengers(screen: Screen, posted: Posted, booking: Booking, stored: Posted) -> AnyView {
    let lang = screen.lang();
    let controls = (fieldsets(&posted, booking.passengers, lang), as_shown(&stored));
    let form = form(&screen, t!(lang, "trip-save"), controls);
    subpage(&screen, &booking, t!(lang, "passengers-title"), &posted, form)
}
