//! Pieces that islands and pages share.

pub mod calendar;
pub mod flag;
pub mod words;
