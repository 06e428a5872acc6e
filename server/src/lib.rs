//! The `daybreak` binary: its commands, its settings and its routes. A handler authorises, calls
//! `service` and hands plain data to a page.

pub mod admin;
pub mod cli;
mod doors;
mod guest;
pub mod options;
pub mod origin_trial;
pub mod web;
