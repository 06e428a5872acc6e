use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use locale::Lang;

use crate::web::{App, public};

const FINDABLE: [&str; 5] = ["", "/book", "/flight-status", "/terms", "/privacy"];

/// Guests' links are not disallowed here: a crawler has to fetch one to see its `noindex`.
pub async fn robots(State(app): State<App>) -> Response {
    public(format!(
        "User-agent: *\nDisallow: /admin\n\nSitemap: {}/sitemap.xml\n",
        app.installation.origin
    ))
}

pub async fn sitemap(State(app): State<App>) -> Response {
    let origin = &app.installation.origin;
    let urls: String = FINDABLE
        .iter()
        .flat_map(|path| {
            Lang::all().map(move |lang| format!("<url><loc>{origin}/{lang}{path}</loc></url>\n"))
        })
        .collect();
    let head = r#"<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">"#;
    public(([(CONTENT_TYPE, "application/xml")], format!("{head}\n{urls}</urlset>\n")))
}
