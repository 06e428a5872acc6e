//! The WASM entry point.
#![cfg(target_arch = "wasm32")]

// Without a reference to `app`, the linker drops its islands' exports.
extern crate app;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}
