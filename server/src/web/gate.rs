//! The one middleware around every route: limits on the way in; error pages, headers and the log
//! on the way out.

use std::time::Instant;

use axum::Json;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use locale::Lang;
use serde_json::json;
use tracing::Instrument;

use super::{App, render};

pub async fn pass(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let (started, id) = (Instant::now(), format!("{:016x}", rand::random::<u64>()));
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let accept_language = request.headers().get(ACCEPT_LANGUAGE).cloned();
    let client = app.clients.identify(&request);
    request.extensions_mut().insert(client);

    let span = tracing::info_span!("request", id);
    let mut response = if !app.clients.admit(client, &method, uri.path()) {
        StatusCode::TOO_MANY_REQUESTS.into_response()
    } else if method.is_safe() {
        next.run(request).instrument(span).await
    } else {
        // On its own task, because a browser that hangs up must not stop a payment half-way.
        let handled = tokio::spawn(next.run(request).instrument(span)).await;
        handled.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    };

    let status = response.status();
    if status.as_u16() >= 400 {
        response = explain(&app, response, uri.path(), accept_language).await;
    }
    app.headers.apply(response.headers_mut(), &id);
    app.metrics.record(status, started.elapsed());

    // The route's pattern and never the path, which can hold a guest's link.
    let (route, ms) =
        (route.as_ref().map_or("", MatchedPath::as_str), started.elapsed().as_millis() as u64);
    if method.is_safe() && !status.is_server_error() {
        tracing::debug!(id, %method, route, status = status.as_u16(), ms, "request");
    } else {
        tracing::info!(id, %method, route, status = status.as_u16(), ms, "request");
    }
    response
}

/// Gives a bare error status a real page, or a body in the tools' own error format.
async fn explain(
    app: &App,
    response: Response,
    path: &str,
    accept_language: Option<HeaderValue>,
) -> Response {
    let content_type = response
        .headers()
        .get(CONTENT_TYPE)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let section = path.split('/').nth(1).unwrap_or_default();
    if content_type.contains("html")
        || content_type.contains("json")
        || matches!(section, "mcp" | "webhooks" | "healthz" | "assets")
    {
        return response;
    }
    let status = response.status();
    let (mut head, _) = response.into_parts();
    let passing = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
    let explained = if section == "api" {
        let (code, advice) = match passing || status.is_server_error() {
            true => ("unavailable", "Try again shortly."),
            false => ("invalid_value", "See /api/v1/openapi.json."),
        };
        Json(json!({"ok": false, "errors": [{"code": code, "message": format!("{status}. {advice}")}]})).into_response()
    } else {
        let wishes =
            accept_language.as_ref().and_then(|value| value.to_str().ok()).unwrap_or_default();
        let lang = Lang::from_code(section).unwrap_or_else(|| Lang::negotiate(wishes, Lang::all()));
        let visit = app.visit(lang, app.service.last_known_catalog());
        render(status, move || app::pages::error::page(visit, status.as_u16())).await
    };
    let (new_head, body) = explained.into_parts();
    head.headers.remove(CONTENT_LENGTH);
    head.headers.extend(new_head.headers);
    if passing {
        head.headers.insert(RETRY_AFTER, HeaderValue::from(10));
    }
    Response::from_parts(head, body)
}
