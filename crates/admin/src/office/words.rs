//! What states and amounts are called.

use domain::booking::{Booking, BookingState, Channel};
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Lang, t};
use serde::Serialize;

use crate::ui::{Tone, badge};

pub const STATES: [BookingState; 4] = [
    BookingState::Confirmed,
    BookingState::Grounded,
    BookingState::Cancelled,
    BookingState::Unpaid,
];
pub const CHANNELS: [Channel; 3] = [Channel::Web, Channel::Desk, Channel::Agency];

/// A variant's name in forms and in translation keys.
pub fn code(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}

/// The message `office-{kind}-{variant}`.
pub fn named(lang: Lang, kind: &str, variant: impl Serialize) -> &'static str {
    t!(lang, &format!("office-{kind}-{}", code(variant)))
}

pub fn state(lang: Lang, state: BookingState) -> AnyView {
    let tone = match state {
        BookingState::Confirmed => Tone::Good,
        BookingState::Grounded => Tone::Waiting,
        BookingState::Cancelled => Tone::Bad,
        BookingState::Unpaid => Tone::Plain,
    };
    badge(tone, named(lang, "state", state))
}

pub fn method(lang: Lang, method: &str) -> String {
    match method {
        "cash" => t!(lang, "receipt-cash").into(),
        "transfer" => t!(lang, "receipt-transfer").into(),
        provider => format!("{} ({provider})", t!(lang, "receipt-card")),
    }
}

pub fn money(lang: Lang, booking: &Booking, amount: Amount) -> String {
    lang.money(booking.money(amount))
}
