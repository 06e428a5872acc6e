//! Reading and writing a booking's row.

use chrono::{NaiveDate, NaiveTime};
use domain::booking::{Attendance, Booking, BookingState, Channel, Guest};
use domain::catalog::Flight;
use domain::money::{Amount, Currency};
use domain::terms::Cancellation;
use locale::Lang;
use serde_json::{Value, json};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use crate::{Error, Result, Service, Work, token};

/// A checked query for bookings, from its `from` clause on. One row has queries of its own, because
/// Postgres plans a query with an array parameter afresh on every run.
macro_rules! select_bookings {
    ($from:literal, $argument:expr) => {
        sqlx::query!(
            r#"select id as "id!", reference, token, state as "state: BookingState", channel as "channel: Channel",
                      agency, language, flight_id, date, passengers, full_name, email, phone, country, pickup_hotel,
                      special_requests, town_id, pickup_time, currency as "currency: Currency", total, tariff_total,
                      cancellation as "cancellation: Json<Cancellation>", attendance as "attendance: Attendance",
                      created_at, confirmed_at "# + $from,
            $argument
        )
        .map(|row| Booking {
            id: row.id,
            reference: row.reference,
            token: row.token,
            state: row.state,
            channel: row.channel,
            agency: row.agency,
            language: row.language,
            flight_id: row.flight_id,
            date: row.date,
            passengers: row.passengers,
            guest: Guest {
                full_name: row.full_name,
                email: row.email,
                phone: row.phone,
                country: row.country,
                pickup_hotel: row.pickup_hotel,
                special_requests: row.special_requests,
            },
            town_id: row.town_id,
            pickup_time: row.pickup_time.into(),
            currency: row.currency,
            total: Amount(row.total),
            tariff_total: Amount(row.tariff_total),
            cancellation: row.cancellation.0,
            attendance: row.attendance,
            created_at: row.created_at,
            confirmed_at: row.confirmed_at,
        })
    };
}

/// In the order of `ids`.
pub async fn by_ids(db: impl PgExecutor<'_>, ids: &[i64]) -> Result<Vec<Booking>> {
    let query = select_bookings!(
        "from unnest($1::bigint[]) with ordinality wanted (id, place) join bookings using (id) order by place",
        ids
    );
    Ok(query.fetch_all(db).await?)
}

pub async fn by_id(db: impl PgExecutor<'_>, id: i64) -> Result<Booking> {
    Ok(select_bookings!("from bookings where id = $1", id).fetch_one(db).await?)
}

pub async fn by_token(service: &Service, token: &str) -> Result<Booking> {
    if !token::is_well_formed(token) {
        return Err(Error::NotFound);
    }
    Ok(select_bookings!("from bookings where token = $1", token).fetch_one(&service.db).await?)
}

/// Whoever changes a booking, its payments, its refunds or its seats takes this lock first.
pub(crate) async fn lock(db: &mut PgConnection, id: i64) -> Result<Booking> {
    Ok(select_bookings!("from bookings where id = $1 for no key update", id).fetch_one(db).await?)
}

/// Who flies, on what and when.
pub struct Party {
    pub flight_id: i64,
    pub date: NaiveDate,
    pub passengers: i32,
    pub guest: Guest,
    pub lang: Lang,
}

/// Unpaid, and with no seats yet. None if a booking already has this token.
pub(crate) async fn insert(
    work: &mut Work<'_>,
    token: &str,
    party: &Party,
    flight: &Flight,
    total: Amount,
) -> Result<Option<i64>> {
    let (catalog, guest) = (work.catalog.clone(), &party.guest);
    let town_id = catalog.town_of(&guest.pickup_hotel).map(|town| town.id);
    let query = sqlx::query_scalar!(
        "insert into bookings (reference, token, language, flight_id, date, passengers, full_name, email, phone, country,
             pickup_hotel, special_requests, town_id, pickup_time, currency, total, tariff_total, cancellation, created_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $16, $17, $18)
         on conflict (token) do nothing returning id",
        token::booking_reference(),
        token,
        party.lang.code(),
        flight.id,
        party.date,
        party.passengers,
        guest.full_name,
        guest.email,
        guest.phone,
        guest.country,
        guest.pickup_hotel,
        guest.special_requests,
        town_id,
        NaiveTime::from(catalog.pickup_time(flight, party.date, town_id)),
        catalog.settings.currency as _,
        total.0,
        Json(&catalog.settings.terms.cancellation) as _,
        work.now,
    );
    Ok(query.fetch_optional(work.db()).await?)
}

/// Writes `after`, and puts what differs from `before` on the booking's timeline.
pub(crate) async fn save(
    work: &mut Work<'_>,
    action: &str,
    before: &Booking,
    after: &Booking,
) -> Result<()> {
    let guest = &after.guest;
    sqlx::query!(
        "update bookings set state = $2, channel = $3, agency = $4, language = $5, flight_id = $6, date = $7, passengers = $8,
             full_name = $9, email = $10, phone = $11, country = $12, pickup_hotel = $13, special_requests = $14, town_id = $15,
             pickup_time = $16, total = $17, tariff_total = $18, attendance = $19, confirmed_at = $20
         where id = $1",
        after.id,
        after.state as _,
        after.channel as _,
        after.agency,
        after.language,
        after.flight_id,
        after.date,
        after.passengers,
        guest.full_name,
        guest.email,
        guest.phone,
        guest.country,
        guest.pickup_hotel,
        guest.special_requests,
        after.town_id,
        NaiveTime::from(after.pickup_time),
        after.total.0,
        after.tariff_total.0,
        after.attendance as _,
        after.confirmed_at,
    )
    .execute(work.db())
    .await?;
    let (old, new) = (as_audited(work, before), as_audited(work, after));
    work.audit(action, Some(after.id), old, new).await
}

fn as_audited(work: &Work, booking: &Booking) -> Value {
    let mut fields = json!(booking.guest);
    for (name, value) in [
        ("state", json!(booking.state)),
        ("agency", json!(booking.agency)),
        ("language", json!(booking.language)),
        ("flight", json!(work.catalog.flight(booking.flight_id).map(|flight| &flight.code))),
        ("date", json!(booking.date)),
        ("passengers", json!(booking.passengers)),
        (
            "town",
            json!(booking.town_id.and_then(|id| work.catalog.town(id)).map(|town| &town.name)),
        ),
        ("pickup_time", json!(booking.pickup_time.to_string())),
        ("total", json!(booking.total.to_string())),
        ("attendance", json!(booking.attendance)),
    ] {
        fields[name] = value;
    }
    fields
}
