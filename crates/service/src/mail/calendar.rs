use chrono::{DateTime, TimeDelta, Utc};
use domain::booking::Booking;
use domain::catalog::Catalog;
use icalendar::{Calendar, Component, Event, EventLike};
use locale::{Lang, t};

/// The ride back, after landing.
const RETURN: TimeDelta = TimeDelta::minutes(60);

/// From pickup to drop-off. A later file for the same booking replaces the earlier event.
/// It leaves out the guest's link, because calendars get shared.
pub fn calendar_file(
    booking: &Booking,
    catalog: &Catalog,
    lang: Lang,
    now: DateTime<Utc>,
) -> String {
    let settings = &catalog.settings;
    let pickup = settings.instant(booking.date, booking.pickup_time);
    let landing = catalog
        .flight(booking.flight_id)
        .map(|flight| catalog.take_off(flight, booking.date).plus(flight.duration_minutes));
    let event = Event::new()
        .uid(&format!("{}@daybreak", booking.reference))
        .sequence((now - booking.created_at).num_seconds().try_into().unwrap_or(0))
        .timestamp(now)
        .summary(&format!(
            "{} · {}",
            catalog.flight_name(booking.flight_id, lang.code()),
            settings.display_name()
        ))
        .description(&format!(
            "{}: {}\n{}: {}",
            t!(lang, "fact-reference"),
            booking.reference,
            t!(lang, "fact-pickup"),
            booking.pickup_time
        ))
        .location(&booking.guest.pickup_hotel)
        .starts(pickup)
        .ends(
            landing.map_or(pickup, |landing| settings.instant(booking.date, landing).max(pickup))
                + RETURN,
        )
        .done();
    Calendar::new().push(event).done().to_string()
}
