//! iyzico's three signatures: on our requests, on its answers and on its webhooks.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use domain::money::Amount;
use http::HeaderMap;
use serde::Deserialize;

use super::answers::Literal;
use crate::signature::{sign, verify};
use crate::{Forged, Notice};

#[derive(Clone)]
pub struct IyzicoKeys {
    pub api_key: String,
    pub secret_key: String,
}

impl fmt::Debug for IyzicoKeys {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("IyzicoKeys").finish_non_exhaustive()
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Webhook {
    iyzi_event_type: String,
    iyzi_payment_id: Literal,
    token: Option<String>,
    payment_conversation_id: String,
    status: String,
}

impl IyzicoKeys {
    pub(super) fn authorization(&self, nonce: &str, path: &str, body: &str) -> String {
        let signature = sign(&self.secret_key, [nonce, path, body].concat().as_bytes());
        let fields = format!("apiKey:{}&randomKey:{nonce}&signature:{signature}", self.api_key);
        format!("IYZWSv2 {}", STANDARD.encode(fields))
    }

    pub(super) fn signed_answer(&self, fields: &[&str], signature: &str) -> bool {
        verify(&self.secret_key, fields.join(":").as_bytes(), signature)
    }

    pub(super) fn read_webhook(&self, headers: &HeaderMap, body: &[u8]) -> Result<Notice, Forged> {
        let signature = headers.get("x-iyz-signature-v3").ok_or(Forged)?;
        let event: Webhook = serde_json::from_slice(body).map_err(|_| Forged)?;
        let message = [
            self.secret_key.as_str(),
            &event.iyzi_event_type,
            &event.iyzi_payment_id.0,
            event.token.as_deref().unwrap_or_default(),
            &event.payment_conversation_id,
            &event.status,
        ];
        let signature = signature.to_str().map_err(|_| Forged)?;
        if !verify(&self.secret_key, message.concat().as_bytes(), signature) {
            return Err(Forged);
        }
        // A payment without a token was made outside the Checkout Form.
        Ok(event.token.map_or(Notice::Irrelevant, |session| Notice::Payment { session }))
    }
}

/// An amount as iyzico signs it, without trailing zeros.
pub fn signed_form(amount: Amount) -> String {
    amount.to_string().trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::Value;

    use super::*;
    use crate::signature::vectors;

    fn text(value: &Value) -> &str {
        value.as_str().unwrap()
    }

    fn keys_and_vectors() -> (IyzicoKeys, Value) {
        let vectors = vectors()["iyzico"].take();
        let [api_key, secret_key] = ["api_key", "secret_key"].map(|key| text(&vectors[key]).into());
        (IyzicoKeys { api_key, secret_key }, vectors)
    }

    #[test]
    fn requests_are_signed_as_the_official_sdk_signs_them() {
        let (keys, vectors) = keys_and_vectors();
        let requests = vectors["requests"].as_array().unwrap();
        assert_eq!(requests.len(), 4);
        for request in requests {
            let [nonce, path, body] = ["x_iyzi_rnd", "path", "body"].map(|key| text(&request[key]));
            assert_eq!(keys.authorization(nonce, path, body), request["authorization"], "{path}");
        }
    }

    #[test]
    fn an_answers_signature_covers_every_field() {
        let (keys, vectors) = keys_and_vectors();
        for name in ["initialize", "retrieve"] {
            let vector = &vectors["response_signatures"][name];
            let fields: Vec<_> = vector["fields"].as_array().unwrap().iter().map(text).collect();
            assert!(keys.signed_answer(&fields, text(&vector["signature"])));
            for index in 0..fields.len() {
                let mut altered = fields.clone();
                altered[index] = "other";
                assert!(!keys.signed_answer(&altered, text(&vector["signature"])));
            }
        }
    }

    #[test]
    fn a_webhooks_signature_covers_every_field() {
        let (keys, vectors) = keys_and_vectors();
        let (body, signature) =
            (&vectors["webhook_v3"]["body"], &vectors["webhook_v3"]["signature"]);
        let mut headers = HeaderMap::new();
        headers.insert("x-iyz-signature-v3", text(signature).parse().unwrap());
        let read = |body: &Value| keys.read_webhook(&headers, body.to_string().as_bytes());
        assert_eq!(read(body), Ok(Notice::Payment { session: "tok-1".into() }));
        for field in body.as_object().unwrap().keys() {
            let mut altered = body.clone();
            altered[field] = "other".into();
            assert_eq!(read(&altered), Err(Forged), "{field}");
        }
    }

    #[test]
    fn only_zeros_after_the_point_are_dropped() {
        assert_eq!([50000, 12450, 1005].map(Amount).map(signed_form), ["500", "124.5", "10.05"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn the_signed_form_keeps_the_value(minor in 0..=Amount::MAX.0) {
            prop_assert_eq!(Amount::parse_decimal(&signed_form(Amount(minor))), Some(Amount(minor)));
        }
    }
}
