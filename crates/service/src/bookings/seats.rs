//! Taking and giving back seats. The check here is a courtesy: what stops two buyers from both
//! getting the last seat is the `seats_within_capacity` constraint.

use chrono::NaiveDate;
use domain::booking::Booking;
use domain::money::Amount;
use domain::season::{Fare, Quote, Unavailable, check_on_sale};
use sqlx::Executor;

use crate::{Actor, Error, Result, Work, refuse};

/// One flight on one morning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Departure {
    pub date: NaiveDate,
    pub flight_id: i64,
}

impl Departure {
    pub fn of(booking: &Booking) -> Self {
        Self { date: booking.date, flight_id: booking.flight_id }
    }
}

/// From the tariff's row. The evening cut-off binds guests only.
pub async fn quote(work: &mut Work<'_>, departure: Departure, passengers: i32) -> Result<Quote> {
    let opens_on = if work.actor == Actor::Guest {
        work.catalog.settings.opens_on(work.now)
    } else {
        work.today()
    };
    check_on_sale(departure.date, work.today(), opens_on)?;
    let flight = work.flight(departure.flight_id)?;
    let fare = sqlx::query!(
        r#"select price, seats - taken as "seats_left!" from tariffs
           where date = $1 and flight_id = $2 and not closed and outcome is null"#,
        departure.date,
        departure.flight_id,
    )
    .map(|row| Fare(Amount(row.price), row.seats_left))
    .fetch_optional(work.db())
    .await?;
    Ok(work.catalog.offer(&flight, "en").quote(fare.filter(|_| !flight.retired), passengers)?)
}

/// Takes the quoted seats, if the tariff still is what was quoted. This locks the morning for
/// every other buyer until the transaction ends, so it belongs just before the commit.
pub async fn claim(
    work: &mut Work<'_>,
    booking_id: i64,
    departure: Departure,
    quote: Quote,
    held_for: Option<i64>,
) -> Result<()> {
    let claimed = sqlx::query!(
        "insert into seat_claims (booking_id, date, flight_id, seats, held_for)
         select $1, date, flight_id, $4, $5 from tariffs
         where date = $2 and flight_id = $3 and price = $6 and not closed and outcome is null
         for no key update",
        booking_id,
        departure.date,
        departure.flight_id,
        quote.seats,
        held_for,
        quote.fare.price().0,
    )
    .execute(work.db())
    .await
    .map_err(full)?;
    if claimed.rows_affected() == 1 { Ok(()) } else { Err(refuse!("refused-tariff-changed")) }
}

/// A payment that finds no seat goes on to be refunded in the same transaction, so its try for
/// seats goes between this and `end_attempt`.
pub async fn begin_attempt(work: &mut Work<'_>) -> Result<()> {
    work.db().execute("savepoint seating").await?;
    Ok(())
}

/// Undoes an attempt that was refused, and says whether it stands.
pub async fn end_attempt(work: &mut Work<'_>, attempt: Result<()>) -> Result<bool> {
    if let Err(Error::Refused(_)) = attempt {
        work.db().execute("rollback to savepoint seating").await?;
        return Ok(false);
    }
    attempt.map(|()| true)
}

/// Turns the booking's held seats on this departure into sold ones. False if the hold is gone or
/// the morning has been cancelled.
pub async fn sell_held(work: &mut Work<'_>, booking_id: i64, departure: Departure) -> Result<bool> {
    let sold = sqlx::query!(
        "update seat_claims set held_for = null where booking_id = $1 and held_for is not null and (date, flight_id) = (
             select date, flight_id from tariffs where date = $2 and flight_id = $3 and outcome is null for no key update)",
        booking_id,
        departure.date,
        departure.flight_id,
    );
    Ok(sold.execute(work.db()).await?.rows_affected() == 1)
}

/// For a party that grows or shrinks on the same departure, even one that is closed for sale.
pub async fn resize_sold(work: &mut Work<'_>, booking_id: i64, seats: i32) -> Result<()> {
    let resize = sqlx::query!(
        "update seat_claims set seats = $2 where booking_id = $1 and held_for is null",
        booking_id,
        seats
    );
    resize.execute(work.db()).await.map_err(full)?;
    Ok(())
}

pub async fn release_sold(work: &mut Work<'_>, booking_id: i64) -> Result<()> {
    sqlx::query!("delete from seat_claims where booking_id = $1 and held_for is null", booking_id)
        .execute(work.db())
        .await?;
    Ok(())
}

pub async fn release_held(work: &mut Work<'_>, payment_id: i64) -> Result<()> {
    sqlx::query!("delete from seat_claims where held_for = $1", payment_id)
        .execute(work.db())
        .await?;
    Ok(())
}

/// Locks every tariff that the booking has seats on, and `also`, in the one agreed order. Without
/// it two guests swapping dates would deadlock.
pub async fn lock_tariffs(work: &mut Work<'_>, booking_id: i64, also: Departure) -> Result<()> {
    sqlx::query!(
        "select date from tariffs
         where (date, flight_id) in (select date, flight_id from seat_claims where booking_id = $1 union select $2, $3)
         order by date, flight_id for no key update",
        booking_id,
        also.date,
        also.flight_id,
    )
    .fetch_all(work.db())
    .await?;
    Ok(())
}

fn full(error: sqlx::Error) -> Error {
    match Error::from(error) {
        error if error.constraint() == Some("seats_within_capacity") => {
            Unavailable::NotEnoughSeats { left: 0 }.into()
        }
        error => error,
    }
}
