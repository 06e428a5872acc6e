//! Reads WebMCP origin-trial tokens. A browser ignores a bad one in silence, so we say so instead.

use base64::prelude::*;
use chrono::{DateTime, TimeDelta, Utc};
use locale::{Message, message};
use serde::Deserialize;
use url::Url;

const NOTICE: TimeDelta = TimeDelta::days(21);
/// A version, a signature and the payload's length.
const HEADER_BYTES: usize = 1 + 64 + 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payload {
    origin: Url,
    expiry: i64,
    #[serde(default)]
    is_subdomain: bool,
}

/// The signature is the browser's business, and is not checked.
pub fn problem(token: &str, public_url: &Url, now: DateTime<Utc>) -> Option<Message> {
    let Some((payload, expiry)) = read(token) else { return Some(message!("trial-unreadable")) };
    let (ours, theirs) =
        (public_url.host_str().unwrap_or_default(), payload.origin.host_str().unwrap_or_default());
    let same_host = ours == theirs || payload.is_subdomain && ours.ends_with(&format!(".{theirs}"));
    let same_port = (public_url.scheme(), public_url.port())
        == (payload.origin.scheme(), payload.origin.port());
    match () {
        _ if !same_host || !same_port => Some(message!(
            "trial-other-origin",
            origin = payload.origin.origin().ascii_serialization()
        )),
        _ if expiry <= now => Some(message!("trial-expired", date = expiry.date_naive())),
        _ if expiry - now < NOTICE => Some(message!("trial-expiring", date = expiry.date_naive())),
        _ => None,
    }
}

fn read(token: &str) -> Option<(Payload, DateTime<Utc>)> {
    let payload: Payload =
        serde_json::from_slice(BASE64_STANDARD.decode(token).ok()?.get(HEADER_BYTES..)?).ok()?;
    let expiry = DateTime::from_timestamp(payload.expiry, 0)?;
    Some((payload, expiry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_for_a_token_to_do_nothing_is_named() {
        let now = Utc::now();
        let problem = |token: &str| {
            problem(token, &"https://book.example.com".parse().unwrap(), now)
                .map(|message| message.key)
        };
        let token = |origin: &str, days: i64, subdomains: bool| {
            let payload = serde_json::json!({"origin": origin, "expiry": now.timestamp() + days * 86_400, "isSubdomain": subdomains});
            BASE64_STANDARD
                .encode([&[3; HEADER_BYTES][..], payload.to_string().as_bytes()].concat())
        };
        assert_eq!(problem(&token("https://book.example.com:443", 60, false)), None);
        assert_eq!(problem(&token("https://example.com:443", 60, true)), None);
        assert_eq!(
            problem(&token("https://example.com:443", 60, false)),
            Some("trial-other-origin")
        );
        assert_eq!(
            problem(&token("https://book.example.com:443", 5, false)),
            Some("trial-expiring")
        );
        assert_eq!(
            problem(&token("https://book.example.com:443", -1, false)),
            Some("trial-expired")
        );
        assert_eq!(problem("not a token"), Some("trial-unreadable"));
    }
}
