use anyhow::Context;
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use super::{Role, Staff};
use crate::{Result, Service, refuse};

async fn hash(password: &str) -> Result<String> {
    let password = password.to_owned();
    let hashing = tokio::task::spawn_blocking(move || {
        Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string())
    });
    Ok(hashing.await.context("hashing stopped")?.map_err(anyhow::Error::msg)?)
}

async fn matches(password: &str, hash: String) -> bool {
    let password = password.to_owned();
    let checking = tokio::task::spawn_blocking(move || {
        Argon2::default().verify_password(password.as_bytes(), hash.as_str()).is_ok()
    });
    checking.await.unwrap_or(false)
}

/// Creates the account or replaces its password, and returns its id.
pub async fn provide_account(
    service: &Service,
    email: &str,
    role: Role,
    password: &str,
) -> Result<i64> {
    let query = sqlx::query_scalar!(
        "insert into staff (email, role, password_hash) values ($1, $2, $3)
         on conflict (email) do update set role = $2, password_hash = $3, disabled = false returning id",
        email,
        role as _,
        hash(password).await?,
    );
    Ok(query.fetch_one(&service.db).await?)
}

/// Before money moves.
pub async fn confirm_password(service: &Service, staff: &Staff, password: &str) -> Result<()> {
    let hash = sqlx::query_scalar!("select password_hash from staff where id = $1", staff.id)
        .fetch_one(&service.db)
        .await?;
    if !matches(password, hash.unwrap_or_default()).await {
        return Err(refuse!("refused-wrong-password"));
    }
    sqlx::query!(
        "update staff_sessions set password_given_at = $2 where id = $1",
        staff.session_id,
        service.clock.now()
    )
    .execute(&service.db)
    .await?;
    Ok(())
}
