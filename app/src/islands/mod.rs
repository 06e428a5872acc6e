//! One island per page owns its signals. The view and the tools read the same ones.

pub mod booking;
pub(crate) mod live;
pub mod packed;
pub mod panel;
pub(crate) mod tab;
