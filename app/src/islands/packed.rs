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
    // Base64 needs no escaping, and looking for some would be 3% of the page's time.
    leptos::tachys::html::InertElement::new(format!(
        r#"<data id="start" value="{packed}" hidden></data>"#
    ))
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

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use crate::islands::panel::Panel;

    /// If this fails, open tabs would misread the new release: raise `SHAPE`, then update the text.
    #[test]
    fn what_open_tabs_fetch_has_kept_its_shape() {
        let season: domain::season::Season = from_value(json!({
            "today": 1, "opens_on": 2, "last_date": 3, "currency": "TRY", "pickups": {"default_lead": 4, "hotels": [["h", 5]]},
            "flights": [{"code": "c", "name": "n", "description": "d", "pricing": "per_basket", "min_party": 6, "max_party": 7,
                "duration_minutes": 8, "after_sunrise": 9, "lowest_price": 10}],
            "days": [{"date": 11, "sunrise": 12, "fares": [[13, 14]]}],
            "terms": {"sales_close_at": 15, "min_age": 16, "max_weight_kg": 17, "pregnant_may_fly": true,
                "cancellation": [{"hours_before": 18, "refund_percent": 19}]},
        }))
        .unwrap();
        let at = |time: i32| json!({"date": 1, "time": time, "offset_minutes": 2});
        let ruling = json!({"flag": "red", "issued_at": at(3), "valid_from": at(4), "valid_until": at(5), "expired": true, "source": "staff", "note": "n"});
        let morning = json!({"date": 6, "sunrise": 7, "sunset": 8, "decision": "cancelled", "sectors": [{"sector": "B", "morning": ruling, "now": "yellow"}]});
        let board = json!({"today": 9, "timezone": "z", "stale": true, "last_read_at": at(10), "mornings": [morning]});
        let trip = json!({"reference": "r", "state": "grounded", "date": 1, "flight": "f", "passengers": 2, "pickup_time": 3,
            "hotel_known": true, "sunrise": 4, "sector": "C", "morning": "red", "stale": false});
        let panels: [Panel; 2] = from_value(
            json!([{"html": "", "facts": {"Board": board}}, {"html": "", "facts": {"Trip": trip}}]),
        )
        .unwrap();
        let known = "1:AgQGAQEBYwFuAWQBDA4QEgEUARYYAQEaHAgBAWgKHiABIgEBJCYAARIBegEBAhQEAQwOEAEBAQICBgQC\
            CAQCCgQBAQFuAQEBAgACAXICAgFmBAYBCAIBAgA=";
        assert_eq!(pack(&(season, panels)), known);
    }
}
