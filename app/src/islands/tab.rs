//! What this browser tab remembers between pages. It is optional: storage can be switched off.

use leptos::prelude::window;
use web_sys::Storage;

/// The guest's typing is kept too, under each field's name, so that a reload or a change of
/// language loses nothing.
pub const TRAIL: &str = "agent_trail";

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

pub fn recall(key: &str) -> String {
    storage().and_then(|storage| storage.get_item(key).ok().flatten()).unwrap_or_default()
}

pub fn remember(key: &str, value: &str) {
    _ = storage().map(|storage| storage.set_item(key, value));
}

/// Once a booking is made, the next person at a hotel's computer should find nothing.
pub fn forget_booking() {
    _ = storage().map(|storage| storage.clear());
}
