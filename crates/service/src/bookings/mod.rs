//! A booking's life: summary, bank, confirmation, changes and cancellation.

pub mod cancelling;
pub mod checkout;
mod confirming;
pub mod desk;
pub mod details;
mod hoarding;
pub mod links;
pub mod moving;
pub mod passengers;
pub(crate) mod seats;
pub(crate) mod store;

pub(crate) use confirming::{confirm_paid, remind};
pub use hoarding::client_key;
pub use seats::Departure;
pub use store::{Party, by_id, by_ids, by_token};
