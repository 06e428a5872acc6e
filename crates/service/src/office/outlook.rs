//! How full the coming mornings are, and what they earn.

use chrono::NaiveDate;
use domain::money::Amount;

use crate::{Result, Service, Site};

const MORNINGS: i32 = 14;

pub struct Morning {
    pub date: NaiveDate,
    /// On the flights that have not been cancelled.
    pub seats: i64,
    /// Sold or held. A private basket counts whole.
    pub taken: i64,
    /// The price of the confirmed bookings that are in the operator's present currency.
    pub revenue: Amount,
    /// Every flight of that morning.
    pub cancelled: bool,
}

/// From today.
pub async fn coming(service: &Service, site: &Site<'_>) -> Result<Vec<Morning>> {
    let query = sqlx::query_as!(
        Morning,
        r#"select morning as "date!", coalesce(seats, 0) as "seats!", coalesce(taken, 0) as "taken!",
                  coalesce(revenue, 0) as "revenue!", coalesce(cancelled, false) as "cancelled!"
           from (select $1::date + ahead as morning from generate_series(0, $2::integer - 1) ahead) mornings,
           lateral (select sum(seats) filter (where outcome is distinct from 'cancelled') as seats,
                           sum(taken) filter (where outcome is distinct from 'cancelled') as taken,
                           every(outcome is not distinct from 'cancelled') as cancelled
                    from tariffs where date = morning) load,
           lateral (select sum(total)::bigint as revenue from bookings
                    where date = morning and state = 'confirmed' and currency = $3) sales
           order by morning"#,
        site.today(),
        MORNINGS,
        site.catalog.settings.currency as _,
    );
    Ok(query.fetch_all(&service.db).await?)
}
