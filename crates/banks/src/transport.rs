//! One HTTP exchange with a provider, and what its failure says about whether money moved.

use std::time::Duration;

use http::{HeaderMap, Method, StatusCode};
use reqwest::{Client, RequestBuilder};
use serde::de::DeserializeOwned;
use url::{Host, Url};

use crate::BankError;

const TIMEOUT: Duration = Duration::from_secs(15);
/// Shorter than `TIMEOUT`, so that an unreachable provider is known to have received nothing.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REPLY_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub struct Transport {
    client: reqwest::Result<Client>,
    pub api_url: Url,
    pub timeout: Duration,
}

pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    body: Vec<u8>,
}

impl Transport {
    pub fn new(api_url: Url) -> Self {
        // This fails only when the process has a provider already.
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, and is our only backend"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut builder = Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            .connect_timeout(CONNECT_TIMEOUT)
            // A kept connection that the provider has closed would leave a refund in doubt.
            .pool_max_idle_per_host(0);
        if is_loopback(&api_url) {
            builder = builder.no_proxy().tls_certs_only([]);
        }
        Self { client: builder.build(), api_url, timeout: TIMEOUT }
    }

    /// A loopback stand-in serves its payment page itself.
    pub fn checkout_origins(&self, hosted_page: &str) -> Vec<String> {
        if is_loopback(&self.api_url) {
            vec![self.api_url.origin().ascii_serialization()]
        } else {
            vec![hosted_page.to_owned()]
        }
    }

    pub fn request(&self, method: Method, path: &str) -> Result<RequestBuilder, BankError> {
        let client = self.client.as_ref().map_err(|_| {
            BankError::NotTaken("TLS cannot start; install the system's CA certificates".into())
        })?;
        let mut url = self.api_url.clone();
        url.set_path(path);
        Ok(client.request(method, url).timeout(self.timeout))
    }
}

pub async fn send(request: RequestBuilder) -> Result<Reply, BankError> {
    let mut response = request.send().await.map_err(classify)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(classify)? {
        if body.len() + chunk.len() > MAX_REPLY_BYTES {
            return Err(BankError::NoAnswer("the answer is over 1 MiB".into()));
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Reply { status: response.status(), headers: response.headers().clone(), body })
}

impl Reply {
    /// Reads a success or a refusal. Any other status is an error, whatever the body says.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, BankError> {
        let status = self.status;
        if status == StatusCode::TOO_MANY_REQUESTS {
            return Err(BankError::NotTaken("rate limit".into()));
        }
        if status == StatusCode::CONFLICT || !(status.is_success() || status.is_client_error()) {
            return Err(BankError::NoAnswer(format!("HTTP {status}")));
        }
        // serde's own message quotes the body, which can hold a guest's details.
        serde_json::from_slice(&self.body)
            .map_err(|_| BankError::NoAnswer(format!("an unreadable body with HTTP {status}")))
    }
}

/// reqwest's own message is left out, since it names the URL and so the checkout.
fn classify(error: reqwest::Error) -> BankError {
    if error.is_builder() {
        BankError::Refused("a key or the API's URL cannot be sent over HTTP".into())
    } else if error.is_connect() {
        BankError::NotTaken("no connection could be made".into())
    } else if error.is_timeout() {
        BankError::NoAnswer("timed out".into())
    } else {
        BankError::NoAnswer("the connection broke".into())
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
