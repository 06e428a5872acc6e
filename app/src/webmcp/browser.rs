//! The only file that touches the browser's WebMCP API, which is a draft and has moved twice.
//! If the API is absent, throws, rejects or has changed shape, nothing here has any effect.

use js_sys::{Array, Function, JSON, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::Pending;
use crate::islands::live::spawn;
use domain::tools::{Argument, Input, Tool};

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
/// `execute` gets the arguments, and their JSON to show to the guest.
pub fn register(
    tool: &'static Tool,
    execute: Box<dyn Fn(Input, String) -> Pending<String>>,
) -> Option<()> {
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
        let json =
            JSON::stringify(&input).ok().and_then(|json| json.as_string()).unwrap_or_default();
        let result = execute(Input::new(tool, arguments(&json)), json);
        future_to_promise(async move { JSON::parse(&result.await) })
    });
    Reflect::set(&descriptor, &"execute".into(), &execute.into_js_value()).ok()?;
    let registered = Promise::resolve(&register_tool.call1(&context, &descriptor).ok()?);
    // Awaited only so that a rejection is not reported as unhandled.
    spawn(Box::pin(async move { _ = JsFuture::from(registered).await }));
    Some(())
}

/// None unless it is an object, or nothing at all.
fn arguments(json: &str) -> Option<Vec<(String, Argument)>> {
    let input = JSON::parse(json)
        .ok()
        .filter(|input| input.is_null() || input.is_object() && !Array::is_array(input))?;
    if input.is_null() {
        return Some(Vec::new());
    }
    let read = |name: JsValue| {
        let value = Reflect::get(&input, &name).ok()?;
        let argument = match value.as_string() {
            Some(text) => Argument::Text(text),
            None if value.is_null() => Argument::Null,
            None if value.as_f64().is_some() => {
                Argument::Text(JSON::stringify(&value).ok()?.into())
            }
            None => Argument::Other,
        };
        Some((name.as_string()?, argument))
    };
    Object::keys(input.unchecked_ref::<Object>()).iter().map(read).collect()
}

fn entry_point(host: &JsValue) -> Option<(JsValue, Function)> {
    let context = Reflect::get(host, &"modelContext".into()).ok().filter(JsValue::is_object)?;
    let register_tool = Reflect::get(&context, &"registerTool".into()).ok()?.dyn_into().ok()?;
    Some((context, register_tool))
}
