//! Rules and records that no island needs.

pub mod booking;
pub mod catalog;
pub mod history;
pub mod ledger;
pub mod passenger;
pub mod phone;
pub mod settings;
mod sun;
