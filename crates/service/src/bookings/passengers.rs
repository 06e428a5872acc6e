//! Each passenger's details, for the manifest.

use domain::booking::{Booking, BookingState};
use domain::passenger::Passenger;
use serde_json::json;
use sqlx::PgExecutor;

use super::store;
use crate::{Actor, Result, Service, refuse};

/// For each booking, one entry per seat: blank where nothing has been given.
pub async fn of_many(db: impl PgExecutor<'_>, bookings: &[Booking]) -> Result<Vec<Vec<Passenger>>> {
    let ids: Vec<i64> = bookings.iter().map(|booking| booking.id).collect();
    let rows = sqlx::query!(
        r#"select place as "place!", position, full_name, nationality, born_on, passport, weight_kg
           from unnest($1::bigint[]) with ordinality wanted (booking_id, place) join passengers using (booking_id)"#,
        &ids
    );
    let mut parties: Vec<Vec<Passenger>> = bookings
        .iter()
        .map(|booking| vec![Passenger::default(); booking.passengers as usize])
        .collect();
    for row in rows.fetch_all(db).await? {
        if let Some(seat) = parties[row.place as usize - 1].get_mut(row.position as usize - 1) {
            let (full_name, nationality, passport) = (row.full_name, row.nationality, row.passport);
            *seat = Passenger {
                full_name,
                nationality,
                born_on: row.born_on,
                passport,
                weight_kg: row.weight_kg,
            };
        }
    }
    Ok(parties)
}

pub async fn of(db: impl PgExecutor<'_>, booking: &Booking) -> Result<Vec<Passenger>> {
    Ok(of_many(db, std::slice::from_ref(booking)).await?.pop().unwrap_or_default())
}

pub async fn save(
    service: &Service,
    actor: Actor,
    booking_id: i64,
    passengers: &[Passenger],
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let booking = store::lock(work.db(), booking_id).await?;
    let open = booking.state == BookingState::Grounded
        || booking.state == BookingState::Confirmed && booking.date >= work.today();
    if !open {
        return Err(refuse!("refused-not-active"));
    }
    let before = of(work.db(), &booking).await?;
    sqlx::query!("delete from passengers where booking_id = $1", booking_id)
        .execute(work.db())
        .await?;
    for (position, passenger) in (1..=booking.passengers).zip(passengers) {
        sqlx::query!(
            "insert into passengers (booking_id, position, full_name, nationality, born_on, passport, weight_kg)
             values ($1, $2, $3, $4, $5, $6, $7)",
            booking_id,
            position,
            passenger.full_name,
            passenger.nationality,
            passenger.born_on,
            passenger.passport,
            passenger.weight_kg,
        )
        .execute(work.db())
        .await?;
    }
    // Counts only: the audit log outlives the details, and more roles can read it.
    let complete = |party: &[Passenger]| json!({"complete": party.iter().filter(|passenger| passenger.is_complete()).count()});
    work.audit("passengers-saved", Some(booking_id), complete(&before), complete(passengers))
        .await?;
    work.commit().await
}
