//! Controls that several forms share.

use app::pages::parts::{Control, Posted, country_options, hotel_list};
use domain::form::Field;
use leptos::prelude::*;
use locale::{Lang, t};

use super::side_by_side;
use crate::Screen;

fn control(lang: Lang, posted: &Posted, field: Field) -> Control {
    let label = t!(lang, &format!("field-{}", field.name()));
    // The browser would offer the member of staff's own details.
    posted.control(lang, field.name(), label).autocomplete("off")
}

/// Date, flight and party. `booked` is offered even if it has been retired.
pub fn choice(screen: &Screen, posted: &Posted, booked: Option<i64>) -> AnyView {
    let control = |field: Field| control(screen.lang(), posted, field).required();
    let flights = screen.catalog().flights.iter();
    let offered = flights.filter(|flight| !flight.retired || Some(flight.id) == booked);
    side_by_side(vec![
        control(Field::Date).input("date"),
        control(Field::Flight)
            .select(offered.map(|flight| (&flight.code, screen.flight_name(flight.id)))),
        control(Field::Passengers).inputmode("numeric").input("text"),
    ])
}

/// `more` goes before the special requests.
pub fn guest(screen: &Screen, posted: &Posted, more: Vec<AnyView>) -> AnyView {
    let lang = screen.lang();
    let control = |field: Field| control(lang, posted, field);
    let language = posted.control(lang, "language", t!(lang, "office-language"));
    let mut controls = vec![
        control(Field::FullName).required().input("text"),
        control(Field::Phone).input("tel"),
        control(Field::Email).input("email"),
        control(Field::Country).select(country_options(lang)),
        language.select(Lang::all().map(|lang| (lang.code(), lang.name()))),
        posted.control(lang, "agency", t!(lang, "office-channel-agency")).input("text"),
        control(Field::PickupHotel).suggestions("hotels").input("text"),
    ];
    controls.extend(more);
    controls
        .extend([control(Field::SpecialRequests).textarea(2), hotel_list(screen.catalog(), lang)]);
    side_by_side(controls)
}

pub fn amount(lang: Lang, posted: &Posted, name: &str, label: &'static str) -> Control {
    posted.control(lang, name, label).inputmode("decimal").autocomplete("off")
}

pub fn tender(lang: Lang, posted: &Posted) -> AnyView {
    let tenders = [("cash", t!(lang, "receipt-cash")), ("transfer", t!(lang, "receipt-transfer"))];
    posted.control(lang, "tender", t!(lang, "office-method")).select(tenders)
}
