//! Flights, pickup towns, settings, photos, guests' data and agents' calls.

pub mod agents;
pub mod checklist;
mod fields;
pub mod flight_form;
pub mod flights;
pub mod guests;
pub mod photos;
pub mod settings;
pub mod towns;

pub use fields::{future_prices, offer_to_delete_prices};
