//! Signing in, accounts and the audit log.

pub mod account;
pub mod audit;
pub mod audit_page;
mod controls;
pub mod members;
pub mod sign_in;
pub mod two_step;
