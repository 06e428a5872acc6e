use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use domain::catalog::{Catalog, Flight};
use sqlx::{PgConnection, Postgres, Transaction};

use crate::{Actor, Error, Result, Service};

/// One transaction, with who is acting, when, and under which settings. Dropping it undoes it.
///
/// Locks are taken in one order everywhere: a booking, then its client's turn
/// (`hoarding::take_turn`), then tariffs by date and flight.
pub struct Work<'a> {
    pub service: &'a Service,
    pub catalog: Arc<Catalog>,
    pub actor: Actor,
    pub now: DateTime<Utc>,
    transaction: Transaction<'static, Postgres>,
}

impl Service {
    pub async fn begin(&self, actor: Actor) -> Result<Work<'_>> {
        // First, because waiting for a second connection while holding one can starve the pool.
        let catalog = self.site().await?.catalog;
        Ok(Work {
            service: self,
            catalog,
            actor,
            now: self.clock.now(),
            transaction: self.db.begin().await?,
        })
    }
}

impl Work<'_> {
    pub fn db(&mut self) -> &mut PgConnection {
        &mut self.transaction
    }

    pub fn today(&self) -> NaiveDate {
        self.catalog.settings.today(self.now)
    }

    pub fn flight(&self, id: i64) -> Result<Flight> {
        self.catalog.flight(id).cloned().ok_or(Error::NotFound)
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.transaction.commit().await?)
    }
}
