//! Changing what the operator offers: settings, flights, pickup towns and photos.

mod checklist;
pub mod flights;
pub mod photos;
mod repricing;
mod resizing;
pub mod settings;
pub mod towns;

use std::sync::Arc;

pub use checklist::{Checklist, Step, checklist};
pub use repricing::FuturePrices;
use serde_json::{Map, Value};

use crate::{Actor, Result, Service, Work, catalog};

/// Editors take turns on the settings row, so the work's catalog stays true until it commits.
async fn begin_edit(service: &Service, actor: Actor) -> Result<Work<'_>> {
    let mut work = service.begin(actor).await?;
    sqlx::query!("select singleton from settings for update").fetch_one(work.db()).await?;
    work.catalog = Arc::new(catalog::load(work.db()).await?);
    Ok(work)
}

/// `{"name": {"en": …}}` becomes `{"name.en": …}`, so that the audit log keeps only the part that changed.
fn flattened(record: Value) -> Value {
    let mut fields = Map::new();
    for (name, value) in record.as_object().into_iter().flatten() {
        match value {
            Value::Object(parts) => fields.extend(
                parts.iter().map(|(part, value)| (format!("{name}.{part}"), value.clone())),
            ),
            value => fields.extend([(name.clone(), value.clone())]),
        }
    }
    fields.into()
}
