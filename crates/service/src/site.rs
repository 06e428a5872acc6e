//! What the public pages read, kept in memory and never stale.
//!
//! Every request asks Postgres for the current revisions, with a query that starts after the
//! request arrived. So a committed change is in the very next answer on every instance, and
//! requests that arrive together share one query.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use chrono::{DateTime, NaiveDate, Utc};
use domain::catalog::Catalog;
use domain::history::{Freshness, History};
use domain::money::Amount;
use domain::season::{Day, Fare, Season};
use domain::status::Board;
use locale::Lang;
use tokio::sync::Mutex;

use crate::database::PATIENCE;
use crate::{Error, Result, Service, catalog, status};

#[derive(Default)]
pub struct Cache {
    /// When the last query started, and its answer if it got one.
    pulse: Mutex<Option<(Instant, Option<Pulse>)>>,
    catalog: Cached<i64, Catalog>,
    seasons: Cached<SeasonKey, Seasons>,
    history: Cached<(i64, i64, NaiveDate), History>,
}

#[derive(Clone, Copy)]
struct Pulse {
    catalog: i64,
    tariffs: i64,
    status: i64,
    last_read_at: Option<DateTime<Utc>>,
    stale_at: Option<DateTime<Utc>>,
}

/// The revisions of the catalog and the tariffs, today, and the first morning on sale.
type SeasonKey = (i64, i64, NaiveDate, NaiveDate);

struct Seasons {
    catalog: Arc<Catalog>,
    days: Arc<[Day]>,
    by_language: Vec<(Lang, OnceLock<Arc<Season>>)>,
}

/// The site as of one request.
pub struct Site<'a> {
    pub catalog: Arc<Catalog>,
    pub now: DateTime<Utc>,
    pulse: Pulse,
    service: &'a Service,
}

impl Service {
    pub async fn site(&self) -> Result<Site<'_>> {
        let pulse = self.pulse().await.ok_or(Error::DatabaseDown)?;
        let load = async { catalog::load(&mut *self.db.acquire().await?).await };
        let catalog = self.cache.catalog.get(pulse.catalog, load).await?;
        Ok(Site { catalog, now: self.clock.now(), pulse, service: self })
    }

    /// For an error page, which must not depend on the database.
    pub fn last_known_catalog(&self) -> Arc<Catalog> {
        let cached =
            self.cache.catalog.0.try_lock().ok().and_then(|slot| Some(slot.as_ref()?.1.clone()));
        cached.unwrap_or_default()
    }

    async fn pulse(&self) -> Option<Pulse> {
        let arrived = Instant::now();
        let mut last = self.cache.pulse.lock().await;
        if let Some((_, pulse)) = last.filter(|(started, _)| *started > arrived) {
            return pulse;
        }
        let started = Instant::now();
        let query = sqlx::query_as!(
            Pulse,
            r#"select revisions[1] as "catalog!", revisions[2] as "status!", revisions[3] as "tariffs!",
                      last_read_at, stale_at as "stale_at?"
               from (select array_agg(revision order by subject) as revisions from revisions) r
               left join status_source on true"#
        );
        let pulse = tokio::time::timeout(PATIENCE, query.fetch_one(&self.db))
            .await
            .ok()
            .and_then(Result::ok);
        // A failure answers everyone who waited for it, so that nobody waits twice.
        *last = Some((if pulse.is_some() { started } else { Instant::now() }, pulse));
        pulse
    }
}

impl Site<'_> {
    pub fn today(&self) -> NaiveDate {
        self.catalog.settings.today(self.now)
    }

    /// Changes whenever `season` would.
    pub fn season_key(&self) -> SeasonKey {
        (
            self.pulse.catalog,
            self.pulse.tariffs,
            self.today(),
            self.catalog.settings.opens_on(self.now),
        )
    }

    pub async fn season(&self, lang: Lang) -> Result<Arc<Season>> {
        let seasons =
            self.service.cache.seasons.get(self.season_key(), self.load_seasons()).await?;
        let (_, season) =
            seasons.by_language.iter().find(|(other, _)| *other == lang).ok_or(Error::NotFound)?;
        Ok(season
            .get_or_init(|| {
                Arc::new(seasons.catalog.season(seasons.days.clone(), lang.code(), self.now))
            })
            .clone())
    }

    pub async fn history(&self) -> Result<Arc<History>> {
        let load = status::history(&self.service.db, &self.catalog.settings, self.today());
        self.service
            .cache
            .history
            .get((self.pulse.catalog, self.pulse.status, self.today()), load)
            .await
    }

    /// The morning of `date` (today's, if None) and the one after it.
    pub async fn board(&self, date: Option<NaiveDate>) -> Result<Board> {
        let freshness =
            Freshness { last_read_at: self.pulse.last_read_at, stale_at: self.pulse.stale_at };
        Ok(self.history().await?.board(date, freshness, self.now))
    }

    async fn load_seasons(&self) -> Result<Seasons> {
        let flights: Vec<i64> = self.catalog.on_sale().map(|flight| flight.id).collect();
        let rows = sqlx::query!(
            r#"select date, flight_id, price, seats - taken as "seats_left!" from tariffs
               where date >= $1 and flight_id = any ($2) and not closed and outcome is null order by date"#,
            self.catalog.settings.opens_on(self.now),
            &flights,
        )
        .fetch_all(&self.service.db)
        .await?;
        let days = rows.chunk_by(|left, right| left.date == right.date).map(|rows| {
            let fare = |id: &i64| {
                rows.iter()
                    .find(|row| row.flight_id == *id)
                    .map(|row| Fare(Amount(row.price), row.seats_left))
            };
            Day {
                date: rows[0].date,
                sunrise: self.catalog.settings.sunrise(rows[0].date),
                fares: flights.iter().map(fare).collect(),
            }
        });
        let by_language = Lang::all().map(|lang| (lang, OnceLock::new())).collect();
        Ok(Seasons { catalog: self.catalog.clone(), days: days.collect(), by_language })
    }
}

/// The latest value and the key it was loaded for. Callers that miss together load once.
struct Cached<K, V>(Mutex<Option<(K, Arc<V>)>>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    async fn get(&self, key: K, load: impl Future<Output = Result<V>>) -> Result<Arc<V>> {
        let mut slot = self.0.lock().await;
        match &*slot {
            Some((cached, value)) if *cached == key => Ok(value.clone()),
            _ => Ok(slot.insert((key, Arc::new(load.await?))).1.clone()),
        }
    }
}
