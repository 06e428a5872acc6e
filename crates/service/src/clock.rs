use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DateTime, Duration, SubsecRound, Utc};

/// The only source of the time, in Rust and in SQL, so that a test can let a hold expire or a
/// morning pass without waiting.
#[derive(Clone, Default)]
pub struct Clock {
    seconds_ahead: Arc<AtomicI64>,
}

impl Clock {
    /// In microseconds, as Postgres keeps it.
    pub fn now(&self) -> DateTime<Utc> {
        Utc::now().trunc_subsecs(6) + Duration::seconds(self.seconds_ahead.load(Ordering::Relaxed))
    }

    pub fn advance(&self, by: Duration) {
        self.seconds_ahead.fetch_add(by.num_seconds(), Ordering::Relaxed);
    }
}
