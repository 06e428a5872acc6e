//! A signal that follows one URL on the server.

use std::sync::Arc;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, RequestInit, Response};

use super::packed::{is_other_release, unpack};
use crate::webmcp::Pending;

const REFRESH_MS: i32 = 15_000;
const PATIENCE_MS: u32 = 8_000;

pub struct Live<T: 'static> {
    value: RwSignal<Arc<T>>,
    source: StoredValue<Source>,
}

#[derive(Default)]
struct Source {
    url: String,
    last_body: String,
    /// Requests are numbered, so a slow answer cannot overwrite a newer one.
    requested: u32,
    applied: u32,
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Live<T> {}

impl<T: DeserializeOwned + Send + Sync> Live<T> {
    pub fn new(initial: Arc<T>, url: String) -> Self {
        Self {
            value: RwSignal::new(initial),
            source: StoredValue::new(Source { url, ..Source::default() }),
        }
    }

    pub fn get(self) -> Arc<T> {
        self.value.get()
    }

    pub fn url(self) -> String {
        self.source.read_value().url.clone()
    }

    pub fn has_loaded(self) -> bool {
        self.source.read_value().applied > 0
    }

    /// The value now on the page, or None if the server could not confirm it.
    pub async fn refresh(self) -> Option<Arc<T>> {
        let (url, ticket) = {
            let mut source = self.source.write_value();
            source.requested += 1;
            (source.url.clone(), source.requested)
        };
        let body = fetch(&url).await;
        // The style sheet then warns that a flag on the page may be out of date.
        _ = document()
            .document_element()?
            .toggle_attribute_with_force("data-offline", body.is_none());
        let body = body?;
        // Not on the first request: two releases side by side could keep a page reloading.
        if is_other_release(&body) && ticket > 1 {
            _ = window().location().reload();
        }
        let mut source = self.source.write_value();
        if ticket > source.applied {
            if body != source.last_body {
                self.value.set(Arc::new(unpack(&body)?));
            }
            (source.applied, source.last_body) = (ticket, body);
        }
        Some(self.value.get_untracked())
    }

    /// Refreshes now, then regularly while the tab is in view, and whenever it comes back.
    pub fn follow(self) {
        while_visible(Box::new(move || spawn(Box::pin(async move { _ = self.refresh().await }))));
    }
}

/// Boxed, so that the executor's glue is compiled once.
pub fn spawn(task: Pending<()>) {
    spawn_local(task);
}

fn while_visible(refresh: Box<dyn Fn()>) {
    refresh();
    let tick = Closure::<dyn Fn()>::new(move || {
        if !document().hidden() {
            refresh();
        }
    });
    let tick = tick.into_js_value().unchecked_into();
    _ = window().set_interval_with_callback_and_timeout_and_arguments_0(&tick, REFRESH_MS);
    _ = document().add_event_listener_with_callback("visibilitychange", &tick);
}

pub async fn fetch(url: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(url, &options))
        .await
        .ok()?
        .unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string().filter(|_| response.ok())
}
