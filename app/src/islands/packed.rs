//! How data reaches an island: postcard in Base64. Island props and a JSON reader for the same
//! types would add a third to the browser's download.

use leptos::prelude::*;
use serde::de::DeserializeOwned;

/// Postcard has no field names, so raise this whenever a packed type changes shape. A tab that is
/// open across that release then reloads itself rather than misread a price.
const SHAPE: &str = "1:";

#[cfg(not(target_arch = "wasm32"))]
pub fn pack(value: &impl serde::Serialize) -> String {
    use base64::prelude::*;
    let mut text = String::from(SHAPE);
    BASE64_STANDARD.encode_string(postcard::to_allocvec(value).unwrap_or_default(), &mut text);
    text
}

pub(super) fn is_other_release(text: &str) -> bool {
    !text.starts_with(SHAPE) && text.starts_with(|first: char| first.is_ascii_digit())
}

pub(super) fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    let bytes: Vec<u8> =
        window().atob(text.strip_prefix(SHAPE)?).ok()?.chars().map(|byte| byte as u8).collect();
    postcard::from_bytes(&bytes).ok()
}

/// Goes just before the page's island, which gets `start` from `receive`.
#[cfg(not(target_arch = "wasm32"))]
pub fn hand_over<T: serde::Serialize + Send + Sync + 'static>(start: T) -> impl IntoView {
    let packed = pack(&start);
    provide_context(start);
    view! { <data id="start" value=packed hidden></data> }
}

pub(super) fn receive<T: DeserializeOwned + 'static>() -> Option<T> {
    match cfg!(target_arch = "wasm32") {
        true => unpack(&document().get_element_by_id("start")?.get_attribute("value")?),
        false => take_context(),
    }
}

/// Runs in the browser only, once the island is hydrated.
pub(super) fn when_hydrated(start: impl FnOnce() + 'static) {
    if cfg!(target_arch = "wasm32") {
        super::live::spawn(Box::pin(async move { start() }));
    }
}
