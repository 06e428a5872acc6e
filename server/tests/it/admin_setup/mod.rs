//! Flights, towns, settings, photos, guests' data and the page on agents.

mod agents;
mod checklist;
mod flights;
mod photos;
mod privacy;
mod settings;
mod towns;

use reqwest::StatusCode;
use serde_json::Value;

use crate::support::{Page, World};

#[track_caller]
fn assert_saved(page: &Page) {
    assert_eq!(page.url.query(), Some("saved=1"), "{:?}", page.texts(".wrong, .warning"));
}

#[track_caller]
fn assert_refused(page: &Page, words: &str) {
    assert_eq!(page.status, StatusCode::UNPROCESSABLE_ENTITY, "expected {words:?}");
    let problems = page.texts(".wrong, .warning").join(" ");
    assert!(problems.contains(words), "no {words:?} in {problems:?}");
}

/// Before and after, of the latest entry with this action.
async fn audited(world: &World, action: &str) -> Value {
    let query = format!(
        "select jsonb_build_array(before, after) from audit where action = '{action}' and actor = 'staff' order by id desc"
    );
    world.value(&query).await.parse().unwrap()
}
