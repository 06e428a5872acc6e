//! Signing in, accounts and the audit log.

pub mod audit;
