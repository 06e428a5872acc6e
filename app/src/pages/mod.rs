//! Whole pages, rendered on the server from plain data.

pub mod agents;
pub mod book;
pub mod demo;
pub mod error;
pub mod find;
pub mod home;
pub mod legal;
pub mod parts;
pub mod status;
pub mod summary;
pub mod trip;

use std::sync::Arc;

use domain::catalog::Catalog;
use locale::Lang;

use crate::AgentOptions;

/// The hashed paths of the files built into the binary.
pub struct Assets {
    pub style: &'static str,
    pub admin_style: &'static str,
    pub script: &'static str,
    pub wasm: &'static str,
    pub icon: &'static str,
}

/// What is the same for every request to this process.
pub struct Installation {
    pub assets: Assets,
    /// The public URL, without a final slash.
    pub origin: String,
    pub is_demo: bool,
    pub tools_on: bool,
    pub takes_payment: bool,
    pub fragments: parts::Fragments,
}

/// What every page knows about its request.
#[derive(Clone)]
pub struct Visit {
    pub lang: Lang,
    pub catalog: Arc<Catalog>,
    pub installation: Arc<Installation>,
}

impl Visit {
    /// `path` is empty, or starts with a slash.
    pub fn href(&self, path: &str) -> String {
        format!("/{}{path}", self.lang)
    }

    pub fn absolute(&self, path: &str) -> String {
        format!("{}{}", self.installation.origin, self.href(path))
    }

    pub fn agent_options(&self) -> AgentOptions {
        let tools_on = self.installation.tools_on;
        AgentOptions { tools_on, report_calls: tools_on && self.catalog.settings.report_tool_calls }
    }
}
