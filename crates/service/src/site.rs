//! What the public pages read, kept in memory for as long as its revision is current.

use std::sync::{Arc, OnceLock};

use chrono::{DateTime, NaiveDate, Utc};
use domain::catalog::Catalog;
use domain::history::{Freshness, History};
use domain::money::Amount;
use domain::season::{Day, Fare, Season};
use domain::status::Board;
use locale::Lang;
use tokio::sync::RwLock;

use crate::revisions::{Revisions, Watcher};
use crate::{Error, Result, Service, catalog, status};

#[derive(Default)]
pub struct Cache {
    watcher: Arc<Watcher>,
    catalog: Cached<i64, Catalog>,
    seasons: Cached<SeasonKey, Seasons>,
    history: Cached<(i64, i64, NaiveDate), History>,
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
    revisions: Revisions,
    service: &'a Service,
}

impl Service {
    pub async fn site(&self) -> Result<Site<'_>> {
        let revisions = self.cache.watcher.current(&self.db).await.ok_or(Error::DatabaseDown)?;
        let load = || async { catalog::load(&mut *self.db.acquire().await?).await };
        let catalog = self.cache.catalog.get(revisions.catalog, load).await?;
        Ok(Site { catalog, now: self.clock.now(), revisions, service: self })
    }

    /// For an error page, which must not depend on the database.
    pub fn last_known_catalog(&self) -> Arc<Catalog> {
        let cached =
            self.cache.catalog.0.try_read().ok().and_then(|slot| Some(slot.as_ref()?.1.clone()));
        cached.unwrap_or_default()
    }
}

impl Site<'_> {
    pub fn today(&self) -> NaiveDate {
        self.catalog.settings.today(self.now)
    }

    /// Changes whenever `season` would.
    pub fn season_key(&self) -> SeasonKey {
        (
            self.revisions.catalog,
            self.revisions.tariffs,
            self.today(),
            self.catalog.settings.opens_on(self.now),
        )
    }

    pub async fn season(&self, lang: Lang) -> Result<Arc<Season>> {
        let seasons =
            self.service.cache.seasons.get(self.season_key(), || self.load_seasons()).await?;
        let (_, season) =
            seasons.by_language.iter().find(|(other, _)| *other == lang).ok_or(Error::NotFound)?;
        Ok(season
            .get_or_init(|| {
                Arc::new(seasons.catalog.season(seasons.days.clone(), lang.code(), self.now))
            })
            .clone())
    }

    pub async fn history(&self) -> Result<Arc<History>> {
        let load = || status::history(&self.service.db, &self.catalog.settings, self.today());
        self.service
            .cache
            .history
            .get((self.revisions.catalog, self.revisions.status, self.today()), load)
            .await
    }

    /// The morning of `date` (today's, if None) and the one after it.
    pub async fn board(&self, date: Option<NaiveDate>) -> Result<Board> {
        let freshness = Freshness {
            last_read_at: self.revisions.last_read_at,
            stale_at: self.revisions.stale_at,
        };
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
struct Cached<K, V>(RwLock<Option<(K, Arc<V>)>>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(RwLock::new(None))
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    async fn get<Load: Future<Output = Result<V>>>(
        &self,
        key: K,
        load: impl FnOnce() -> Load,
    ) -> Result<Arc<V>> {
        let current = |slot: &Option<(K, Arc<V>)>| {
            slot.as_ref().filter(|(cached, _)| *cached == key).map(|(_, value)| value.clone())
        };
        if let Some(value) = current(&*self.0.read().await) {
            return Ok(value);
        }
        let mut slot = self.0.write().await;
        match current(&slot) {
            Some(value) => Ok(value),
            // Boxed, or every handler's future would be as large as the loader's.
            None => Ok(slot.insert((key, Arc::new(Box::pin(load()).await?))).1.clone()),
        }
    }
}
