//! Asks Postgres whether anything that the pages show has changed.
//!
//! Each request is answered by a query that starts after it arrived, so a committed change is in
//! the very next answer on every instance. Requests that arrive during one query share the next.

use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, Utc};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use sqlx::PgPool;
use tokio::time::{Instant, timeout_at};

use crate::database::PATIENCE;

#[derive(Clone, Copy)]
pub struct Revisions {
    pub catalog: i64,
    pub tariffs: i64,
    pub status: i64,
    pub last_read_at: Option<DateTime<Utc>>,
    pub stale_at: Option<DateTime<Utc>>,
}

type Answer = Shared<BoxFuture<'static, Option<Revisions>>>;

#[derive(Default)]
pub struct Watcher {
    /// The query that has yet to start.
    next: Mutex<Option<Answer>>,
    turn: tokio::sync::Mutex<()>,
}

impl Watcher {
    /// None if the database does not answer in time.
    pub fn current(self: &Arc<Self>, db: &PgPool) -> Answer {
        let start = || {
            tokio::spawn(self.clone().ask(db.clone()))
                .map(|answer| answer.ok().flatten())
                .boxed()
                .shared()
        };
        self.next.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(start).clone()
    }

    async fn ask(self: Arc<Self>, db: PgPool) -> Option<Revisions> {
        let deadline = Instant::now() + PATIENCE;
        let _turn = self.turn.lock().await;
        self.next.lock().unwrap_or_else(PoisonError::into_inner).take();
        let query = sqlx::query_as!(
            Revisions,
            r#"select revisions[1] as "catalog!", revisions[2] as "status!", revisions[3] as "tariffs!",
                      last_read_at, stale_at as "stale_at?"
               from (select array_agg(revision order by subject) as revisions from revisions) r
               left join status_source on true"#
        );
        timeout_at(deadline, query.fetch_one(&db)).await.ok()?.ok()
    }
}
