//! What the machine's administrator asks of the database.

mod restoring;
mod schema;

use anyhow::Context;
use chrono::{DateTime, Utc};
pub use restoring::Restoration;
pub use schema::{Applied, MIGRATOR, pending};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgPool};

use crate::{Result, Service};

/// A database as it was found: not migrated, and opened for reading only.
pub struct Inspected {
    pub db: PgPool,
    pub postgres_version: u32,
    /// Empty if Daybreak has never used it.
    pub applied: Vec<Applied>,
    pub is_demo: bool,
}

pub async fn inspect(url: &str) -> anyhow::Result<Inspected> {
    let options: PgConnectOptions = url.parse().context("DATABASE_URL is not a Postgres URL")?;
    let options = options.options([("default_transaction_read_only", "on")]);
    let mut connection = options.connect().await.context("cannot connect to Postgres")?;
    let found = sqlx::query!(
        r#"select current_setting('server_version_num')::integer / 10000 as "version!",
                  to_regclass('installation') is not null as "is_ours!""#
    )
    .fetch_one(&mut connection)
    .await?;
    let (mut applied, mut is_demo) = (Vec::new(), false);
    if found.is_ours {
        applied = schema::applied(&mut connection).await?;
        let mark = sqlx::query_scalar!("select is_demo from installation");
        is_demo = mark.fetch_optional(&mut connection).await?.unwrap_or(false);
    }
    let (db, postgres_version) = (PgPool::connect_lazy_with(options), found.version.try_into()?);
    Ok(Inspected { db, postgres_version, applied, is_demo })
}

/// The jobs that are due, or that have failed and wait for another try.
pub struct Backlog {
    pub jobs: i64,
    pub failing: i64,
    /// When the job that has waited longest for a worker came due.
    pub due_since: Option<DateTime<Utc>>,
}

pub async fn backlog(service: &Service) -> Result<Backlog> {
    let query = sqlx::query_as!(
        Backlog,
        r#"select count(*) as "jobs!", count(*) filter (where failures > 0) as "failing!",
                  min(run_at) filter (where run_at <= $1) as due_since
           from jobs where run_at <= $1 or failures > 0"#,
        service.clock.now(),
    );
    Ok(query.fetch_one(&service.db).await?)
}

pub async fn refunds_waiting_for_staff(service: &Service) -> Result<i64> {
    let query = sqlx::query_scalar!(
        r#"select count(*) as "count!" from refunds where state in ('failed', 'unknown', 'by_hand')"#
    );
    Ok(query.fetch_one(&service.db).await?)
}
