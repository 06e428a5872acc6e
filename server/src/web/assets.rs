//! Files whose name changes with their content, and so are cached for good.

use app::pages::Assets;
use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderName};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::{App, Reply};

const FOR_GOOD: (HeaderName, &str) = (CACHE_CONTROL, "public, max-age=31536000, immutable");

struct Asset {
    path: &'static str,
    content_type: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn paths() -> Assets {
    Assets {
        style: STYLE.path,
        admin_style: ADMIN_STYLE.path,
        script: SCRIPT.path,
        wasm: WASM.path,
        icon: ICON.path,
    }
}

pub fn routes() -> Router<App> {
    let embedded = [&STYLE, &ADMIN_STYLE, &SCRIPT, &WASM, &ICON].into_iter();
    embedded
        .fold(Router::new(), |router, asset| {
            router.route(asset.path, get(async move |headers: HeaderMap| asset.respond(&headers)))
        })
        .route("/favicon.ico", get(Redirect::temporary(ICON.path)))
        .route("/photos/{key}/{width}", get(photo))
        .route("/theme/{colour}", get(theme))
}

impl Asset {
    fn respond(&self, request: &HeaderMap) -> Response {
        let accepted =
            request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let headers = [(CONTENT_TYPE, self.content_type), (VARY, "accept-encoding"), FOR_GOOD];
        let encodings = [("br", self.brotli), ("gzip", self.gzip)];
        match encodings
            .into_iter()
            .find(|(name, _)| accepted.split(',').any(|offer| offer.trim() == *name))
        {
            Some((name, bytes)) => (headers, [(CONTENT_ENCODING, name)], bytes).into_response(),
            None => (headers, self.plain).into_response(),
        }
    }
}

async fn photo(State(app): State<App>, Path((key, width)): Path<(String, i32)>) -> Reply {
    let (content_type, bytes) = service::photo_file(&app.service, &key, width).await?;
    Ok(([(CONTENT_TYPE, content_type.as_str()), FOR_GOOD], bytes).into_response())
}

/// The CSP allows no inline style, so the operator's colour is a one-line style sheet.
async fn theme(Path(colour): Path<String>) -> Reply {
    let is_hex = colour.len() == 6 && colour.bytes().all(|digit| digit.is_ascii_hexdigit());
    let style =
        is_hex.then(|| format!(":root{{--brand:#{colour}}}")).ok_or(service::Error::NotFound)?;
    Ok(([(CONTENT_TYPE, "text/css"), FOR_GOOD], style).into_response())
}
