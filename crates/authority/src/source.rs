//! Fetches the page, within a time limit and a size limit.

use std::error::Error;
use std::time::Duration;

use domain::status::Bulletin;
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use url::{Host, Url};

use crate::page::check_size;
use crate::{Unreadable, read_saved};

const USER_AGENT: &str =
    concat!("Daybreak/", env!("CARGO_PKG_VERSION"), " (balloon operator's sector status reader)");
const MAX_REDIRECTS: usize = 5;

#[derive(Clone, Debug)]
pub struct Source {
    url: Url,
    timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("the authority's page did not arrive within {0:?}")]
    TimedOut(Duration),
    #[error("the authority's page could not be fetched: {0}")]
    Unreachable(String),
    #[error("the authority's site answered {0}")]
    Status(StatusCode),
    #[error("the authority's page is unreadable: {0}")]
    Unreadable(Unreadable),
}

impl Source {
    pub fn new(url: Url) -> Self {
        Self { url, timeout: Duration::from_secs(20) }
    }

    /// The limit covers everything from connecting to the last byte.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub async fn fetch(&self) -> Result<Vec<Bulletin>, FetchError> {
        let failed = |error| self.failure(error);
        let request = self.client().map_err(failed)?.get(self.url.clone());
        let mut response = request.send().await.map_err(failed)?;
        if response.status() != StatusCode::OK {
            return Err(FetchError::Status(response.status()));
        }
        let mut page = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            check_size(page.len() + chunk.len()).map_err(FetchError::Unreadable)?;
            page.extend_from_slice(&chunk);
        }
        read_saved(&page).map_err(FetchError::Unreadable)
    }

    fn client(&self) -> reqwest::Result<Client> {
        // This fails only if the process already has a provider, which serves as well.
        #[allow(deprecated, reason = "it lacks post-quantum key exchange; the page is public")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let home = self.url.clone();
        // The page is trusted for its host, so a redirect may not leave it or drop TLS.
        let redirects = Policy::custom(move |attempt| {
            let next = attempt.url();
            let stays = next.origin() == home.origin()
                || (next.host() == home.host()
                    && next.scheme() == "https"
                    && next.port().is_none());
            if stays && attempt.previous().len() <= MAX_REDIRECTS {
                attempt.follow()
            } else {
                attempt.stop()
            }
        });
        let builder =
            Client::builder().user_agent(USER_AGENT).timeout(self.timeout).redirect(redirects);
        if is_loopback(&self.url) { builder.no_proxy() } else { builder }.build()
    }

    fn failure(&self, error: reqwest::Error) -> FetchError {
        if error.is_timeout() {
            return FetchError::TimedOut(self.timeout);
        }
        // The innermost error names the cause. The address may hold a password.
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        FetchError::Unreachable(causes.last().unwrap_or(&error).to_string())
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}
