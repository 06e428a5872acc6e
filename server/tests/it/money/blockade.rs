//! Makes a race certain: requests pile up behind a morning's lock, and are let go together.

use chrono::NaiveDate;
use sqlx::{Connection, Executor, PgConnection};

use super::shop::until;
use crate::support::World;

pub struct Blockade<'a> {
    world: &'a World,
    connection: PgConnection,
}

impl<'a> Blockade<'a> {
    pub async fn of(world: &'a World, dates: &[NaiveDate]) -> Self {
        let mut connection = PgConnection::connect(&world.database.url).await.unwrap();
        connection.execute("begin").await.unwrap();
        let lock = sqlx::query("select from tariffs where date = any ($1) for no key update");
        lock.bind(dates).execute(&mut connection).await.unwrap();
        Self { world, connection }
    }

    pub async fn until_waiting(&self, requests: usize) {
        let waiting = "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
        until("every request waits", async || self.world.column(waiting).await.len() == requests)
            .await;
    }

    pub async fn lift_for(mut self, requests: usize) {
        self.until_waiting(requests).await;
        self.connection.execute("rollback").await.unwrap();
    }
}
