//! What a confirmed booking sets in motion.

use chrono::{Days, NaiveDate};
use domain::booking::{Booking, BookingState};
use domain::calendar::TimeOfDay;
use domain::ledger::Payment;
use domain::money::Amount;

use super::seats::{self, Departure};
use super::store;
use crate::jobs::Job;
use crate::mail::{self, News};
use crate::{Actor, Result, Service, Work, payments};

/// On the day before the flight.
const REMINDER_AT: TimeOfDay = TimeOfDay::at(16, 0);

/// An unpaid booking's money has arrived. It gets its held seats, or free ones if the hold has
/// ended. With neither it is cancelled, and the caller refunds it.
pub(crate) async fn confirm_paid(
    work: &mut Work<'_>,
    before: &Booking,
    payment: &Payment,
) -> Result<Booking> {
    let pickup_time =
        work.catalog.pickup_time(&work.flight(before.flight_id)?, before.date, before.town_id);
    let in_time = work.now < work.catalog.settings.instant(before.date, pickup_time);
    let seated = in_time && seat(work, before).await?;
    // The guest may be at the bank a second time for the same booking.
    payments::abandon_pending(work, before.id).await?;

    let mut booking = Booking {
        pickup_time,
        total: payment.amount,
        tariff_total: payment.amount,
        ..before.clone()
    };
    if seated {
        confirm(work, before, &mut booking).await?;
    } else {
        (booking.state, booking.total) = (BookingState::Cancelled, Amount::ZERO);
        store::save(work, "paid-too-late", before, &booking).await?;
        mail::tell(work, &booking, News::PaidTooLate { refund: payment.amount }).await?;
    }
    Ok(booking)
}

async fn seat(work: &mut Work<'_>, booking: &Booking) -> Result<bool> {
    let departure = Departure::of(booking);
    if seats::sell_held(work, booking.id, departure).await? {
        return Ok(true);
    }
    seats::begin_attempt(work).await?;
    let claimed = async {
        let quote = seats::quote(work, departure, booking.passengers).await?;
        seats::claim(work, booking.id, departure, quote, None).await
    }
    .await;
    seats::end_attempt(work, claimed).await
}

/// For a booking that has its seats.
pub(super) async fn confirm(
    work: &mut Work<'_>,
    before: &Booking,
    booking: &mut Booking,
) -> Result<()> {
    (booking.state, booking.confirmed_at) = (BookingState::Confirmed, Some(work.now));
    store::save(work, "booking-confirmed", before, booking).await?;
    mail::tell(work, booking, News::Confirmed).await?;
    schedule_reminder(work, booking).await
}

pub(super) async fn schedule_reminder(work: &mut Work<'_>, booking: &Booking) -> Result<()> {
    let run_at = work.catalog.settings.instant(booking.date - Days::new(1), REMINDER_AT);
    // Any later, and the mail that the guest has just been sent does the job.
    if run_at > work.now {
        work.schedule(Job::Remind { booking_id: booking.id, date: booking.date }, run_at).await?;
    }
    Ok(())
}

pub(crate) async fn remind(service: &Service, booking_id: i64, date: NaiveDate) -> Result<()> {
    let mut work = service.begin(Actor::System).await?;
    let booking = crate::mornings::lock_caught_up(&mut work, booking_id).await?;
    // After an outage the morning itself may have come, and "tomorrow" would mislead.
    if booking.date == date && date > work.today() && booking.is_upcoming(&work.catalog, work.now) {
        let mark = sqlx::query!(
            "update bookings set reminded_for = date where id = $1 and reminded_for is distinct from date",
            booking_id
        );
        if mark.execute(work.db()).await?.rows_affected() == 1 {
            mail::tell(&mut work, &booking, News::Reminder).await?;
        }
    }
    work.commit().await
}
