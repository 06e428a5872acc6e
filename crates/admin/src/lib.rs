//! The staff pages: Leptos views over `service`'s records. They need no script.
// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod day;
pub mod office;
mod screen;
pub mod setup;
pub mod staff;
pub mod tariffs;
pub mod ui;

pub use screen::{Screen, signed_out_page};
