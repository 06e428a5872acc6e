//! A tariff's price is a bare number. A new currency, or selling by the basket in place of by the
//! person, would give it another meaning.

use serde_json::json;

use crate::{Error, Result, Work, refuse};

/// What staff have agreed to, should their change make the prices from today on meaningless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuturePrices {
    Keep,
    Delete,
}

impl FuturePrices {
    /// Whether a change was refused only because staff had not agreed to `Delete`.
    pub fn stood_in_the_way(error: &Error) -> bool {
        matches!(error, Error::Refused(why) if why.key == "setup-refused-future-prices")
    }
}

/// Leaves nothing on sale at an old price, or refuses. `flight_id` None is every flight.
pub(super) async fn make_way(
    work: &mut Work<'_>,
    flight_id: Option<i64>,
    agreed: FuturePrices,
) -> Result<()> {
    let today = work.today();
    sqlx::query!(
        "update flights set priced_from = $1 where id = coalesce($2, id)",
        today,
        flight_id
    )
    .execute(work.db())
    .await?;
    // Locked before bookings are counted, so that no seat is sold in between.
    let priced = sqlx::query_scalar!(
        r#"select count(*) as "count!" from (
               select from tariffs where date >= $1 and flight_id = coalesce($2, flight_id) order by date, flight_id for update) locked"#,
        today,
        flight_id,
    );
    let priced = priced.fetch_one(work.db()).await?;
    let live = sqlx::query_scalar!(
        r#"select count(*) as "count!" from bookings where flight_id = coalesce($2, flight_id) and id in (
               select booking_id from seat_claims where date >= $1
               union select booking_id from groundings where answer is null
               union select booking_id from payments where state = 'pending')"#,
        today,
        flight_id,
    );
    match live.fetch_one(work.db()).await? {
        0 if priced == 0 => return Ok(()),
        0 if agreed == FuturePrices::Delete => {}
        0 => return Err(refuse!("setup-refused-future-prices", count = priced)),
        live => return Err(refuse!("setup-refused-live-bookings", count = live)),
    }
    // A morning with an outcome is part of the record, so it is closed instead.
    sqlx::query!(
        "with kept as (update tariffs set closed = true where date >= $1 and flight_id = coalesce($2, flight_id) and outcome is not null)
         delete from tariffs where date >= $1 and flight_id = coalesce($2, flight_id) and outcome is null",
        today,
        flight_id,
    )
    .execute(work.db())
    .await?;
    let flight = flight_id.and_then(|id| work.catalog.flight(id)).map(|flight| flight.code.clone());
    work.audit(
        "future-prices-deleted",
        None,
        json!({"from": today, "flight": flight, "tariffs": priced}),
        (),
    )
    .await
}
