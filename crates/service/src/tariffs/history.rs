//! The kept plans: previews for a day, and applied ones for good.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Extent, Plan};
use crate::{Result, Service, Work};

const PREVIEWS_LAST: TimeDelta = TimeDelta::days(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Origin {
    /// With the form's values as a query string, for going back to it.
    Range {
        form: String,
    },
    Day,
    File {
        name: String,
    },
    Undo {
        of: i64,
    },
}

impl Origin {
    pub fn file(name: &str) -> Self {
        Self::File { name: name.chars().filter(|c| !c.is_control()).take(100).collect() }
    }
}

/// A line of the history.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: i64,
    pub origin: Json<Origin>,
    pub extent: Json<Extent>,
    /// None for a preview.
    pub applied_at: Option<DateTime<Utc>>,
    /// An email address, or None for the command line.
    pub applied_by: Option<String>,
    pub is_undone: bool,
}

pub struct Record {
    pub entry: Entry,
    pub plan: Plan,
}

/// Applied changes, newest first.
pub async fn history(service: &Service, skip: usize, limit: usize) -> Result<Vec<Entry>> {
    let ids = sqlx::query_scalar!(
        "select id from tariff_changes where applied_at is not null
         order by applied_at desc, id desc offset $1 limit $2",
        skip as i64,
        limit as i64,
    );
    entries(service, &ids.fetch_all(&service.db).await?).await
}

pub async fn record(service: &Service, id: i64) -> Result<Record> {
    let plan = sqlx::query_scalar!(
        r#"select plan as "plan: Json<Plan>" from tariff_changes where id = $1"#,
        id
    );
    let Json(plan) = plan.fetch_one(&service.db).await?;
    let entry = entries(service, &[id]).await?.pop().ok_or(crate::Error::NotFound)?;
    Ok(Record { entry, plan })
}

async fn entries(service: &Service, ids: &[i64]) -> Result<Vec<Entry>> {
    let query = sqlx::query_as!(
        Entry,
        r#"select id, origin as "origin: _", extent as "extent: _", applied_at,
                  (select email from staff where staff.id = applied_by) as applied_by,
                  exists (select from tariff_changes u where u.undoes = c.id and u.applied_at is not null) as "is_undone!"
           from tariff_changes c where id = any ($1) order by applied_at desc, id desc"#,
        ids,
    );
    Ok(query.fetch_all(&service.db).await?)
}

/// As a preview.
pub(super) async fn keep(work: &mut Work<'_>, origin: &Origin, plan: &Plan) -> Result<i64> {
    let undoes = if let Origin::Undo { of } = origin { Some(*of) } else { None };
    let insert = sqlx::query_scalar!(
        "insert into tariff_changes (origin, undoes, plan, extent, previewed_at)
         values ($1, $2, $3, $4, $5) returning id",
        Json(origin) as _,
        undoes,
        Json(plan) as _,
        Json(plan.extent()) as _,
        work.now,
    );
    Ok(insert.fetch_one(work.db()).await?)
}

pub(super) async fn forget_old_previews(work: &mut Work<'_>) -> Result<()> {
    let before = work.now - PREVIEWS_LAST;
    sqlx::query!(
        "delete from tariff_changes where applied_at is null and previewed_at < $1",
        before
    )
    .execute(work.db())
    .await?;
    Ok(())
}

/// False if it has been applied already. A second caller waits here for the first to finish.
pub(super) async fn mark_applied(work: &mut Work<'_>, id: i64) -> Result<bool> {
    let update = sqlx::query!(
        "update tariff_changes set applied_at = $2, applied_by = $3 where id = $1 and applied_at is null",
        id,
        work.now,
        work.actor.staff_id(),
    );
    Ok(update.execute(work.db()).await?.rows_affected() == 1)
}
