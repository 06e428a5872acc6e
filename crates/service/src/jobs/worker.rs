use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use chrono::TimeDelta;
use futures_util::future::join_all;
use sqlx::types::Json;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Job, LANES, Progress};
use crate::{Error, Result, Service};

const WORKERS_PER_LANE: u32 = 4;
const IDLE: Duration = Duration::from_millis(500);
const TIME_LIMIT: Duration = Duration::from_secs(90);
/// Longer than `TIME_LIMIT`, so a job comes round again only if its worker has died.
const LEASE: TimeDelta = TimeDelta::minutes(2);

struct Leased {
    id: i64,
    job: Json<Job>,
    failures: i32,
}

/// Works the queue until `stop`, then finishes the jobs in hand.
pub async fn work(service: Arc<Service>, stop: CancellationToken) {
    join_all(LANES.map(|lane| work_lane(&service, lane, &stop))).await;
}

/// Runs jobs one by one until none is due.
pub async fn run_due(service: &Service) -> Result<()> {
    'again: loop {
        for lane in LANES {
            if let Some(leased) = lease(service, lane).await? {
                perform(service, leased).await?;
                continue 'again;
            }
        }
        return Ok(());
    }
}

async fn work_lane(service: &Arc<Service>, lane: &str, stop: &CancellationToken) {
    let workers = Arc::new(Semaphore::new(WORKERS_PER_LANE as usize));
    while let Some(Ok(worker)) = stop.run_until_cancelled(workers.clone().acquire_owned()).await {
        let leased = lease(service, lane)
            .await
            .inspect_err(|error| tracing::warn!(lane, %error, "cannot read the job queue"));
        let Ok(Some(leased)) = leased else {
            stop.run_until_cancelled(sleep(IDLE)).await;
            continue;
        };
        let service = service.clone();
        tokio::spawn(async move {
            if let Err(error) = perform(&service, leased).await {
                tracing::warn!(%error, "cannot record a job's result; it will run again");
            }
            drop(worker);
        });
    }
    drop(workers.acquire_many(WORKERS_PER_LANE).await);
}

async fn lease(service: &Service, lane: &str) -> Result<Option<Leased>> {
    let now = service.clock.now();
    let query = sqlx::query_as!(
        Leased,
        r#"update jobs set run_at = $3
           where id = (select id from jobs where lane = $1 and run_at <= $2 order by run_at limit 1 for update skip locked)
           returning id, job as "job: _", failures"#,
        lane,
        now,
        now + LEASE,
    );
    Ok(query.fetch_optional(&service.db).await?)
}

async fn perform(service: &Service, Leased { id, job: Json(job), failures }: Leased) -> Result<()> {
    let result = timeout(TIME_LIMIT, job.run(service))
        .await
        .unwrap_or_else(|_| Err(anyhow!("it took too long").into()));
    let (run_at, failures, error) = match result {
        // Not found: its subject has been erased.
        Ok(Progress::Done) | Err(Error::NotFound) => {
            sqlx::query!("delete from jobs where id = $1", id).execute(&service.db).await?;
            return Ok(());
        }
        Ok(Progress::AgainAt(run_at)) => (run_at, 0, None),
        Err(error) => {
            tracing::warn!(?job, failures, %error, "a job failed and will be tried again");
            (service.clock.now() + back_off(failures), failures + 1, Some(error.to_string()))
        }
    };
    sqlx::query!(
        "update jobs set run_at = $2, failures = $3, last_error = $4 where id = $1",
        id,
        run_at,
        failures,
        error
    )
    .execute(&service.db)
    .await?;
    Ok(())
}

/// Doubles from five seconds to ten minutes. No job is ever given up.
fn back_off(failures: i32) -> TimeDelta {
    TimeDelta::seconds((5 << failures.min(7)).min(600))
}

#[cfg(test)]
mod tests {
    #[test]
    fn retries_slow_down_to_a_ceiling() {
        assert_eq!(
            [0, 1, 6, 7, 5000].map(|failures| super::back_off(failures).num_seconds()),
            [5, 10, 320, 600, 600]
        );
    }
}
