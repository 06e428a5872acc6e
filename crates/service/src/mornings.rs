//! Cancelling a morning.
//!
//! One short transaction closes the departures and queues a job for each booking on them. Each
//! guest is then dealt with alone, so a crash or a failure half-way loses nobody.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use domain::booking::{Booking, BookingState};
use serde_json::json;

use crate::bookings::seats::{self, Departure};
use crate::bookings::{cancelling, store};
use crate::jobs::Job;
use crate::mail::{self, News};
use crate::{Actor, Result, Service, Work, payments, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "grounding_answer", rename_all = "snake_case")]
pub enum Answer {
    Rebooked,
    Refunded,
}

/// Flights that are already cancelled or flown are passed over, so a second click does nothing.
pub async fn cancel(
    service: &Service,
    actor: Actor,
    date: NaiveDate,
    flight_ids: &[i64],
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    // Yesterday is allowed, for a morning that nobody had time to record.
    if date < work.today() - TimeDelta::days(1) {
        return Err(refuse!("unavailable-past"));
    }
    let cancelled = sqlx::query_scalar!(
        "update tariffs set outcome = 'cancelled' where date = $1 and flight_id in (
             select flight_id from tariffs where date = $1 and flight_id = any ($2) and outcome is null
             order by flight_id for no key update)
         returning flight_id",
        date,
        flight_ids,
    )
    .fetch_all(work.db())
    .await?;
    if cancelled.is_empty() {
        return Ok(());
    }
    // Read under the tariffs' locks, so no hold or confirmation can slip in behind it.
    let affected = sqlx::query_scalar!(
        "select distinct booking_id from seat_claims where date = $1 and flight_id = any ($2)",
        date,
        &cancelled
    );
    for booking_id in affected.fetch_all(work.db()).await? {
        work.enqueue(Job::Ground { booking_id }).await?;
    }
    let flights: Vec<String> =
        cancelled.iter().filter_map(|id| Some(work.catalog.flight(*id)?.code.clone())).collect();
    work.audit("morning-cancelled", None, (), json!({"date": date, "flights": flights})).await?;
    work.commit().await
}

pub(crate) async fn ground(service: &Service, booking_id: i64) -> Result<()> {
    let mut work = service.begin(Actor::System).await?;
    lock_caught_up(&mut work, booking_id).await?;
    work.commit().await
}

/// Locks a booking and first applies any cancellation that its job has not reached, so that nobody
/// is charged a fee, or reminded of a pickup, for a morning that is already off.
pub(crate) async fn lock_caught_up(work: &mut Work<'_>, booking_id: i64) -> Result<Booking> {
    let before = store::lock(work.db(), booking_id).await?;
    let holds = sqlx::query_scalar!(
        "select held_for from seat_claims join tariffs using (date, flight_id) where booking_id = $1 and outcome = 'cancelled'",
        booking_id
    )
    .fetch_all(work.db())
    .await?;
    if holds.is_empty() {
        return Ok(before);
    }
    seats::lock_tariffs(work, booking_id, Departure::of(&before)).await?;
    payments::abandon_pending(work, booking_id).await?;
    if !holds.contains(&None) {
        return Ok(before);
    }

    seats::release_sold(work, booking_id).await?;
    let booking = Booking { state: BookingState::Grounded, ..before.clone() };
    let actor = std::mem::replace(&mut work.actor, Actor::System);
    store::save(work, "booking-grounded", &before, &booking).await?;
    work.actor = actor;
    let refund_at = work.now + TimeDelta::hours(work.catalog.settings.answer_within_hours.into());
    let grounding_id = sqlx::query_scalar!(
        "insert into groundings (booking_id, flight_id, date, refund_at) values ($1, $2, $3, $4) returning id",
        booking_id,
        booking.flight_id,
        booking.date,
        refund_at,
    )
    .fetch_one(work.db())
    .await?;
    work.schedule(Job::RefundUnanswered { grounding_id }, refund_at).await?;
    mail::tell(work, &booking, News::Grounded { refund_at }).await?;
    Ok(booking)
}

/// Does nothing unless the booking is waiting for an answer.
pub(crate) async fn record_answer(
    work: &mut Work<'_>,
    booking_id: i64,
    answer: Answer,
) -> Result<()> {
    sqlx::query!("update groundings set answer = $2, answered_at = $3 where booking_id = $1 and answer is null", booking_id, answer as _, work.now)
        .execute(work.db())
        .await?;
    Ok(())
}

/// When a grounded booking will be refunded if its guest says nothing.
pub async fn refund_at(service: &Service, booking_id: i64) -> Result<Option<DateTime<Utc>>> {
    let query = sqlx::query_scalar!(
        "select refund_at from groundings where booking_id = $1 and answer is null",
        booking_id
    );
    Ok(query.fetch_optional(&service.db).await?)
}

pub(crate) async fn refund_unanswered(service: &Service, grounding_id: i64) -> Result<()> {
    let mut work = service.begin(Actor::System).await?;
    let booking_id =
        sqlx::query_scalar!("select booking_id from groundings where id = $1", grounding_id)
            .fetch_one(work.db())
            .await?;
    let booking = store::lock(work.db(), booking_id).await?;
    // This grounding's own answer: the guest may have rebooked and been grounded again since.
    let unanswered =
        sqlx::query!("select id from groundings where id = $1 and answer is null", grounding_id);
    if unanswered.fetch_optional(work.db()).await?.is_some() {
        let paid = payments::ledger(work.db(), booking_id).await?.paid();
        cancelling::cancel(&mut work, &booking, paid).await?;
    }
    work.commit().await
}
