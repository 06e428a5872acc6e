//! Stripe's signed events.

use chrono::{DateTime, Utc};
use http::HeaderMap;
use serde_json::Value;

use crate::signature::verify;
use crate::{Forged, Notice};

const TOLERANCE_SECONDS: u64 = 300;
/// Stripe sends one for each live secret. The limit bounds the hashing that a stranger can cause.
const MAX_SIGNATURES: usize = 8;

pub fn read(
    secret: &str,
    headers: &HeaderMap,
    body: &[u8],
    now: DateTime<Utc>,
) -> Result<Notice, Forged> {
    let header = headers.get("stripe-signature").and_then(|value| value.to_str().ok());
    let parts = header.ok_or(Forged)?.split(',');
    let sent_at = parts.clone().find_map(|part| part.strip_prefix("t=")).ok_or(Forged)?;
    let fresh = sent_at.parse().is_ok_and(|at| now.timestamp().abs_diff(at) <= TOLERANCE_SECONDS);
    let message = [sent_at.as_bytes(), b".", body].concat();
    let mut signatures = parts.filter_map(|part| part.strip_prefix("v1=")).take(MAX_SIGNATURES);
    if !fresh || !signatures.any(|signature| verify(secret, &message, signature)) {
        return Err(Forged);
    }
    Ok(notice(body).unwrap_or(Notice::Irrelevant))
}

fn notice(body: &[u8]) -> Option<Notice> {
    let event: Value = serde_json::from_slice(body).ok()?;
    let object = &event["data"]["object"];
    match object["object"].as_str()? {
        "checkout.session" => Some(Notice::Payment { session: object["id"].as_str()?.into() }),
        "refund" => {
            Some(Notice::Refund { reference: object["metadata"]["reference"].as_str()?.into() })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signature::vectors;

    /// Reads the official SDK's event, with its header edited, some seconds after it was signed.
    fn read_vector(edit: impl Fn(&str) -> String, delay: i64) -> Result<Notice, Forged> {
        let vector = &vectors()["stripe"];
        let [secret, body, header] =
            ["secret", "body", "stripe_signature"].map(|key| vector[key].as_str().unwrap());
        let mut headers = HeaderMap::new();
        headers.insert("stripe-signature", edit(header).parse().unwrap());
        let now = DateTime::from_timestamp(1_798_898_400 + delay, 0).unwrap();
        read(secret, &headers, body.as_bytes(), now)
    }

    #[test]
    fn a_signature_lasts_five_minutes() {
        assert_eq!(read_vector(str::to_owned, 300), Ok(Notice::Irrelevant));
        assert_eq!(read_vector(str::to_owned, 301), Err(Forged));
        assert_eq!(read_vector(str::to_owned, -301), Err(Forged));
    }

    #[test]
    fn any_v1_may_match_while_a_secret_is_rolled() {
        assert_eq!(read_vector(|header| header.replace(",", ",v1=00,"), 0), Ok(Notice::Irrelevant));
    }

    #[test]
    fn another_scheme_or_time_is_forged() {
        assert_eq!(read_vector(|header| header.replace("v1=", "v0="), 0), Err(Forged));
        assert_eq!(read_vector(|header| header.replace("8400,", "8401,"), 0), Err(Forged));
    }

    #[test]
    fn a_refund_made_in_the_dashboard_is_not_ours() {
        assert_eq!(notice(br#"{"data":{"object":{"object":"refund","metadata":{}}}}"#), None);
    }
}
