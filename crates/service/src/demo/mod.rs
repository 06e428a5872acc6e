//! The sample operator. Nothing outside this folder knows of it.

mod bulletins;
mod prices;

pub use bulletins::issue_sample_bulletins;
use chrono::{Months, NaiveDate};

use crate::{Actor, Result, Service};

const MONTHS_ON_SALE: u32 = 18;

/// Fills a new database, and extends an older one's tariffs to 18 months from today. Whatever has
/// been edited stays as it is.
pub async fn seed(service: &Service) -> Result<()> {
    let mut first = service.begin(Actor::System).await?;
    // Two demos can start together.
    sqlx::query!("select from settings for update").execute(first.db()).await?;
    if sqlx::query!("select id from flights limit 1").fetch_optional(first.db()).await?.is_none() {
        sqlx::raw_sql(include_str!("catalog.sql")).execute(first.db()).await?;
    }
    first.commit().await?;

    let mut work = service.begin(Actor::System).await?;
    let (today, catalog) = (work.today(), work.catalog.clone());
    let dates: Vec<NaiveDate> =
        today.iter_days().take_while(|date| *date <= today + Months::new(MONTHS_ON_SALE)).collect();
    for sample in &prices::FLIGHTS {
        let Some(flight) = catalog.flight_by_code(sample.code) else { continue };
        let prices: Vec<i64> = dates.iter().map(|date| sample.price(*date).0).collect();
        sqlx::query!(
            "insert into tariffs (date, flight_id, price, seats)
             select date, $1, price, $2 from unnest($3::date[], $4::bigint[]) day (date, price) on conflict do nothing",
            flight.id,
            sample.seats,
            &dates,
            &prices,
        )
        .execute(work.db())
        .await?;
    }
    work.commit().await?;
    crate::day_sheet::seed_sample_fleet(service).await
}
