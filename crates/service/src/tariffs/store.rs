//! The tariffs table, read and written a set at a time.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::money::Amount;
use sqlx::{PgConnection, PgPool};

use super::{Day, Days, Outcome, Step, Tariff};
use crate::bookings::Departure;
use crate::{Result, Work, refuse};

struct Row {
    date: NaiveDate,
    flight_id: i64,
    price: Amount,
    seats: i32,
    closed: bool,
    taken: i32,
    outcome: Option<Outcome>,
}

fn days(rows: Vec<Row>) -> Days {
    let day = |Row { date, flight_id, price, seats, closed, taken, outcome }| {
        (
            Departure { date, flight_id },
            Day { tariff: Tariff { price, seats, closed }, taken, outcome },
        )
    };
    rows.into_iter().map(day).collect()
}

fn columns(departures: impl IntoIterator<Item = Departure>) -> (Vec<NaiveDate>, Vec<i64>) {
    departures.into_iter().map(|departure| (departure.date, departure.flight_id)).unzip()
}

/// Of every flight, with both ends included.
pub async fn between(db: &PgPool, from: NaiveDate, to: NaiveDate) -> Result<Days> {
    let query = sqlx::query_as!(
        Row,
        r#"select date, flight_id, price, seats, closed, taken, outcome as "outcome: _"
           from tariffs where date between $1 and $2"#,
        from,
        to,
    );
    Ok(days(query.fetch_all(db).await?))
}

/// These departures, and whatever lies between them.
pub(super) async fn around(db: &PgPool, departures: Vec<Departure>) -> Result<Days> {
    let (dates, _) = columns(departures);
    match dates.iter().min().zip(dates.iter().max()) {
        Some((from, to)) => between(db, *from, *to).await,
        None => Ok(Days::new()),
    }
}

pub(super) async fn all(db: &PgPool) -> Result<Days> {
    let period = sqlx::query!("select min(date), max(date) from tariffs").fetch_one(db).await?;
    between(db, period.min.unwrap_or_default(), period.max.unwrap_or_default()).await
}

/// By flight.
pub(super) async fn median_prices(db: &mut PgConnection) -> Result<BTreeMap<i64, Amount>> {
    let query = sqlx::query!(
        r#"select flight_id, percentile_disc(0.5) within group (order by price) as "median!"
           from tariffs join flights on id = flight_id where date >= coalesce(priced_from, date) group by flight_id"#
    );
    Ok(query
        .map(|row| (row.flight_id, Amount(row.median)))
        .fetch_all(db)
        .await?
        .into_iter()
        .collect())
}

/// Refuses to copy a price that was in another currency, or for a seat in place of a basket.
pub(super) async fn check_copyable(
    db: &PgPool,
    originals: impl Iterator<Item = Departure>,
) -> Result<()> {
    let (dates, flight_ids) = columns(originals);
    let query = sqlx::query_scalar!(
        "select max(priced_from) from unnest($1::date[], $2::bigint[]) original (date, id)
         join flights using (id) where date < priced_from",
        &dates,
        &flight_ids,
    );
    query
        .fetch_one(db)
        .await?
        .map_or(Ok(()), |date| Err(crate::refuse!("tariffs-refused-old-prices", date = date)))
}

/// Editors take turns, because a row that does not exist yet cannot be locked. Guests wait only
/// for the rows.
pub(super) async fn lock(work: &mut Work<'_>, departures: Vec<Departure>) -> Result<Days> {
    sqlx::query!("select from pg_advisory_xact_lock(hashtextextended('tariff editors', 0))")
        .execute(work.db())
        .await?;
    let (dates, flight_ids) = columns(departures);
    let query = sqlx::query_as!(
        Row,
        r#"select date, flight_id, price, seats, closed, taken, outcome as "outcome: _" from tariffs
           where (date, flight_id) in (select * from unnest($1::date[], $2::bigint[]))
           order by date, flight_id for no key update"#,
        &dates,
        &flight_ids,
    );
    Ok(days(query.fetch_all(work.db()).await?))
}

/// After `lock`, and a check of the steps against what it found.
pub(super) async fn write(work: &mut Work<'_>, steps: &[Step]) -> Result<()> {
    let (dates, flight_ids) = columns(steps.iter().map(|step| step.departure));
    let afters = || steps.iter().map(|step| step.after);
    let prices: Vec<_> = afters().map(|after| Some(after?.price.0)).collect();
    let seats: Vec<_> = afters().map(|after| Some(after?.seats)).collect();
    let closed: Vec<_> = afters().map(|after| Some(after?.closed)).collect();
    let is_new: Vec<_> = steps.iter().map(|step| step.before.is_none()).collect();
    let written = sqlx::query_scalar!(
        r#"with step (date, flight_id, price, seats, closed, is_new) as (
               select * from unnest($1::date[], $2::bigint[], $3::bigint[], $4::int[], $5::bool[], $6::bool[])
           ), added as (
               insert into tariffs (date, flight_id, price, seats, closed)
               select date, flight_id, price, seats, closed from step where is_new
               on conflict do nothing returning 1
           ), changed as (
               update tariffs t set price = s.price, seats = s.seats, closed = s.closed from step s
               where (t.date, t.flight_id) = (s.date, s.flight_id) and not is_new and s.price is not null
               returning 1
           ), removed as (
               delete from tariffs t using step s
               where (t.date, t.flight_id) = (s.date, s.flight_id) and s.price is null returning 1
           )
           select count(*) as "count!" from (table added union all table changed union all table removed) rows"#,
        &dates,
        &flight_ids,
        &prices as _,
        &seats as _,
        &closed as _,
        &is_new,
    )
    .fetch_one(work.db())
    .await?;
    // Something that is no editor, such as the demo's seeding, has added one of the rows.
    if written != steps.len() as i64 {
        return Err(refuse!("tariffs-refused-setup-changed"));
    }
    Ok(())
}
