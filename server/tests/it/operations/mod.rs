//! Running it: the real binary, started, stopped, backed up and mistreated.

mod backups;
mod doctor;
mod serving;
mod starting;

use crate::support::{Ran, Running, TestDatabase, daybreak};

async fn run_on(database: &TestDatabase, arguments: &[&str]) -> Ran {
    daybreak(&[arguments, &["--database-url", &database.url]].concat()).await
}

async fn start_on(database: &TestDatabase, arguments: &[&str]) -> Running {
    Running::start(&[arguments, &["--database-url", &database.url]].concat()).await
}

#[track_caller]
fn assert_succeeded(ran: &Ran) {
    assert!(ran.succeeded, "{}{}", ran.stdout, ran.stderr);
}

#[track_caller]
fn assert_refused(ran: &Ran, cause: &str) {
    assert!(!ran.succeeded && ran.stderr.contains(cause), "{}{}", ran.stdout, ran.stderr);
}

/// On sale in the demo, whatever the hour.
fn next_week() -> chrono::NaiveDate {
    chrono::Utc::now().date_naive() + chrono::Days::new(7)
}
