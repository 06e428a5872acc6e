//! Pieces that islands and pages share.

pub mod calendar;
pub mod words;
