//! Use cases and all SQL, a folder per subject.
//!
//! A change, its audit entry and its jobs commit together in one [`Work`]. Banks and mail servers
//! are called outside any transaction.

pub mod audit;
pub mod bookings;
mod catalog;
mod clock;
pub mod database;
pub mod day_sheet;
pub mod demo;
mod error;
pub mod jobs;
pub mod mail;
pub mod mornings;
pub mod office;
pub mod operations;
pub mod payments;
pub mod privacy;
mod revisions;
pub mod setup;
mod site;
pub mod staff;
pub mod status;
pub mod tariffs;
pub mod token;
pub mod tool_calls;
mod work;

use std::sync::Arc;

pub use audit::Actor;
use banks::Bank;
pub use catalog::photo_file;
pub use clock::Clock;
pub use error::{Error, Result};
pub use site::Site;
use sqlx::PgPool;
use url::Url;
pub use work::Work;

pub struct Service {
    pub db: PgPool,
    pub clock: Clock,
    /// None: prices and status are shown, and guests are asked to get in touch.
    pub bank: Option<Arc<dyn Bank>>,
    pub post: mail::Post,
    /// The address that guests see.
    pub public_url: Url,
    /// Whether one client's unpaid holds are limited.
    pub limits_holds: bool,
    pub cache: site::Cache,
}

impl Service {
    /// With no bank and no mail server.
    pub fn new(db: PgPool, public_url: Url) -> Self {
        let cache = site::Cache::default();
        Self {
            db,
            clock: Clock::default(),
            bank: None,
            post: mail::Post::Unset,
            public_url,
            limits_holds: true,
            cache,
        }
    }

    /// `path` starts with a slash.
    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.public_url.as_str().trim_end_matches('/'))
    }
}
