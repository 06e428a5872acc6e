//! The list of staff, and what an owner or the command line can do to it.

use locale::Lang;
use serde_json::json;
use sqlx::PgExecutor;

use super::links::{self, Delivery, Link};
use super::{Email, Role, Staff, sessions, throttle, two_step};
use crate::{Actor, Error, Result, Service, Work, refuse};

#[derive(Clone, Debug)]
pub struct Member {
    pub id: i64,
    pub email: String,
    pub role: Role,
    pub language: String,
    pub disabled: bool,
    pub has_password: bool,
    pub has_two_step: bool,
}

impl Member {
    fn is_working_owner(&self) -> bool {
        self.role == Role::Owner && self.has_password && !self.disabled
    }
}

#[derive(Clone, Copy)]
pub enum Change {
    Role(Role),
    Disable,
    Enable,
    EndSessions,
    ResetTwoStep,
    NewLink,
}

/// Those who are disabled come last.
pub async fn all(service: &Service) -> Result<Vec<Member>> {
    load(&service.db, None).await
}

pub async fn get(service: &Service, id: i64) -> Result<Member> {
    load(&service.db, Some(id)).await?.pop().ok_or(Error::NotFound)
}

async fn load(db: impl PgExecutor<'_>, only: Option<i64>) -> Result<Vec<Member>> {
    let query = sqlx::query_as!(
        Member,
        r#"select id, email, role as "role: Role", language, disabled,
                  password_hash is not null as "has_password!", totp_secret is not null as "has_two_step!"
           from staff where id = coalesce($1, id) order by disabled, email"#,
        only
    );
    Ok(query.fetch_all(db).await?)
}

/// Changes to accounts take turns, or two owners could each remove the other.
async fn lock_all(work: &mut Work<'_>) -> Result<Vec<Member>> {
    sqlx::query!("select from pg_advisory_xact_lock(hashtextextended('staff', 0))")
        .execute(work.db())
        .await?;
    load(work.db(), None).await
}

pub(super) async fn lock(work: &mut Work<'_>, id: i64) -> Result<Member> {
    lock_all(work).await?.into_iter().find(|member| member.id == id).ok_or(Error::NotFound)
}

pub(super) async fn lock_by_email(work: &mut Work<'_>, email: &Email) -> Result<Option<Member>> {
    Ok(lock_all(work).await?.into_iter().find(|member| member.email == email.as_str()))
}

pub async fn invite(
    service: &Service,
    owner: &Staff,
    email: &Email,
    role: Role,
    lang: Lang,
) -> Result<Delivery> {
    let mut work = service.begin(owner.actor()).await?;
    if lock_by_email(&mut work, email).await?.is_some() {
        return Err(refuse!("staff-exists"));
    }
    let member = add(&mut work, email, role, lang).await?;
    let delivery = links::send(&mut work, &member).await?;
    work.commit().await?;
    Ok(delivery)
}

async fn add(work: &mut Work<'_>, email: &Email, role: Role, lang: Lang) -> Result<Member> {
    let id = sqlx::query_scalar!(
        "insert into staff (email, role, language, created_at) values ($1, $2, $3, $4) returning id",
        email.as_str(),
        role as _,
        lang.code(),
        work.now,
    )
    .fetch_one(work.db())
    .await?;
    work.audit("staff-added", None, (), json!({"account": email.as_str(), "role": role})).await?;
    lock(work, id).await
}

/// Only `NewLink` has anything to deliver.
pub async fn change(
    service: &Service,
    owner: &Staff,
    id: i64,
    change: Change,
) -> Result<Option<Delivery>> {
    let mut work = service.begin(owner.actor()).await?;
    let mut member = lock(&mut work, id).await?;
    let (role, disabled, mut delivery) = (member.role, member.disabled, None);
    match change {
        // One's own account page always asks for the password first.
        Change::ResetTwoStep | Change::NewLink if id == owner.id => {
            return Err(refuse!("staff-not-yourself"));
        }
        Change::NewLink if disabled => return Err(refuse!("staff-is-disabled")),
        Change::Role(role) => set_access(&mut work, &mut member, role, disabled).await?,
        Change::Disable => set_access(&mut work, &mut member, role, true).await?,
        Change::Enable => set_access(&mut work, &mut member, role, false).await?,
        Change::ResetTwoStep => two_step::remove(&mut work, &member).await?,
        Change::EndSessions => {
            sessions::end_all(&mut work, id, None).await?;
            work.audit("staff-sessions-ended", None, (), json!({"account": member.email})).await?;
        }
        Change::NewLink => {
            links::withdraw(&mut work, id).await?;
            delivery = Some(links::send(&mut work, &member).await?);
        }
    }
    work.commit().await?;
    Ok(delivery)
}

async fn set_access(
    work: &mut Work<'_>,
    member: &mut Member,
    role: Role,
    disabled: bool,
) -> Result<()> {
    if (member.role, member.disabled) == (role, disabled) {
        return Ok(());
    }
    let owners = lock_all(work).await?.into_iter().filter(Member::is_working_owner).count();
    if member.is_working_owner() && owners == 1 {
        return Err(refuse!("staff-last-owner"));
    }
    sqlx::query!(
        "update staff set role = $2, disabled = $3 where id = $1",
        member.id,
        role as _,
        disabled
    )
    .execute(work.db())
    .await?;
    if disabled {
        sessions::end_all(work, member.id, None).await?;
        links::withdraw(work, member.id).await?;
    }
    let before = json!({"role": member.role, "disabled": member.disabled});
    (member.role, member.disabled) = (role, disabled);
    work.audit(
        "staff-changed",
        None,
        before,
        json!({"account": member.email, "role": role, "disabled": disabled}),
    )
    .await
}

pub struct Provided {
    /// None for a new account.
    pub before: Option<Member>,
    pub role: Role,
    pub link: Link,
}

/// From the command line: adds the account, or opens the way back into one that exists. With no
/// role given, a new account is an owner if there is none yet, and otherwise of the office.
pub async fn provide_link(
    service: &Service,
    email: &Email,
    role: Option<Role>,
    reset_two_step: bool,
) -> Result<Provided> {
    let mut work = service.begin(Actor::CommandLine).await?;
    let everyone = lock_all(&mut work).await?;
    let has_owner = everyone.iter().any(|member| member.role == Role::Owner && !member.disabled);
    let before = everyone.into_iter().find(|member| member.email == email.as_str());
    let usual = if has_owner { Role::Office } else { Role::Owner };
    let role = role.or(before.as_ref().map(|member| member.role)).unwrap_or(usual);
    let mut member = match before.clone() {
        Some(member) => member,
        None => add(&mut work, email, role, Lang::english()).await?,
    };
    set_access(&mut work, &mut member, role, false).await?;
    if reset_two_step {
        two_step::remove(&mut work, &member).await?;
    }
    throttle::clear(work.db(), &member.email).await?;
    links::withdraw(&mut work, member.id).await?;
    let link = links::issue(&mut work, &member).await?;
    work.commit().await?;
    Ok(Provided { before, role, link })
}

pub async fn choose_language(service: &Service, staff: &Staff, lang: Lang) -> Result<()> {
    if lang == staff.lang {
        return Ok(());
    }
    let mut work = service.begin(staff.actor()).await?;
    sqlx::query!("update staff set language = $2 where id = $1", staff.id, lang.code())
        .execute(work.db())
        .await?;
    let [before, after] = [staff.lang, lang].map(|lang| json!({"language": lang.code()}));
    work.audit("staff-language-chosen", None, before, after).await?;
    work.commit().await
}
