//! Routes, and the faults that stand between a call and its answer.

use std::io;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::books::{Books, Fault, Provider, Shared};
use crate::wire::{Call, Webhook};
use crate::{iyzico, page, stripe};

pub fn router(shared: Shared) -> Router {
    Router::new()
        .route("/pay/{session}", get(page::show).post(page::submit))
        .route("/favicon.ico", get(StatusCode::NO_CONTENT))
        .route("/_ledger", get(ledger))
        .route("/_webhook/{session}", get(webhook))
        .fallback(api)
        .with_state(shared)
}

async fn ledger(State(shared): State<Shared>) -> Json<Value> {
    let books = shared.lock();
    let sessions = books.sessions.iter().map(|session| {
        let mut entry = json!(session);
        entry["charged"] = books.charged(&session.reference).into();
        entry["refunded"] = books.refunded(&session.reference).into();
        entry
    });
    Json(json!({
        "sessions": sessions.collect::<Value>(),
        "refunds": books.refunds,
        "refund_requests": books.refund_requests,
    }))
}

async fn webhook(
    State(shared): State<Shared>,
    Path(session): Path<String>,
) -> Result<Json<Webhook>, StatusCode> {
    shared.lock().webhook(&session).map(Json).ok_or(StatusCode::NOT_FOUND)
}

async fn api(
    State(shared): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let response = respond(&mut shared.lock(), &Call { method, uri, headers, body });
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

fn respond(books: &mut Books, call: &Call) -> Option<Response> {
    const BROKEN: StatusCode = StatusCode::INTERNAL_SERVER_ERROR;
    let Some(fault) = books.faults.pop_front() else {
        let refunds_before = books.refunds.len();
        let (status, body) = answer(books, call);
        if books.refunds.len() > refunds_before && books.refund_answers_to_drop > 0 {
            books.refund_answers_to_drop -= 1;
            return Some(broken_connection());
        }
        return Some((status, Json(body)).into_response());
    };
    Some(match fault {
        Fault::Stall => return None,
        Fault::StallAfterEffect => {
            answer(books, call);
            return None;
        }
        Fault::ServerError => BROKEN.into_response(),
        Fault::FinalServerError => (BROKEN, [("stripe-should-retry", "false")]).into_response(),
        Fault::Redirect => Redirect::temporary(&call.uri.to_string()).into_response(),
        Fault::RateLimit => match books.provider {
            Provider::Iyzico => Json(iyzico::failure(iyzico::RATE_LIMIT)).into_response(),
            Provider::Stripe => StatusCode::TOO_MANY_REQUESTS.into_response(),
        },
        Fault::ErrorAfterEffect => (BROKEN, Json(answer(books, call).1)).into_response(),
        Fault::DropAnswer => {
            answer(books, call);
            broken_connection()
        }
        Fault::Garble => {
            answer(books, call);
            Html("<h1>Down for maintenance</h1>").into_response()
        }
        Fault::Oversize => with_field(answer(books, call), "padding", " ".repeat(2 << 20)),
        Fault::BadSignature => with_field(answer(books, call), "signature", "0".repeat(64)),
    })
}

fn answer(books: &mut Books, call: &Call) -> (StatusCode, Value) {
    match books.provider {
        Provider::Iyzico => (StatusCode::OK, iyzico::answer(books, call)),
        Provider::Stripe => stripe::answer(books, call),
    }
}

fn with_field((status, mut body): (StatusCode, Value), name: &str, value: String) -> Response {
    body[name] = value.into();
    (status, Json(body)).into_response()
}

fn broken_connection() -> Response {
    let failure = Err::<Bytes, _>(io::Error::from(io::ErrorKind::ConnectionAborted));
    Body::from_stream(futures_util::stream::iter([failure])).into_response()
}
