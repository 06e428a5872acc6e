//! What guests' browsers report of their agents' calls.

pub mod usage;

use chrono::{DateTime, Utc};
use domain::form::Field;
use domain::tools::{Call, Outcome};
use serde_json::json;

use crate::{Actor, Result, Service, Work};

pub struct Reported {
    pub at: DateTime<Utc>,
    pub call: Call,
}

pub(crate) async fn record(
    work: &mut Work<'_>,
    booking_id: Option<i64>,
    calls: &[Call],
) -> Result<()> {
    if calls.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "insert into tool_calls (booking_id, reported_at, tool, outcome, date, passengers, fields)
         select $1, $2, tool, outcome, date, passengers, fields from jsonb_populate_recordset(null::tool_calls, $3)",
        booking_id,
        work.now,
        json!(calls),
    )
    .execute(work.db())
    .await?;
    Ok(())
}

/// Calls that belong to no booking. Dropped unless the operator has turned reporting on.
pub async fn report(service: &Service, calls: &[Call]) -> Result<()> {
    let mut work = service.begin(Actor::Guest).await?;
    if work.catalog.settings.report_tool_calls {
        record(&mut work, None, calls).await?;
    }
    work.commit().await
}

pub async fn trail(service: &Service, booking_id: i64) -> Result<Vec<Reported>> {
    let query = sqlx::query!(
        r#"select reported_at, to_jsonb(tool_calls) as "call!: sqlx::types::Json<Call>" from tool_calls where booking_id = $1 order by id"#,
        booking_id
    );
    Ok(query
        .map(|row| Reported { at: row.reported_at, call: row.call.0 })
        .fetch_all(&service.db)
        .await?)
}

/// The fields that the summary asks the guest to check.
pub async fn filled_fields(service: &Service, booking_id: i64) -> Result<Vec<Field>> {
    let calls = trail(service, booking_id).await?.into_iter().map(|reported| reported.call);
    Ok(calls.filter(|call| call.outcome == Outcome::Ok).flat_map(|call| call.fields).collect())
}
