//! "Send me my link again."

use chrono::TimeDelta;

use super::store;
use crate::mail::{self, News};
use crate::{Actor, Result, Service};

/// So that the form cannot be used to flood somebody's mailbox.
const QUIET_PERIOD: TimeDelta = TimeDelta::minutes(15);
const MOST_BOOKINGS: i64 = 5;

/// Mails the links of this address's latest bookings. It tells the caller nothing either way.
pub async fn send_again(service: &Service, email: &str) -> Result<()> {
    let mut work = service.begin(Actor::Guest).await?;
    let ids = sqlx::query_scalar!(
        "select id from bookings where lower(email) = lower($1) and state <> 'unpaid' order by date desc, id limit $2 for no key update",
        email,
        MOST_BOOKINGS,
    )
    .fetch_all(work.db())
    .await?;
    let sent_lately = sqlx::query_scalar!(
        r#"select exists (select from mail where booking_id = any ($1) and kind = 'link' and created_at > $2) as "sent!""#,
        &ids,
        work.now - QUIET_PERIOD,
    );
    if !sent_lately.fetch_one(work.db()).await? {
        for booking in store::by_ids(work.db(), &ids).await? {
            mail::tell(&mut work, &booking, News::Link).await?;
        }
    }
    work.commit().await
}
