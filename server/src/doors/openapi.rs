//! The OpenAPI document, from the tools' own definitions.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use serde_json::{Map, Value, json};

use super::{DOORS, Door};
use crate::web::{App, public};

pub async fn document(State(app): State<App>) -> Response {
    let paths: Map<String, Value> = DOORS
        .iter()
        .map(|door| (format!("/api/v1/{}", door.path), json!({"get": operation(door)})))
        .collect();
    let text = json!({"type": "string"});
    let fault = json!({
        "type": "object",
        "required": ["code", "message"],
        "properties": {"code": text, "field": text, "message": text, "nearest_dates": {"type": "array", "items": {"type": "string", "format": "date"}}},
    });
    public(Json(json!({
        "openapi": "3.1.0",
        "info": {"title": "Daybreak", "version": "1", "description": "The public read tools. Amounts are decimal strings."},
        "servers": [{"url": app.installation.origin}],
        "paths": paths,
        "components": {"schemas": {
            "Result": {
                "type": "object",
                "required": ["ok", "booking_url"],
                "properties": {"ok": {"const": true}, "booking_url": {"type": "string", "format": "uri"}},
            },
            "Refusal": {
                "type": "object",
                "required": ["ok", "errors"],
                "properties": {"ok": {"const": false}, "errors": {"type": "array", "minItems": 1, "items": fault}},
            },
        }},
    })))
}

fn operation(Door { tool, .. }: &Door) -> Value {
    let parameters = tool.parameters.iter().map(|parameter| {
        json!({"name": parameter.name, "in": "query", "required": parameter.required, "allowEmptyValue": !parameter.required, "description": parameter.description, "schema": parameter})
    });
    let response = |description: &str, schema: Value| json!({"description": description, "content": {"application/json": {"schema": schema}}});
    let [result, refusal] =
        ["Result", "Refusal"].map(|name| json!({"$ref": format!("#/components/schemas/{name}")}));
    json!({
        "operationId": tool.name,
        "description": tool.description,
        "parameters": parameters.collect::<Vec<_>>(),
        "responses": {
            "200": response("The tool's result, or why nothing can be sold.", json!({"oneOf": [result, refusal]})),
            "400": response("An argument is unknown or cannot be read.", refusal.clone()),
            "429": response("Too many requests from this address.", refusal.clone()),
            "503": response("The database does not answer.", refusal),
        },
    })
}
