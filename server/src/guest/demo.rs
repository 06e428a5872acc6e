//! Routes that exist only under `daybreak demo`.

use app::pages::demo::{self, Mail};
use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use locale::Lang;
use service::mail;
use service::payments::practice::{self, State as Decision};

use super::{bank, preferred_language};
use crate::web::{App, Reply, Submitted, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/demo/bank/{session}", get(show_bank).post(decide))
        .route("/demo/outbox", get(outbox))
}

async fn show_bank(State(app): State<App>, Path(session): Path<String>) -> Reply {
    let checkout = practice::checkout(&app.service.db, &session).await?;
    if checkout.state != Decision::Open {
        return Ok(bank::redirect(&app, &checkout.return_url));
    }
    let visit = app.visit(Lang::or_english(&checkout.language), app.service.site().await?.catalog);
    Ok(render(StatusCode::OK, move || {
        demo::bank(visit, checkout.description, checkout.currency.of(checkout.amount))
    })
    .await)
}

async fn decide(
    State(app): State<App>,
    Path(session): Path<String>,
    Submitted(posted): Submitted,
) -> Reply {
    let checkout = practice::checkout(&app.service.db, &session).await?;
    let decision =
        if posted.get("decision") == "approve" { Decision::Approved } else { Decision::Declined };
    practice::decide(&app.service.db, &session, decision).await?;
    Ok(bank::redirect(&app, &checkout.return_url))
}

async fn outbox(State(app): State<App>, headers: HeaderMap) -> Reply {
    let visit = app.visit(preferred_language(&headers), app.service.site().await?.catalog);
    let mails = mail::latest(&app.service).await?.into_iter().map(|sent| Mail {
        envelope: format!(
            "{} · {}",
            sent.recipient,
            visit.lang.instant(sent.created_at, &visit.catalog.settings)
        ),
        subject: sent.subject,
        text: sent.text,
        has_calendar: sent.has_calendar,
    });
    let mails = mails.collect();
    Ok(render(StatusCode::OK, move || demo::outbox(visit, mails)).await)
}
