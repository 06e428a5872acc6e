//! Opening the database.

use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgPool};

const CONNECTIONS: u32 = 16;
/// Past this a guest gets the "back shortly" page.
pub(crate) const PATIENCE: Duration = Duration::from_secs(3);

/// Connects and brings the schema up to date. Instances that start together take turns.
pub async fn open(url: &str) -> anyhow::Result<PgPool> {
    let options: PgConnectOptions = url.parse().context("DATABASE_URL is not a Postgres URL")?;
    let options = options.disable_statement_logging();
    // Not through the pool, which would hide the cause behind a timeout.
    let mut first = options.connect().await.context("cannot connect to Postgres")?;
    crate::operations::MIGRATOR
        .run(&mut first)
        .await
        .context("cannot bring the database up to date")?;
    first.close().await?;

    let pool = PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false);
    // A connection that was busy a moment ago needs no round trip to prove it is alive.
    let pool = pool.before_acquire(|connection, usage| {
        Box::pin(async move {
            Ok(usage.idle_for < Duration::from_secs(1) || connection.ping().await.is_ok())
        })
    });
    Ok(pool.connect_lazy_with(options))
}

/// Marks a new database as the demo's or as real, and refuses one that is the other kind. One that
/// already has staff or flights is real.
pub async fn dedicate(db: &PgPool, to_demo: bool) -> anyhow::Result<()> {
    let is_demo = sqlx::query_scalar!(
        "insert into installation (is_demo) select $1 and not exists (select from staff) and not exists (select from flights)
         on conflict (singleton) do update set singleton = true returning is_demo",
        to_demo
    )
    .fetch_one(db)
    .await?;
    match (is_demo, to_demo) {
        (true, false) => bail!(
            "this database holds the demo's samples: give `serve` its own DAYBREAK_DATA_DIR or DATABASE_URL"
        ),
        (false, true) => bail!(
            "this database holds a real business: give `demo` its own DAYBREAK_DATA_DIR or DATABASE_URL"
        ),
        _ => Ok(()),
    }
}
