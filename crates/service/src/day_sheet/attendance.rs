//! Who came, and which flights flew.

use std::collections::HashSet;

use chrono::NaiveDate;
use domain::booking::{Attendance, Booking, BookingState};
use serde_json::json;

use super::sheet::{self, Outcome};
use crate::bookings::store;
use crate::{Actor, Result, Service, Work, mornings, refuse};

/// Once the flight has flown, anyone who is not a no-show flew.
pub async fn record(
    service: &Service,
    actor: Actor,
    date: NaiveDate,
    booking_id: i64,
    attendance: Attendance,
) -> Result<()> {
    let mut work = begin_on(service, actor, date).await?;
    let before = mornings::lock_caught_up(&mut work, booking_id).await?;
    if before.state != BookingState::Confirmed || before.date != date {
        return Err(refuse!("day-refused-not-on-sheet"));
    }
    let has_flown = lock_outcome(&mut work, date, before.flight_id).await? == Some(Outcome::Flown);
    let attendance = match attendance {
        Attendance::NoShow => Attendance::NoShow,
        _ if has_flown => Attendance::Flown,
        attendance => attendance,
    };
    change(&mut work, "attendance-recorded", &before, attendance).await?;
    work.commit().await
}

/// Marks a departure as flown, with everyone on it but the no-shows, or takes that back.
pub async fn set_flown(
    service: &Service,
    actor: Actor,
    date: NaiveDate,
    flight_id: i64,
    flown: bool,
) -> Result<()> {
    let mut work = begin_on(service, actor, date).await?;
    let ids = sheet::lock_bookings(work.db(), date).await?;
    let outcome = flown.then_some(Outcome::Flown);
    match lock_outcome(&mut work, date, flight_id).await? {
        Some(Outcome::Cancelled) => return Err(refuse!("day-refused-cancelled")),
        same if same == outcome => return Ok(()),
        _ => {}
    }
    sqlx::query!(
        "update tariffs set outcome = $3 where date = $1 and flight_id = $2",
        date,
        flight_id,
        outcome as _
    )
    .execute(work.db())
    .await?;

    let checked_in = last_checked_in(&mut work, &ids).await?;
    for booking in store::by_ids(work.db(), &ids).await? {
        let attendance = match booking.attendance {
            _ if booking.flight_id != flight_id => continue,
            Attendance::NoShow => continue,
            _ if flown => Attendance::Flown,
            _ if checked_in.contains(&booking.id) => Attendance::CheckedIn,
            _ => Attendance::Expected,
        };
        let action = if flown { "booking-flown" } else { "attendance-recorded" };
        change(&mut work, action, &booking, attendance).await?;
    }
    let departure = json!({"date": date, "flight": work.flight(flight_id)?.code});
    work.audit(if flown { "flight-flown" } else { "flight-not-flown" }, None, (), departure)
        .await?;
    work.commit().await
}

async fn begin_on(service: &Service, actor: Actor, date: NaiveDate) -> Result<Work<'_>> {
    let work = service.begin(actor).await?;
    if date > work.today() { Err(refuse!("day-refused-future")) } else { Ok(work) }
}

async fn lock_outcome(
    work: &mut Work<'_>,
    date: NaiveDate,
    flight_id: i64,
) -> Result<Option<Outcome>> {
    let query = sqlx::query_scalar!(
        r#"select outcome as "outcome: Outcome" from tariffs where date = $1 and flight_id = $2 for no key update"#,
        date,
        flight_id
    );
    Ok(query.fetch_one(work.db()).await?)
}

/// Those who had checked in when they were last marked as flown, so that undoing it loses nothing.
async fn last_checked_in(work: &mut Work<'_>, ids: &[i64]) -> Result<HashSet<i64>> {
    let query = sqlx::query_scalar!(
        r#"select booking_id as "booking_id!" from (
               select distinct on (booking_id) booking_id, before from audit
               where booking_id = any ($1) and action = 'booking-flown' order by booking_id, id desc) latest
           where before ->> 'attendance' = 'checked_in'"#,
        ids
    );
    Ok(query.fetch_all(work.db()).await?.into_iter().collect())
}

async fn change(
    work: &mut Work<'_>,
    action: &str,
    before: &Booking,
    attendance: Attendance,
) -> Result<()> {
    if attendance == before.attendance {
        return Ok(());
    }
    store::save(work, action, before, &Booking { attendance, ..before.clone() }).await
}
