//! Reading what `Work::audit` wrote.

use chrono::{DateTime, Utc};
use serde_json::Value;

use crate::audit::ActorKind;
use crate::{Result, Service};

const PAGE: usize = 50;

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: i64,
    pub at: DateTime<Utc>,
    pub actor: ActorKind,
    pub staff_email: Option<String>,
    pub booking_id: Option<i64>,
    pub booking_reference: Option<String>,
    pub action: String,
    pub before: Value,
    pub after: Value,
}

pub struct Page {
    pub entries: Vec<Entry>,
    /// The `before` of the next page, if there is one.
    pub older: Option<i64>,
}

/// Newest first.
pub async fn of_booking(service: &Service, booking_id: i64) -> Result<Vec<Entry>> {
    let ids = sqlx::query_scalar!("select id from audit where booking_id = $1", booking_id);
    load(service, &ids.fetch_all(&service.db).await?).await
}

/// Newest first, from just before the entry with the id `before`.
pub async fn page(service: &Service, staff_id: Option<i64>, before: Option<i64>) -> Result<Page> {
    let (before, limit) = (before.unwrap_or(i64::MAX), PAGE as i64 + 1);
    let ids = match staff_id {
        None => sqlx::query_scalar!("select id from audit where id < $1 order by id desc limit $2", before, limit)
            .fetch_all(&service.db)
            .await?,
        // With `staff_id = $1` Postgres may walk the primary key instead, through everyone's entries.
        Some(staff_id) => sqlx::query_scalar!(
            "select id from audit where staff_id >= $1 and (staff_id, id) < ($1, $2) order by staff_id desc, id desc limit $3",
            staff_id,
            before,
            limit
        )
        .fetch_all(&service.db)
        .await?,
    };
    let older = (ids.len() > PAGE).then(|| ids[PAGE - 1]);
    Ok(Page { entries: load(service, &ids[..ids.len().min(PAGE)]).await?, older })
}

async fn load(service: &Service, ids: &[i64]) -> Result<Vec<Entry>> {
    let query = sqlx::query_as!(
        Entry,
        r#"select id, at, actor as "actor: ActorKind", booking_id, action, before, after,
                  (select email from staff where id = staff_id) as staff_email,
                  (select reference from bookings where id = booking_id) as booking_reference
           from audit where id = any($1) order by id desc"#,
        ids
    );
    Ok(query.fetch_all(&service.db).await?)
}
