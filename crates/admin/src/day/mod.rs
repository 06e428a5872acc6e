//! The morning's pages: the day sheet, cancelling and its board, the fleet and the flags.

pub mod balloons;
pub mod board;
pub mod cancel;
pub mod flags;
pub mod fleet;
mod frame;
pub mod manifest;
mod party;
pub mod pickups;
mod runs;

pub use frame::{Day, path};
