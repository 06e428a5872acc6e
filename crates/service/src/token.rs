//! Random names for things.

use rand::RngExt;
use rand::distr::{Alphanumeric, SampleString};

const LENGTH: usize = 28;

/// Over 160 bits, and safe in a URL.
pub fn unguessable() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), LENGTH)
}

pub fn is_well_formed(token: &str) -> bool {
    token.len() == LENGTH && token.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Eight characters to read out on the phone: no look-alikes, and no vowels to spell words with.
pub(crate) fn booking_reference() -> String {
    const ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
    (0..8).map(|_| char::from(ALPHABET[rand::rng().random_range(..ALPHABET.len())])).collect()
}
