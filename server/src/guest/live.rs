//! What open pages ask for, to stay current. A tool makes the same request before it answers.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use app::islands::packed::pack;
use app::islands::panel::{Facts, Panel};
use app::pages::parts::Posted;
use app::pages::parts::flag::headline;
use app::pages::status::board;
use app::pages::trip::glance;
use axum::extract::State;
use axum::http::header::{ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use leptos::prelude::RenderHtml;

use super::{Language, Owned, trip};
use crate::web::{App, Params, Reply, public};

/// The same for every guest, so it says nothing of what they or their agent are looking at.
pub async fn season(State(app): State<App>, Language(lang): Language, headers: HeaderMap) -> Reply {
    // Seeded per process, as a new release or a restored database can repeat a revision.
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    let site = app.service.site().await?;
    let tag = format!("W/\"{:x}\"", HASHER.hash_one(site.season_key()));
    if headers.get(IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return Ok(public((StatusCode::NOT_MODIFIED, [(ETAG, tag)])));
    }
    Ok(public(([(ETAG, tag)], pack(&site.season(lang).await?))))
}

pub async fn status(
    State(app): State<App>,
    Language(lang): Language,
    Params(mut query): Params,
) -> Reply<String> {
    let board = app.service.site().await?.board(query.optional("date", Posted::date)).await?;
    let html = if query.get("view") == "headline" {
        headline(&board, lang).to_html()
    } else {
        board::html(&board, lang)
    };
    Ok(pack(&Panel { html, facts: Facts::Board(board) }))
}

pub async fn trip(owned: Owned, Params(query): Params) -> Reply<String> {
    let (trip, lang) = (trip::trip(&owned).await?, owned.visit.lang);
    let outdated_page =
        (query.get("drawn") != glance::version(&trip)).then(|| owned.booking.path(lang.code()));
    Ok(pack(&Panel { html: glance::html(&trip, lang, outdated_page), facts: Facts::Trip(trip) }))
}
