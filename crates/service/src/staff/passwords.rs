//! Choosing, storing and checking passwords.

use anyhow::Context;
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use locale::{Message, message};
use serde_json::json;
use tokio::sync::Semaphore;

use super::throttle::{self, Counter};
use super::{Role, Staff, links, sessions};
use crate::{Result, Service, Work, refuse};

pub const MIN_CHARS: i32 = 12;
pub const MAX_CHARS: i32 = 256;

/// Each hash takes 19 MiB and a core.
static HASHING: Semaphore = Semaphore::const_new(2);

/// Of an acceptable length, and otherwise exactly as typed.
pub struct NewPassword(String);

impl NewPassword {
    pub fn parse(typed: &str) -> Result<Self, Message> {
        match (MIN_CHARS as usize..=MAX_CHARS as usize).contains(&typed.chars().count()) {
            true => Ok(Self(typed.into())),
            false => Err(message!("sign-in-password-length", min = MIN_CHARS, max = MAX_CHARS)),
        }
    }

    pub(super) async fn hash(&self) -> Result<String> {
        hash(&self.0).await
    }
}

async fn in_turn<T: Send + 'static>(
    password: &str,
    job: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T> {
    let (password, turn) =
        (password.to_owned(), HASHING.acquire().await.context("hashing is closed")?);
    // The thread holds the turn, because it runs on even if the request is dropped.
    let running = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        job(password.as_bytes())
    });
    Ok(running.await.context("hashing stopped")?)
}

async fn hash(password: &str) -> Result<String> {
    let hashing = in_turn(password, |password| {
        Argon2::default().hash_password(password).map(|hash| hash.to_string())
    });
    Ok(hashing.await?.map_err(anyhow::Error::msg)?)
}

/// With nothing stored it does the same work, so the time taken does not show who has an account.
pub(super) async fn matches(password: &str, stored: Option<String>) -> Result<bool> {
    let Some(stored) = stored else { return hash(password).await.map(|_| false) };
    in_turn(password, move |password| {
        Argon2::default().verify_password(password, stored.as_str()).is_ok()
    })
    .await
}

/// Makes this password enough to sign in, whatever state the account was in, and returns its id.
pub async fn provide_account(
    service: &Service,
    email: &str,
    role: Role,
    password: &str,
) -> Result<i64> {
    throttle::clear(&service.db, email).await?;
    let query = sqlx::query_scalar!(
        "insert into staff (email, role, password_hash) values ($1, $2, $3)
         on conflict (email) do update set role = $2, password_hash = $3, disabled = false, totp_secret = null returning id",
        email,
        role as _,
        hash(password).await?,
    );
    Ok(query.fetch_one(&service.db).await?)
}

/// Before money moves, or access changes.
pub async fn confirm_password(service: &Service, staff: &Staff, password: &str) -> Result<()> {
    let counters = Counter::for_session(&staff.email, staff.session_id);
    throttle::count(service, &counters).await?;
    let stored = sqlx::query_scalar!("select password_hash from staff where id = $1", staff.id)
        .fetch_one(&service.db)
        .await?;
    if !matches(password, stored).await? {
        return Err(refuse!("refused-wrong-password"));
    }
    throttle::give_back(service, &counters).await?;
    sqlx::query!(
        "update staff_sessions set password_given_at = $2 where id = $1",
        staff.session_id,
        service.clock.now()
    )
    .execute(&service.db)
    .await?;
    Ok(())
}

/// After `confirm_password`.
pub async fn change(service: &Service, staff: &Staff, password: &NewPassword) -> Result<()> {
    let hash = password.hash().await?;
    let mut work = service.begin(staff.actor()).await?;
    store(&mut work, staff.id, &hash, Some(staff.session_id)).await?;
    work.commit().await
}

/// Ends every other way in: links, and all sessions but the one to keep.
pub(super) async fn store(
    work: &mut Work<'_>,
    staff_id: i64,
    hash: &str,
    keep_session: Option<i64>,
) -> Result<()> {
    let email = sqlx::query_scalar!(
        "update staff set password_hash = $2 where id = $1 returning email",
        staff_id,
        hash
    )
    .fetch_one(work.db())
    .await?;
    sessions::end_all(work, staff_id, keep_session).await?;
    links::withdraw(work, staff_id).await?;
    work.audit("staff-password-set", None, (), json!({"account": email})).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_in_characters() {
        let accepted = |count| NewPassword::parse(&"ş".repeat(count)).is_ok();
        assert_eq!([11, 12, 256, 257].map(accepted), [false, true, true, false]);
    }
}
