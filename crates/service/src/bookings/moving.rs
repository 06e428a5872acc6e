//! Moving a booking to another morning.

use chrono::NaiveDate;
use domain::booking::{Attendance, Booking, BookingState};
use domain::ledger::{Payment, Purpose};
use domain::money::Amount;
use domain::season::Pricing;

use super::checkout::{Next, price_changed};
use super::seats::{self, Departure};
use super::{confirming, hoarding, store};
use crate::mail::{self, News};
use crate::mornings::{self, Answer};
use crate::payments::{self, Payer};
use crate::{Actor, Result, Service, Work, refuse};

/// The guest's own move, on the same flight. A dearer date is held until the difference is paid.
pub async fn by_guest(
    service: &Service,
    id: i64,
    date: NaiveDate,
    shown_difference: Amount,
    payer: Payer,
) -> Result<Next> {
    let mut work = service.begin(Actor::Guest).await?;
    let to = Departure { date, flight_id: store::lock(work.db(), id).await?.flight_id };
    hoarding::take_turn(&mut work, payer.address).await?;
    let before = lock_for_move(&mut work, id, to).await?;
    if before.state == BookingState::Confirmed && before.date == date {
        return Ok(Next::BookingPage);
    }
    if !before.guest_may_move(&work.catalog, work.now) {
        return Err(refuse!("refused-too-late-to-move"));
    }
    let same_move = |payment: &Payment| {
        (payment.purpose, payment.date, payment.amount) == (Purpose::Move, date, shown_difference)
    };
    if let Some(pending) = payments::pending(work.db(), id).await?.filter(same_move) {
        drop(work);
        return payments::resume(service, pending.id).await;
    }

    payments::abandon_pending(&mut work, id).await?;
    let quote = seats::quote(&mut work, to, before.passengers).await?;
    let difference = before.move_difference(quote.total);
    if difference != shown_difference {
        return Err(price_changed(
            &before,
            before.total + shown_difference,
            before.total + difference,
        ));
    }
    if difference > Amount::ZERO {
        hoarding::check(&mut work, payer.address, to, quote.seats).await?;
        let payment =
            payments::open(&mut work, &before, Purpose::Move, difference, date, &payer).await?;
        seats::claim(&mut work, id, to, quote, Some(payment.id)).await?;
        return payments::start(work, &before, &payment, payer).await;
    }

    seats::release_sold(&mut work, id).await?;
    seats::claim(&mut work, id, to, quote, None).await?;
    let booking = arrive(&mut work, &before, repriced(&before, date, difference)).await?;
    payments::refunds::return_surplus(&mut work, &booking, None).await?;
    work.commit().await?;
    Ok(Next::BookingPage)
}

/// The difference for a move has arrived. If the move can no longer be made the booking stays as
/// it is, and the caller refunds the payment.
pub(crate) async fn complete_paid(
    work: &mut Work<'_>,
    before: &Booking,
    payment: &Payment,
) -> Result<Booking> {
    let to = Departure { date: payment.date, flight_id: before.flight_id };
    if !before.is_upcoming(&work.catalog, work.now)
        || before.date == to.date
        || to.date <= work.today()
    {
        return Ok(before.clone());
    }
    seats::lock_tariffs(work, before.id, to).await?;
    seats::begin_attempt(work).await?;
    let reseated = async {
        // Another pending payment is a newer wish than this late one.
        if payments::pending(work.db(), before.id).await?.is_some() {
            return Err(refuse!("refused-tariff-changed"));
        }
        seats::release_sold(work, before.id).await?;
        if seats::sell_held(work, before.id, to).await? {
            return Ok(());
        }
        let quote = seats::quote(work, to, before.passengers).await?;
        if before.move_difference(quote.total) != payment.amount
            || !before.guest_may_move(&work.catalog, work.now)
        {
            return Err(refuse!("refused-tariff-changed"));
        }
        seats::claim(work, before.id, to, quote, None).await
    }
    .await;
    if !seats::end_attempt(work, reseated).await? {
        return Ok(before.clone());
    }
    arrive(work, before, repriced(before, to.date, payment.amount)).await
}

pub struct Change {
    pub to: Departure,
    pub passengers: i32,
    /// The agreed price. A surplus is refunded, and a shortfall becomes the balance due.
    pub total: Amount,
}

/// Staff can change the morning, the flight, the party's size and the price, past any cut-off.
pub async fn by_staff(
    service: &Service,
    actor: Actor,
    id: i64,
    Change { to, passengers, total }: Change,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let before = lock_for_move(&mut work, id, to).await?;
    if !matches!(before.state, BookingState::Confirmed | BookingState::Grounded) {
        return Err(refuse!("refused-not-active"));
    }
    let mut after =
        Booking { date: to.date, flight_id: to.flight_id, passengers, total, ..before.clone() };
    let stays = before.state == BookingState::Confirmed && to == Departure::of(&before);
    if stays && after == before {
        return Ok(());
    }
    payments::abandon_pending(&mut work, id).await?;
    let flight = work.flight(to.flight_id)?;
    if stays {
        work.catalog.offer(&flight, "en").check_party(passengers)?;
        if flight.pricing == Pricing::PerPerson {
            seats::resize_sold(&mut work, id, passengers).await?;
        }
    } else {
        seats::release_sold(&mut work, id).await?;
        let quote = seats::quote(&mut work, to, passengers).await?;
        seats::claim(&mut work, id, to, quote, None).await?;
        after.tariff_total = quote.total;
    }
    after.tariff_total =
        before.at_booked_fare(&flight, to.date, passengers).unwrap_or(after.tariff_total);
    sqlx::query!("delete from passengers where booking_id = $1 and position > $2", id, passengers)
        .execute(work.db())
        .await?;
    let booking = arrive(&mut work, &before, after).await?;
    payments::refunds::return_surplus(&mut work, &booking, None).await?;
    work.commit().await
}

/// Both mornings are locked before catching up, which would lock the old one out of turn.
async fn lock_for_move(work: &mut Work<'_>, id: i64, to: Departure) -> Result<Booking> {
    store::lock(work.db(), id).await?;
    seats::lock_tariffs(work, id, to).await?;
    mornings::lock_caught_up(work, id).await
}

fn repriced(booking: &Booking, date: NaiveDate, difference: Amount) -> Booking {
    Booking {
        date,
        total: booking.total + difference,
        tariff_total: booking.tariff_total + difference,
        ..booking.clone()
    }
}

/// Records a change whose seats have been taken, and tells the guest.
async fn arrive(work: &mut Work<'_>, before: &Booking, mut booking: Booking) -> Result<Booking> {
    booking.state = BookingState::Confirmed;
    let moved = Departure::of(before) != Departure::of(&booking);
    if moved {
        booking.pickup_time = work.catalog.pickup_time(
            &work.flight(booking.flight_id)?,
            booking.date,
            booking.town_id,
        );
        booking.attendance = Attendance::Expected;
        confirming::schedule_reminder(work, &booking).await?;
    }
    store::save(work, if moved { "booking-moved" } else { "booking-changed" }, before, &booking)
        .await?;
    mornings::record_answer(work, booking.id, Answer::Rebooked).await?;
    mail::tell(work, &booking, News::Changed).await?;
    Ok(booking)
}
