//! Who may use the admin pages.

pub mod audit_log;
pub mod links;
pub mod members;
pub mod passwords;
pub mod sessions;
pub mod sign_in;
mod throttle;
pub mod two_step;

use chrono::{DateTime, Utc};
use domain::form::{self, Field};
use locale::{Lang, Message};
pub use passwords::{confirm_password, provide_account};
use serde::Serialize;
pub use sessions::{signed_in, start_session};
use sha2::{Digest, Sha256};

use crate::{Actor, Result, Service};

/// Each role may do all that the ones before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "staff_role", rename_all = "snake_case")]
pub enum Role {
    Crew,
    Office,
    Owner,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Crew, Self::Office, Self::Owner];

    pub fn code(self) -> &'static str {
        ["crew", "office", "owner"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.code() == code)
    }
}

/// A member of staff who is signed in.
#[derive(Clone, Debug)]
pub struct Staff {
    pub id: i64,
    pub session_id: i64,
    pub email: String,
    pub role: Role,
    pub lang: Lang,
    pub password_given_at: DateTime<Utc>,
}

impl Staff {
    pub fn actor(&self) -> Actor {
        Actor::Staff(self.id)
    }

    /// Moving money asks for the password again, unless this holds.
    pub fn gave_password_lately(&self, now: DateTime<Utc>) -> bool {
        now - self.password_given_at < chrono::TimeDelta::minutes(10)
    }
}

/// An address as accounts are named: checked, and in lower case.
#[derive(Clone, Debug)]
pub struct Email(String);

impl Email {
    pub fn parse(typed: &str) -> Result<Self, Message> {
        match form::clean(Field::Email, typed, &[], &|_| None) {
            // A Turkish keyboard's capital of `i` would otherwise keep its dot as a second character.
            Ok(text) if !text.is_empty() => Ok(Self(text.replace('İ', "i").to_lowercase())),
            _ => Err(Message::new("problem-email")),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What is stored in place of a token.
fn digest(text: &str) -> Vec<u8> {
    Sha256::digest(text).to_vec()
}

pub(crate) async fn forget_expired(service: &Service) -> Result<()> {
    sqlx::query!(
        "with sessions as (delete from staff_sessions where expires_at <= $1),
              browsers as (delete from staff_browsers where expires_at <= $1),
              links as (delete from staff_links where expires_at <= $1)
         delete from staff_attempts where resets_at <= $1",
        service.clock.now()
    )
    .execute(&service.db)
    .await?;
    links::forget_letters(service).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_one_account_however_it_is_typed() {
        let parsed = |typed| Email::parse(typed).ok().map(|email| email.0);
        assert_eq!(parsed(" İnfo@Example.COM\u{200e} ").as_deref(), Some("info@example.com"));
        assert_eq!(["", "info", "a@example.com, b@example.com"].map(parsed), [None, None, None]);
    }
}
