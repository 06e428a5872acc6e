//! Turning pages, files and errors into responses.

use app::pages::parts::Posted;
use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderValue, Request, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use leptos::prelude::{AnyView, RenderHtml};
use service::Error;

pub type Reply<T = Response> = Result<T, Failure>;

/// Becomes a bare status, which the gate dresses as an error page.
pub struct Failure(Error);

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        match self.0 {
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::Refused(_) => StatusCode::BAD_REQUEST,
            Error::DatabaseDown => StatusCode::SERVICE_UNAVAILABLE,
            error => {
                tracing::error!(%error, "a request failed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        }
        .into_response()
    }
}

/// Puts a use case's refusal on the form, to be shown again. Any other error is passed on.
pub fn refusal<T>(result: service::Result<T>, posted: &mut Posted) -> Reply<Option<T>> {
    match result {
        Err(Error::Refused(message)) => {
            posted.refuse(message);
            Ok(None)
        }
        result => Ok(Some(result?)),
    }
}

/// The data is loaded first, so there is nothing to stream and no need for Leptos's inline scripts.
pub async fn render(
    status: StatusCode,
    page: impl FnOnce() -> AnyView + Send + 'static,
) -> Response {
    let whole = |view: AnyView, _scripts, _| -> std::pin::Pin<Box<dyn Future<Output = _> + Send>> {
        Box::pin(async move { stream::iter([view.to_html()]).boxed() })
    };
    let mut response =
        leptos_axum::handle_response_inner(|| (), page, Request::new(Body::empty()), whole).await;
    *response.status_mut() = status;
    response
}

/// Search engines may list it and caches may keep it, if they ask us before each use.
pub fn public(response: impl IntoResponse) -> Response {
    let mut response = response.into_response();
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

/// `file_name` is ours, never a user's.
pub fn download(file_name: &str, content_type: &'static str, bytes: Vec<u8>) -> Response {
    (
        [
            (CONTENT_TYPE, content_type),
            (CONTENT_DISPOSITION, &format!("attachment; filename=\"{file_name}\"")),
        ],
        bytes,
    )
        .into_response()
}
