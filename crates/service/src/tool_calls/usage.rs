//! How agents have used the site lately. Each query reads only its period, through an index on time.

use chrono::{NaiveDate, TimeDelta};

use crate::{Result, Service};

const MOST_DATES: i64 = 30;

pub struct Usage {
    /// Confirmed in the period.
    pub web_bookings: i64,
    pub with_an_agent: i64,
    /// The two are never added up: with reporting on, a call is reported and then sent again with its booking.
    pub with_bookings: Calls,
    pub anonymous: Calls,
}

pub struct Calls {
    /// The most called first.
    pub tools: Vec<ToolUse>,
    /// The most asked for first.
    pub unsold: Vec<UnsoldDate>,
}

pub struct ToolUse {
    pub tool: String,
    pub calls: i64,
    pub refused: i64,
}

pub struct UnsoldDate {
    pub date: NaiveDate,
    pub too_few_seats: i64,
    pub not_on_sale: i64,
    pub largest_party: Option<i32>,
}

pub async fn over_last(service: &Service, period: TimeDelta) -> Result<Usage> {
    let now = service.clock.now();
    // Lateral, because Postgres may answer `exists` by hashing every call ever made.
    let bookings = sqlx::query!(
        r#"select count(*) as "web!", count(called) as "with_an_agent!" from bookings
           left join lateral (select true as called from tool_calls where booking_id = bookings.id limit 1) calls on true
           where channel = 'web' and confirmed_at between $1 and $2"#,
        now - period,
        now,
    );
    let bookings = bookings.fetch_one(&service.db).await?;
    Ok(Usage {
        web_bookings: bookings.web,
        with_an_agent: bookings.with_an_agent,
        with_bookings: calls(service, period, false).await?,
        anonymous: calls(service, period, true).await?,
    })
}

async fn calls(service: &Service, period: TimeDelta, anonymous: bool) -> Result<Calls> {
    let now = service.clock.now();
    let tools = sqlx::query_as!(
        ToolUse,
        r#"select tool, count(*) as "calls!", count(*) filter (where outcome <> 'ok') as "refused!" from tool_calls
           where reported_at between $1 and $2 and (booking_id is null) = $3 group by tool order by 2 desc, tool"#,
        now - period,
        now,
        anonymous,
    );
    let unsold = sqlx::query_as!(
        UnsoldDate,
        r#"select date as "date!", count(*) filter (where outcome = 'not_enough_seats') as "too_few_seats!",
                  count(*) filter (where outcome = 'no_flight_on_date') as "not_on_sale!", max(passengers) as largest_party
           from tool_calls
           where reported_at between $1 and $2 and (booking_id is null) = $3
               and outcome in ('not_enough_seats', 'no_flight_on_date') and date is not null
           group by date order by count(*) desc, date limit $4"#,
        now - period,
        now,
        anonymous,
        MOST_DATES,
    );
    Ok(Calls {
        tools: tools.fetch_all(&service.db).await?,
        unsold: unsold.fetch_all(&service.db).await?,
    })
}
