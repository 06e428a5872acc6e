//! The crate through its public API. One binary, so that it links once.

mod fetching;
mod reading;

const ENGLISH: &str = include_str!("../fixtures/english.html");
const TURKISH: &str = include_str!("../fixtures/turkish.html");
