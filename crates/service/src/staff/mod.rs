//! Who may use the admin pages.

pub mod audit_log;
mod passwords;
mod sessions;

use chrono::{DateTime, Utc};
use locale::Lang;
pub use passwords::{confirm_password, provide_account};
use serde::Serialize;
pub(crate) use sessions::forget_expired;
pub use sessions::{signed_in, start_session};

use crate::Actor;

/// Each role may do all that the ones before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "staff_role", rename_all = "snake_case")]
pub enum Role {
    Crew,
    Office,
    Owner,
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
