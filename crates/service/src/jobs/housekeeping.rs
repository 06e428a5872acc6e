//! Forgets what is no longer needed.

use chrono::TimeDelta;

use crate::{Result, Service, privacy, staff};

/// Safe to run on every instance at once.
pub async fn tidy(service: &Service) -> Result<()> {
    let days_ago = |days: i64| service.clock.now() - TimeDelta::days(days);
    // A booking that went to the bank is kept longer, in case its guest asks what happened.
    sqlx::query!(
        "delete from bookings where state = 'unpaid' and created_at < $1 and not exists (
             select from payments where booking_id = bookings.id and (created_at >= $2 or state not in ('failed', 'expired')))",
        days_ago(2),
        days_ago(30),
    )
    .execute(&service.db)
    .await?;
    sqlx::query!(
        "update payments set client = null where client is not null and created_at < $1",
        days_ago(1)
    )
    .execute(&service.db)
    .await?;
    sqlx::query!(
        "delete from tool_calls where booking_id is null and reported_at < $1",
        days_ago(400)
    )
    .execute(&service.db)
    .await?;
    staff::forget_expired(service).await?;
    privacy::erase_flown_passengers(service).await
}
