//! The guest pages. `pages` are rendered on the server only; `islands` are hydrated too, and
//! register the WebMCP tools.
// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod islands;
#[cfg(not(target_arch = "wasm32"))]
pub mod pages;
pub mod ui;
mod webmcp;

pub use webmcp::AgentOptions;
