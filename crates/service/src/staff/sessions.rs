use chrono::TimeDelta;
use locale::Lang;
use sha2::{Digest, Sha256};

use super::{Role, Staff};
use crate::{Result, Service, token};

const LIFETIME: TimeDelta = TimeDelta::days(14);

/// Returns the token for the cookie.
pub async fn start_session(service: &Service, staff_id: i64) -> Result<String> {
    let (token, now) = (token::unguessable(), service.clock.now());
    sqlx::query!(
        "insert into staff_sessions (token_hash, staff_id, created_at, expires_at, password_given_at) values ($1, $2, $3, $4, $3)",
        &Sha256::digest(&token)[..],
        staff_id,
        now,
        now + LIFETIME,
    )
    .execute(&service.db)
    .await?;
    Ok(token)
}

pub async fn signed_in(service: &Service, token: &str) -> Result<Option<Staff>> {
    let hash = Sha256::digest(token);
    let session = sqlx::query!(
        r#"select staff_id, session.id, email, role as "role: Role", language, password_given_at
           from staff_sessions session join staff on staff.id = staff_id
           where token_hash = $1 and expires_at > $2 and not disabled"#,
        &hash[..],
        service.clock.now(),
    );
    Ok(session.fetch_optional(&service.db).await?.map(|row| Staff {
        id: row.staff_id,
        session_id: row.id,
        email: row.email,
        role: row.role,
        lang: Lang::or_english(&row.language),
        password_given_at: row.password_given_at,
    }))
}

pub(crate) async fn forget_expired(service: &Service) -> Result<()> {
    sqlx::query!("delete from staff_sessions where expires_at <= $1", service.clock.now())
        .execute(&service.db)
        .await?;
    Ok(())
}
