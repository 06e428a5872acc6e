//! Being signed in.

use chrono::{DateTime, TimeDelta, Utc};
use locale::Lang;
use serde_json::json;
use sqlx::PgExecutor;

use super::{Role, Staff, digest};
use crate::{Result, Service, Work, token};

pub const LIFETIME: TimeDelta = TimeDelta::days(14);

pub struct Session {
    pub id: i64,
    pub device: String,
    pub created_at: DateTime<Utc>,
}

/// Returns the token for the cookie. It checks nothing: people come through `sign_in`.
pub async fn start_session(service: &Service, staff_id: i64) -> Result<String> {
    start(&service.db, staff_id, service.clock.now(), "").await
}

pub(super) async fn start(
    db: impl PgExecutor<'_>,
    staff_id: i64,
    now: DateTime<Utc>,
    device: &str,
) -> Result<String> {
    let token = token::unguessable();
    sqlx::query!(
        "insert into staff_sessions (token_hash, staff_id, created_at, expires_at, password_given_at, device) values ($1, $2, $3, $4, $3, $5)",
        digest(&token),
        staff_id,
        now,
        now + LIFETIME,
        device,
    )
    .execute(db)
    .await?;
    Ok(token)
}

pub async fn signed_in(service: &Service, token: &str) -> Result<Option<Staff>> {
    let session = sqlx::query!(
        r#"select staff_id, session.id, email, role as "role: Role", language, password_given_at
           from staff_sessions session join staff on staff.id = staff_id
           where token_hash = $1 and expires_at > $2 and not disabled"#,
        digest(token),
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

/// Newest first.
pub async fn of(service: &Service, staff: &Staff) -> Result<Vec<Session>> {
    let query = sqlx::query_as!(
        Session,
        "select id, device, created_at from staff_sessions where staff_id = $1 and expires_at > $2 order by id desc",
        staff.id,
        service.clock.now(),
    );
    Ok(query.fetch_all(&service.db).await?)
}

/// Ends one of one's own sessions, if it is still there.
pub async fn end(service: &Service, staff: &Staff, session_id: i64) -> Result<()> {
    let mut work = service.begin(staff.actor()).await?;
    let ended = sqlx::query_scalar!(
        "delete from staff_sessions where id = $1 and staff_id = $2 returning device",
        session_id,
        staff.id
    );
    if let Some(device) = ended.fetch_optional(work.db()).await? {
        work.audit("staff-signed-out", None, (), json!({"device": device})).await?;
    }
    work.commit().await
}

pub(super) async fn end_all(work: &mut Work<'_>, staff_id: i64, except: Option<i64>) -> Result<()> {
    sqlx::query!(
        "delete from staff_sessions where staff_id = $1 and id is distinct from $2",
        staff_id,
        except
    )
    .execute(work.db())
    .await?;
    Ok(())
}

/// Browsers name the ones they descend from too, so the order matters.
pub fn device(user_agent: &str) -> String {
    const BROWSERS: &[(&str, &str)] = &[
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrome", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
    ];
    const SYSTEMS: &[&str] = &["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"];
    let browser =
        BROWSERS.iter().find(|(mark, _)| user_agent.contains(mark)).map(|(_, name)| *name);
    let system = SYSTEMS.iter().copied().find(|name| user_agent.contains(name));
    browser.into_iter().chain(system).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_named_in_our_own_words() {
        assert_eq!(
            device("Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36"),
            "Chrome, Android"
        );
        assert_eq!(
            device("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"),
            "Safari, iPhone"
        );
        assert_eq!(device("<anything else>"), "");
    }
}
