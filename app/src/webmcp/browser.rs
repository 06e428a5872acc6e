//! The only file that touches the browser's WebMCP API, which is a draft and has moved twice.
//! If the API is absent, throws, rejects or has changed shape, nothing here has any effect.

use js_sys::{Function, JSON, Promise, Reflect};
use leptos::prelude::{document, window};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::Pending;
use domain::tools::Tool;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Descriptor<Schema> {
    name: &'static str,
    description: &'static str,
    input_schema: Schema,
    annotations: Annotations,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Annotations {
    read_only_hint: bool,
    untrusted_content_hint: bool,
}

/// Arguments and results cross as JSON text, so no JavaScript value can be misread on the way.
pub fn register(tool: &Tool, execute: Box<dyn Fn(String) -> Pending<String>>) -> Option<()> {
    let (context, register_tool) =
        entry_point(&document()).or_else(|| entry_point(&window().navigator()))?;
    let descriptor = Descriptor {
        name: tool.name,
        description: tool.description,
        input_schema: tool.input_schema(),
        annotations: Annotations {
            read_only_hint: tool.read_only,
            untrusted_content_hint: tool.untrusted_content,
        },
    };
    let descriptor = JSON::parse(&serde_json::to_string(&descriptor).ok()?).ok()?;
    let execute = Closure::<dyn Fn(JsValue) -> Promise>::new(move |input: JsValue| {
        let input = if input.is_undefined() { JsValue::NULL } else { input };
        let result = execute(
            JSON::stringify(&input).ok().and_then(|json| json.as_string()).unwrap_or_default(),
        );
        future_to_promise(async move { JSON::parse(&result.await) })
    });
    Reflect::set(&descriptor, &"execute".into(), &execute.into_js_value()).ok()?;
    let registered = Promise::resolve(&register_tool.call1(&context, &descriptor).ok()?);
    // Awaited only so that a rejection is not reported as unhandled.
    spawn_local(async move { _ = JsFuture::from(registered).await });
    Some(())
}

fn entry_point(host: &JsValue) -> Option<(JsValue, Function)> {
    let context = Reflect::get(host, &"modelContext".into()).ok().filter(JsValue::is_object)?;
    let register_tool = Reflect::get(&context, &"registerTool".into()).ok()?.dyn_into().ok()?;
    Some((context, register_tool))
}
