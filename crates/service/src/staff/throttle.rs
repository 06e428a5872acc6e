//! Limits on guessing. An attempt is counted before it is judged and given back if it was right,
//! so attempts sent all at once gain nothing.

use std::net::IpAddr;

use chrono::TimeDelta;
use sqlx::PgExecutor;

use super::digest;
use crate::bookings::client_key;
use crate::{Result, Service, refuse};

pub(super) struct Counter {
    account: Vec<u8>,
    name: String,
    most: i32,
    window: TimeDelta,
}

const QUARTER_HOUR: TimeDelta = TimeDelta::minutes(15);
const HOUR: TimeDelta = TimeDelta::hours(1);

impl Counter {
    fn new(email: &str, name: impl Into<String>, most: i32, window: TimeDelta) -> Self {
        Self { account: digest(email), name: name.into(), most, window }
    }

    /// Narrowest first, so that one client stops well short of using up the account's attempts.
    pub fn for_stranger(email: &str, client: IpAddr) -> Vec<Self> {
        let from_client = format!("password from {}", client_key(client));
        vec![
            Self::new("", &from_client, 50, QUARTER_HOUR),
            Self::new(email, from_client, 10, QUARTER_HOUR),
            Self::new(email, "password", 30, QUARTER_HOUR),
        ]
    }

    /// A browser that has signed in to this account has attempts that no stranger can use up.
    pub fn for_known_browser(email: &str, browser: &str) -> Vec<Self> {
        vec![Self::new(
            email,
            format!("password in {}", hex::encode(digest(browser))),
            10,
            QUARTER_HOUR,
        )]
    }

    pub fn for_session(email: &str, session_id: i64) -> Vec<Self> {
        vec![Self::new(email, format!("password in session {session_id}"), 5, QUARTER_HOUR)]
    }

    /// Only someone with the password or a link gets as far as these.
    pub fn for_codes(email: &str) -> Vec<Self> {
        vec![Self::new(email, "code", 10, HOUR)]
    }

    pub fn for_reset_mail(email: &str, client: IpAddr) -> Vec<Self> {
        vec![
            Self::new("", format!("reset from {}", client_key(client)), 10, HOUR),
            Self::new(email, "reset", 3, HOUR),
        ]
    }
}

/// Refuses at the first counter that is full. A refusal does not lengthen the wait.
pub(super) async fn count(service: &Service, counters: &[Counter]) -> Result<()> {
    let now = service.clock.now();
    for counter in counters {
        let state = sqlx::query!(
            "insert into staff_attempts as old (account, counter, attempts, resets_at) values ($1, $2, 1, $4)
             on conflict (account, counter) do update set
                 attempts = case when old.resets_at <= $3 then 1 else old.attempts + 1 end,
                 resets_at = case when old.resets_at <= $3 then $4 else old.resets_at end
             returning attempts, resets_at",
            counter.account,
            counter.name,
            now,
            now + counter.window,
        )
        .fetch_one(&service.db)
        .await?;
        if state.attempts > counter.most {
            let minutes = ((state.resets_at - now).num_seconds() + 59) / 60;
            return Err(refuse!("sign-in-too-many", minutes = minutes.max(1)));
        }
    }
    Ok(())
}

pub(super) async fn give_back(service: &Service, counters: &[Counter]) -> Result<()> {
    for counter in counters {
        sqlx::query!(
            "update staff_attempts set attempts = attempts - 1 where account = $1 and counter = $2 and attempts > 0",
            counter.account,
            counter.name,
        )
        .execute(&service.db)
        .await?;
    }
    Ok(())
}

pub(super) async fn clear(db: impl PgExecutor<'_>, email: &str) -> Result<()> {
    sqlx::query!("delete from staff_attempts where account = $1", digest(email))
        .execute(db)
        .await?;
    Ok(())
}
