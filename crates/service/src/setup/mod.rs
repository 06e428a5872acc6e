//! Changing what the operator offers: settings, flights, pickup towns and photos.

mod checklist;

pub use checklist::{Checklist, Step, checklist};
