//! The headers on every response.

use anyhow::{Context, Result};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, STRICT_TRANSPORT_SECURITY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use service::Service;

use crate::options::{Options, Switch};

pub struct Standing(Vec<(HeaderName, HeaderValue)>);

impl Standing {
    pub fn new(service: &Service, options: &Options) -> Result<Self> {
        // Browsers apply `form-action` to the redirect that follows a form, too.
        let banks: String = service
            .bank
            .iter()
            .flat_map(|bank| bank.checkout_origins())
            .map(|origin| format!(" {origin}"))
            .collect();
        let policy = format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; \
             form-action 'self'{banks}; base-uri 'none'; frame-ancestors 'none'"
        );
        let tools_on = options.tools == Switch::On;
        let mut headers = vec![
            (CONTENT_SECURITY_POLICY, policy.parse()?),
            (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
            // No path ever leaves in a referrer. `no-referrer` would also blank a form's `Origin`.
            (REFERRER_POLICY, HeaderValue::from_static("strict-origin")),
        ];
        if service.public_url.scheme() == "https" {
            headers.push((STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000")));
        }
        for token in options.trial_tokens().filter(|_| tools_on) {
            headers.push((
                HeaderName::from_static("origin-trial"),
                token.parse().context("DAYBREAK_ORIGIN_TRIAL is not a list of tokens")?,
            ));
        }
        Ok(Self(headers))
    }

    pub fn apply(&self, headers: &mut HeaderMap, request_id: &str) {
        headers.reserve(self.0.len() + 3);
        for (name, value) in &self.0 {
            headers.append(name, value.clone());
        }
        headers.extend(
            request_id.parse().ok().map(|id| (HeaderName::from_static("x-request-id"), id)),
        );
        // Private unless the handler has said otherwise.
        if !headers.contains_key(CACHE_CONTROL) {
            headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
            headers.insert("x-robots-tag", HeaderValue::from_static("noindex"));
        }
    }
}
