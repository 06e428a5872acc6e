//! Reads the authority's page, politely and from one instance at a time.

use std::time::Duration;

use authority::Source;
use chrono::{DateTime, TimeDelta, Utc};
use domain::settings::Settings;
use locale::{Lang, t};
use tokio_util::sync::CancellationToken;

use crate::mail::{self, Letter};
use crate::{Actor, Result, Service, Work};

const MISSES_TO_STALE: i32 = 3;
/// Longer than any read, so the turn passes on only if this instance dies.
const TURN: TimeDelta = TimeDelta::seconds(45);

pub struct Poller {
    pub source: Source,
    /// Between reads, outside dawn.
    pub interval: TimeDelta,
}

/// For staff. None when the page is not being polled.
pub struct Health {
    pub last_read_at: Option<DateTime<Utc>>,
    pub stale: bool,
    pub last_error: Option<String>,
}

pub async fn health(service: &Service) -> Result<Option<Health>> {
    let now = service.clock.now();
    let query = sqlx::query_as!(
        Health,
        r#"select last_read_at, stale_at <= $1 as "stale!", last_error from status_source"#,
        now
    );
    Ok(query.fetch_optional(&service.db).await?)
}

/// With no page to read there is nothing to go stale.
pub async fn switch_off(service: &Service) -> Result<()> {
    sqlx::query!("delete from status_source").execute(&service.db).await?;
    Ok(())
}

impl Poller {
    pub async fn run(&self, service: &Service, stop: &CancellationToken) {
        let forever = async {
            loop {
                if let Err(error) = self.read_if_due(service).await {
                    tracing::warn!(%error, "cannot record the authority's page");
                }
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        };
        stop.run_until_cancelled(forever).await;
    }

    pub async fn read_if_due(&self, service: &Service) -> Result<()> {
        let now = service.clock.now();
        let turn = sqlx::query_scalar!(
            "insert into status_source (next_read_at, stale_at) values ($2, $3)
             on conflict (singleton) do update set next_read_at = $2 where status_source.next_read_at <= $1
             returning missed_reads",
            now,
            now + TURN,
            now + self.interval * MISSES_TO_STALE + TURN,
        );
        let Some(missed_before) = turn.fetch_optional(&service.db).await? else { return Ok(()) };
        let page = self.source.fetch().await;

        let mut work = service.begin(Actor::System).await?;
        let missed = if page.is_ok() { 0 } else { missed_before + 1 };
        let (now, wait) =
            (work.now, wait(self.interval, missed, is_dawn(&work.catalog.settings, work.now)));
        match page {
            Ok(bulletins) => {
                super::keep(work.db(), &bulletins).await?;
                sqlx::query!(
                    "update status_source set next_read_at = $2, last_read_at = $1, stale_at = $3, missed_reads = 0, last_error = null",
                    now,
                    now + wait,
                    now + wait * MISSES_TO_STALE + TURN,
                )
                .execute(work.db())
                .await?;
            }
            Err(error) => {
                tracing::warn!(missed, %error, "cannot read the authority's page");
                sqlx::query!(
                    "update status_source set next_read_at = $1, missed_reads = $2, last_error = $3, stale_at = least(stale_at, $4)",
                    now + wait,
                    missed,
                    error.to_string(),
                    (missed >= MISSES_TO_STALE).then_some(now),
                )
                .execute(work.db())
                .await?;
                if missed == MISSES_TO_STALE {
                    alert_staff(&mut work, &error.to_string()).await?;
                }
            }
        }
        work.commit().await
    }
}

/// From before the first pickups until late greens stop coming.
fn is_dawn(settings: &Settings, now: DateTime<Utc>) -> bool {
    let now = settings.moment(now);
    let sunrise = settings.sunrise(now.date);
    (sunrise.plus(-120)..sunrise.plus(180)).contains(&now.time)
}

/// Five times as often at dawn. Once stale, ever more slowly, down to an eighth of the pace.
fn wait(interval: TimeDelta, missed: i32, dawn: bool) -> TimeDelta {
    let usual = if dawn { (interval / 5).max(TimeDelta::seconds(1)) } else { interval };
    usual * (1 << (missed + 1 - MISSES_TO_STALE).clamp(0, 3))
}

async fn alert_staff(work: &mut Work<'_>, cause: &str) -> Result<()> {
    let readers = sqlx::query!(
        "select email, language from staff where role <> 'crew' and not disabled and password_hash is not null"
    );
    for member in readers.fetch_all(work.db()).await? {
        let lang = Lang::or_english(&member.language);
        let letter = Letter {
            lang,
            subject: t!(lang, "stale-alert-subject").into(),
            paragraphs: vec![t!(lang, "stale-alert-body").into(), cause.into()],
            facts: Vec::new(),
            action: (t!(lang, "stale-alert-action"), work.service.link("/admin/status")),
            calendar: None,
        };
        mail::queue(work, &member.email, "stale-status", None, letter).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_quicken_at_dawn_and_slow_down_only_once_stale() {
        let seconds = |missed, dawn| wait(TimeDelta::minutes(5), missed, dawn).num_seconds();
        assert_eq!(
            [0, 2, 3, 4, 99].map(|missed| seconds(missed, false)),
            [300, 300, 600, 1200, 2400]
        );
        assert_eq!(seconds(0, true), 60);
    }

    #[test]
    fn dawn_is_the_operators() {
        let dawn = |utc: &str| is_dawn(&Settings::default(), utc.parse().unwrap());
        assert_eq!(
            ["2027-01-02T02:00:00Z", "2027-01-02T04:00:00Z", "2027-01-02T09:00:00Z"].map(dawn),
            [false, true, false]
        );
    }
}
