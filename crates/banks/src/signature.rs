//! Hex HMAC-SHA256, which both providers sign with.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

pub fn sign(secret: &str, message: &[u8]) -> String {
    hex::encode(mac(secret, message).finalize().into_bytes())
}

/// Compares in constant time. Anyone can sign with an empty secret, so it verifies nothing.
pub fn verify(secret: &str, message: &[u8], signature: &str) -> bool {
    !secret.is_empty()
        && hex::decode(signature).is_ok_and(|tag| mac(secret, message).verify_slice(&tag).is_ok())
}

fn mac(secret: &str, message: &[u8]) -> Hmac<Sha256> {
    Hmac::<Sha256>::new_from_slice(secret.as_bytes())
        .expect("HMAC takes a key of any length")
        .chain_update(message)
}

#[cfg(test)]
pub fn vectors() -> serde_json::Value {
    serde_json::from_str(include_str!("../tests/fixtures/payment-vectors.json")).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_signature_verifies() {
        let signature = sign("secret", b"text");
        assert!(verify("secret", b"text", &signature));
        for wrong in ["", &signature[..32], &sign("other", b"text"), "not hex"] {
            assert!(!verify("secret", b"text", wrong), "{wrong}");
        }
    }

    #[test]
    fn an_empty_secret_verifies_nothing() {
        assert!(!verify("", b"text", &sign("", b"text")));
    }
}
