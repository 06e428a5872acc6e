//! Requests, webhooks and signatures as they cross the network.

use std::collections::BTreeMap;

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, Uri};
use hmac::{Hmac, KeyInit, Mac};
use serde::Serialize;
use sha2::Sha256;
use url::Url;

pub type Fields = BTreeMap<String, String>;

pub struct Call {
    pub method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Call {
    /// Empty when missing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    pub fn query(&self) -> Fields {
        fields(self.uri.query().unwrap_or_default().as_bytes())
    }
}

pub fn fields(encoded: &[u8]) -> Fields {
    url::form_urlencoded::parse(encoded).into_owned().collect()
}

#[derive(Serialize)]
pub struct Webhook {
    pub header: &'static str,
    pub signature: String,
    pub body: String,
}

impl Webhook {
    pub fn into_parts(self) -> (HeaderMap, Vec<u8>) {
        let mut headers = HeaderMap::new();
        for (name, value) in [("content-type", "application/json"), (self.header, &self.signature)]
        {
            headers.insert(name, value.parse().expect("ASCII"));
        }
        (headers, self.body.into_bytes())
    }
}

pub fn hmac_hex(secret: &str, message: impl AsRef<[u8]>) -> String {
    let mut mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("any key length");
    mac.update(message.as_ref());
    hex::encode(mac.finalize().into_bytes())
}

pub fn is_web_address(text: &str) -> bool {
    Url::parse(text).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
}
