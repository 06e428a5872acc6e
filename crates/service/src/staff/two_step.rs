//! Codes from an authenticator app (RFC 6238).

use anyhow::Context;
use chrono::{DateTime, Utc};
use serde_json::json;
use totp_rs::{Builder, Secret};

use super::members::{self, Member};
use super::throttle::{self, Counter};
use super::{Staff, sessions};
use crate::{Result, Service, Work, refuse};

/// A new secret, in the two forms that an app takes.
pub struct Offer {
    pub key: String,
    pub url: String,
}

/// The 30-second step that the code belongs to, allowing a phone's clock one step either way.
fn step_of(secret: &[u8], typed: &str, now: DateTime<Utc>) -> Option<i64> {
    let code: String = typed.split_whitespace().collect();
    let totp = Builder::new().with_secret(secret.to_vec()).with_skew(1).build().ok()?;
    totp.check(&code, now.timestamp().try_into().ok()?)?.try_into().ok()
}

/// The same for as long as this session lasts, until it is taken up.
pub async fn offer(service: &Service, staff: &Staff) -> Result<Offer> {
    let fresh = Secret::generate();
    let secret = sqlx::query_scalar!(
        r#"update staff_sessions set totp_offer = coalesce(totp_offer, $2) where id = $1 returning totp_offer as "offer!""#,
        staff.session_id,
        fresh.as_bytes(),
    )
    .fetch_one(&service.db)
    .await?;
    // In the URL, a colon divides the issuer from the account.
    let issuer = service.site().await?.catalog.settings.display_name().replace(':', " ");
    let named = Builder::new()
        .with_secret(secret)
        .with_issuer(Some(issuer))
        .with_account_name(staff.email.as_str());
    let totp = named.build().context("cannot set up two-step sign-in")?;
    Ok(Offer {
        key: totp.secret().to_base32(),
        url: totp.to_url().context("cannot write the key as a URL")?,
    })
}

/// After `confirm_password`. The code proves that the app has the offer. Other sessions end.
pub async fn turn_on(service: &Service, staff: &Staff, code: &str) -> Result<()> {
    let mut work = service.begin(staff.actor()).await?;
    members::lock(&mut work, staff.id).await?;
    let secret = sqlx::query_scalar!(
        "select totp_offer from staff_sessions where id = $1",
        staff.session_id
    )
    .fetch_one(work.db())
    .await?;
    let step = secret
        .as_ref()
        .and_then(|secret| step_of(secret, code, work.now))
        .ok_or(refuse!("sign-in-code-wrong"))?;
    sqlx::query!(
        "with taken as (update staff_sessions set totp_offer = null where id = $4)
         update staff set totp_secret = $2, totp_step = $3 where id = $1",
        staff.id,
        secret,
        step,
        staff.session_id,
    )
    .execute(work.db())
    .await?;
    sessions::end_all(&mut work, staff.id, Some(staff.session_id)).await?;
    work.audit("staff-two-step-on", None, (), json!({"account": staff.email})).await?;
    work.commit().await
}

/// After `confirm_password`.
pub async fn turn_off(service: &Service, staff: &Staff) -> Result<()> {
    let mut work = service.begin(staff.actor()).await?;
    let member = members::lock(&mut work, staff.id).await?;
    remove(&mut work, &member).await?;
    work.commit().await
}

pub(super) async fn remove(work: &mut Work<'_>, member: &Member) -> Result<()> {
    if !member.has_two_step {
        return Ok(());
    }
    sqlx::query!("update staff set totp_secret = null where id = $1", member.id)
        .execute(work.db())
        .await?;
    work.audit("staff-two-step-off", None, (), json!({"account": member.email})).await
}

/// Passes if two-step sign-in is off. Otherwise it uses the code up.
pub(super) async fn check(service: &Service, staff_id: i64, code: &str) -> Result<()> {
    let account = sqlx::query!("select email, totp_secret from staff where id = $1", staff_id)
        .fetch_one(&service.db)
        .await?;
    let Some(secret) = account.totp_secret else { return Ok(()) };
    if code.trim().is_empty() {
        return Err(refuse!("sign-in-code-needed"));
    }
    let counters = Counter::for_codes(&account.email);
    throttle::count(service, &counters).await?;
    let step = step_of(&secret, code, service.clock.now()).ok_or(refuse!("sign-in-code-wrong"))?;
    let claim = sqlx::query!(
        "update staff set totp_step = $2 where id = $1 and totp_step < $2",
        staff_id,
        step
    );
    if claim.execute(&service.db).await?.rows_affected() == 0 {
        return Err(refuse!("sign-in-code-wrong"));
    }
    throttle::give_back(service, &counters).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rfcs_code_holds_for_a_step_either_way() {
        let step = |code, second| {
            step_of(b"12345678901234567890", code, DateTime::from_timestamp(second, 0).unwrap())
        };
        assert_eq!(
            [0, 59, 89, 90].map(|second| step("287 082", second)),
            [Some(1), Some(1), Some(1), None]
        );
        assert_eq!(["", "287083", "２８７"].map(|code| step(code, 59)), [None; 3]);
    }
}
