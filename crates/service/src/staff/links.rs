//! One-time links to choose a password: invitations and resets.

use std::net::IpAddr;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use locale::{Lang, t};
use serde_json::json;

use super::members::{self, Member};
use super::throttle::{self, Counter};
use super::{Email, digest};
use crate::mail::{self, Letter, Post};
use crate::{Actor, Result, Service, Work, token};

const INVITATION_LIFETIME: TimeDelta = TimeDelta::days(7);
const RESET_LIFETIME: TimeDelta = TimeDelta::hours(1);
/// Far longer than writing a letter takes, so the wait does not show whether one was written.
const ANSWER_TIME: Duration = Duration::from_millis(300);

pub struct Link {
    pub email: String,
    pub url: String,
    pub expires_at: DateTime<Utc>,
}

pub enum Delivery {
    Mailed,
    /// For whoever asked to pass on.
    ByHand(Link),
}

/// The demo's outbox is public, so no link goes there.
pub fn can_be_mailed(service: &Service) -> bool {
    matches!(service.post, Post::Smtp { .. })
}

pub(super) async fn issue(work: &mut Work<'_>, member: &Member) -> Result<Link> {
    let token = token::unguessable();
    let expires_at =
        work.now + if member.has_password { RESET_LIFETIME } else { INVITATION_LIFETIME };
    sqlx::query!(
        "insert into staff_links (token_hash, staff_id, created_at, expires_at) values ($1, $2, $3, $4)",
        digest(&token),
        member.id,
        work.now,
        expires_at,
    )
    .execute(work.db())
    .await?;
    work.audit("staff-link-issued", None, (), json!({"account": member.email})).await?;
    let url = work.service.link(&format!("/admin/password/{token}"));
    Ok(Link { email: member.email.clone(), url, expires_at })
}

pub(super) async fn send(work: &mut Work<'_>, member: &Member) -> Result<Delivery> {
    let link = issue(work, member).await?;
    if !can_be_mailed(work.service) {
        return Ok(Delivery::ByHand(link));
    }
    let (lang, settings) = (Lang::or_english(&member.language), &work.catalog.settings);
    let (subject, body) = match member.has_password {
        true => ("staff-reset-subject", "staff-reset-body"),
        false => ("staff-invitation-subject", "staff-invitation-body"),
    };
    let letter = Letter {
        lang,
        subject: t!(lang, subject, operator = settings.display_name()),
        paragraphs: vec![
            t!(lang, body).into(),
            t!(lang, "staff-link-until", until = lang.instant(link.expires_at, settings)),
        ],
        facts: Vec::new(),
        action: (t!(lang, "sign-in-choose"), link.url),
        calendar: None,
    };
    mail::queue(work, &member.email, "staff-link", None, letter).await?;
    Ok(Delivery::Mailed)
}

/// "Forgot your password?" Anyone can ask, so earlier links keep working, and the outcome is the
/// same for every address.
pub async fn request(service: &Service, client: IpAddr, email: &Email) -> Result<()> {
    throttle::count(service, &Counter::for_reset_mail(email.as_str(), client)).await?;
    let answer_at = tokio::time::Instant::now() + ANSWER_TIME;
    let mut work = service.begin(Actor::System).await?;
    let member = members::lock_by_email(&mut work, email).await?;
    if let Some(member) = member.filter(|member| !member.disabled && can_be_mailed(service)) {
        send(&mut work, &member).await?;
    }
    work.commit().await?;
    tokio::time::sleep_until(answer_at).await;
    Ok(())
}

/// Whose link this is, while it works. Looking does not use it up: mail scanners look too.
pub async fn holder(service: &Service, token: &str) -> Result<Member> {
    let staff_id = sqlx::query_scalar!(
        "select staff_id from staff_links where token_hash = $1 and expires_at > $2",
        digest(token),
        service.clock.now()
    );
    members::get(service, staff_id.fetch_one(&service.db).await?).await
}

/// `NotFound` if another request got there first.
pub(super) async fn spend(work: &mut Work<'_>, token: &str) -> Result<()> {
    sqlx::query_scalar!(
        "delete from staff_links where token_hash = $1 returning staff_id",
        digest(token)
    )
    .fetch_one(work.db())
    .await?;
    Ok(())
}

pub(super) async fn withdraw(work: &mut Work<'_>, staff_id: i64) -> Result<()> {
    sqlx::query!("delete from staff_links where staff_id = $1", staff_id)
        .execute(work.db())
        .await?;
    Ok(())
}

/// A letter holds its link in the clear, so it is kept only while it waits to be sent and is of use.
pub(super) async fn forget_letters(service: &Service) -> Result<()> {
    sqlx::query!(
        "delete from mail where kind = 'staff-link' and (sent_at is not null or not exists (
             select from staff_links link join staff on staff.id = staff_id
             where email = mail.recipient and link.created_at = mail.created_at))"
    )
    .execute(&service.db)
    .await?;
    Ok(())
}
