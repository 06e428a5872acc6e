//! The two ways to a session: a password, or a link to choose one. Both ask for the code of an
//! account that has two-step sign-in.

use std::net::IpAddr;

use chrono::TimeDelta;
use serde_json::json;

use super::passwords::{self, NewPassword};
use super::throttle::{self, Counter};
use super::{Email, Role, digest, links, members, sessions, two_step};
use crate::{Actor, Result, Service, Work, refuse, token};

pub const BROWSER_MEMORY: TimeDelta = TimeDelta::days(365);

pub struct Visitor {
    pub address: IpAddr,
    pub device: String,
    /// From an earlier `Admission`.
    pub browser_token: Option<String>,
}

pub struct Admission {
    pub role: Role,
    pub session_token: String,
    /// Opens nothing. It only keeps this browser's attempts apart from strangers'.
    pub browser_token: String,
}

pub async fn with_password(
    service: &Service,
    visitor: &Visitor,
    email: &Email,
    password: &str,
    code: &str,
) -> Result<Admission> {
    let account = sqlx::query!(
        r#"select id, password_hash, exists (select from staff_browsers where staff_id = staff.id and token_hash = $2) as "knows_browser!"
           from staff where email = $1 and not disabled"#,
        email.as_str(),
        visitor.browser_token.as_deref().map(digest),
    )
    .fetch_optional(&service.db)
    .await?;
    let counters = match (&account, &visitor.browser_token) {
        (Some(account), Some(token)) if account.knows_browser => {
            Counter::for_known_browser(email.as_str(), token)
        }
        _ => Counter::for_stranger(email.as_str(), visitor.address),
    };
    throttle::count(service, &counters).await?;
    let stored = account.as_ref().and_then(|account| account.password_hash.clone());
    let is_right = passwords::matches(password, stored).await?;
    let account = account.filter(|_| is_right).ok_or(refuse!("sign-in-wrong"))?;
    throttle::give_back(service, &counters).await?;
    two_step::check(service, account.id, code).await?;

    let mut work = service.begin(Actor::Staff(account.id)).await?;
    // The password may have been changed, to shut this very visitor out, while it was being checked.
    let still_right = sqlx::query_scalar!(
        r#"select role as "role: Role" from staff where id = $1 and password_hash = $2 and not disabled for share"#,
        account.id,
        account.password_hash,
    );
    let role = still_right.fetch_optional(work.db()).await?.ok_or(refuse!("sign-in-wrong"))?;
    admit(work, account.id, role, visitor).await
}

/// Sets the password and uses the link up. A link that does not work is `NotFound`.
pub async fn with_link(
    service: &Service,
    visitor: &Visitor,
    token: &str,
    password: &NewPassword,
    code: &str,
) -> Result<Admission> {
    let staff_id = links::holder(service, token).await?.id;
    two_step::check(service, staff_id, code).await?;
    let hash = password.hash().await?;

    let mut work = service.begin(Actor::Staff(staff_id)).await?;
    let member = members::lock(&mut work, staff_id).await?;
    links::spend(&mut work, token).await?;
    passwords::store(&mut work, staff_id, &hash, None).await?;
    admit(work, staff_id, member.role, visitor).await
}

async fn admit(
    mut work: Work<'_>,
    staff_id: i64,
    role: Role,
    visitor: &Visitor,
) -> Result<Admission> {
    // Colleagues who share a computer share its token.
    let known = visitor.browser_token.clone().filter(|known| token::is_well_formed(known));
    let (browser_token, now) = (known.unwrap_or_else(token::unguessable), work.now);
    sqlx::query!(
        "insert into staff_browsers (token_hash, staff_id, expires_at) values ($1, $2, $3)
         on conflict (token_hash, staff_id) do update set expires_at = $3",
        digest(&browser_token),
        staff_id,
        now + BROWSER_MEMORY,
    )
    .execute(work.db())
    .await?;
    let session_token = sessions::start(work.db(), staff_id, now, &visitor.device).await?;
    work.audit("staff-signed-in", None, (), json!({"device": visitor.device})).await?;
    work.commit().await?;
    Ok(Admission { role, session_token, browser_token })
}
