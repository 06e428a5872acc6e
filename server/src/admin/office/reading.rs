//! Reading the controls that several forms share. Problems are left on the form.

use app::pages::parts::Posted;
use domain::booking::Guest;
use domain::catalog::Catalog;
use domain::form::{Field, Form, clean};
use locale::{Lang, Message, find_country, message};
use service::bookings::Departure;
use service::bookings::desk::Tender;

const AGENCY_CHARS: usize = 120;

/// A parser for a `select`, from a function that looks its value up.
pub fn one_of<T>(find: impl FnOnce(&str) -> Option<T>) -> impl FnOnce(&str) -> Result<T, Message> {
    |text| find(text).ok_or(message!("problem-invalid"))
}

/// The departure and the party's size.
pub fn choice(posted: &mut Posted, catalog: &Catalog) -> Option<(Departure, i32)> {
    let date = posted.required("date", Posted::date);
    let flight = posted.required("flight", one_of(|code| catalog.flight_by_code(code)));
    let passengers = posted.required("passengers", Posted::number(1, 999));
    Some((Departure { date: date?, flight_id: flight?.id }, passengers?))
}

/// Only the name is required.
pub fn guest(posted: &mut Posted) -> Guest {
    let mut form = Form::default();
    for &field in Field::PERSONAL {
        let parse = |typed: &str| match clean(field, typed, &[], &find_country) {
            Ok(name) if name.is_empty() && field == Field::FullName => {
                Err(message!("problem-missing"))
            }
            cleaned => cleaned.map_err(|problem| Message::new(problem.key(Some(field)))),
        };
        match parse(posted.get(field.name())) {
            Ok(value) => form[field] = value,
            Err(problem) => posted.reject(field.name(), problem),
        }
    }
    form[Field::PickupHotel] = crate::guest::hotel_or_nothing(form[Field::PickupHotel].clone());
    Guest::from_cleaned(&form)
}

pub fn language(posted: &Posted) -> Lang {
    Lang::or_english(posted.get("language"))
}

pub fn agency(posted: &mut Posted) -> String {
    posted.optional("agency", Posted::line(AGENCY_CHARS)).unwrap_or_default()
}

pub fn tender(posted: &mut Posted) -> Option<Tender> {
    let find = |name: &str| match name {
        "cash" => Some(Tender::Cash),
        "transfer" => Some(Tender::Transfer),
        _ => None,
    };
    posted.required("tender", one_of(find))
}
