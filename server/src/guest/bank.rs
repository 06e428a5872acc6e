//! What comes back from the payment provider.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use service::payments;

use super::Language;
use crate::web::{App, Reply};

/// The browser, by GET or by a cross-site POST without cookies. Whatever it sends is ignored.
pub async fn returned(
    State(app): State<App>,
    Language(lang): Language,
    Path((_, reference)): Path<(String, String)>,
) -> Reply<Redirect> {
    Ok(Redirect::to(&payments::guest_returned(&app.service, &reference).await?.path(lang.code())))
}

pub async fn webhook(
    State(app): State<App>,
    Path(provider): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<StatusCode> {
    payments::webhook(&app.service, &provider, &headers, &body).await?;
    Ok(StatusCode::OK)
}

/// The practice bank's addresses are our own. As paths they work under any name for this host.
pub fn redirect(app: &App, url: &str) -> Response {
    Redirect::to(
        url.strip_prefix(&app.installation.origin)
            .filter(|path| path.starts_with('/'))
            .unwrap_or(url),
    )
    .into_response()
}
