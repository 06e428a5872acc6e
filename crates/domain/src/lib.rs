//! Pure rules that the browser and the server both run. No I/O: the time is an argument.

pub mod calendar;
pub mod form;
pub mod formats;
pub mod money;
pub mod season;
pub mod status;
pub mod terms;
pub mod tools;
pub mod trip;

#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
pub use server::{booking, catalog, history, ledger, passenger, phone, settings};

#[cfg(test)]
mod fixtures;
