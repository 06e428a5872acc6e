//! One island per page owns its signals. The view and the tools read the same ones.

pub mod booking;
mod live;
pub mod status;
pub(crate) mod tab;
pub mod trip;
