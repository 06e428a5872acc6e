//! The pages that anyone can read.

use app::pages::parts::Posted;
use app::pages::status::Status;
use app::pages::{find, home, legal, status};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use domain::calendar::Month;
use domain::form::{Field, clean};
use locale::Message;
use service::bookings::links;

use super::Language;
use crate::web::{App, Params, Reply, Submitted, public, render};

pub async fn home(State(app): State<App>, Language(lang): Language) -> Reply {
    let site = app.service.site().await?;
    let (season, board, visit) =
        (site.season(lang).await?, site.board(None).await?, app.visit(lang, site.catalog));
    Ok(public(render(StatusCode::OK, move || home::page(visit, season, board)).await))
}

pub async fn status(
    State(app): State<App>,
    Language(lang): Language,
    Params(mut posted): Params,
) -> Reply {
    let site = app.service.site().await?;
    let date = posted.optional("date", Posted::date);
    let month = Month::parse(posted.get("month"))
        .unwrap_or(Month::of(date.unwrap_or(site.today()).min(site.today())));
    let data = Status {
        board: site.board(date).await?,
        history: site.history().await?,
        date,
        month,
        posted,
    };
    let visit = app.visit(lang, site.catalog);
    Ok(public(render(data.posted.status(), move || status::page(visit, data)).await))
}

pub async fn terms(State(app): State<App>, Language(lang): Language) -> Reply {
    let visit = app.visit(lang, app.service.site().await?.catalog);
    Ok(public(render(StatusCode::OK, move || legal::terms(visit)).await))
}

pub async fn privacy(State(app): State<App>, Language(lang): Language) -> Reply {
    let visit = app.visit(lang, app.service.site().await?.catalog);
    Ok(public(render(StatusCode::OK, move || legal::privacy(visit)).await))
}

pub async fn find(
    State(app): State<App>,
    Language(lang): Language,
    Params(query): Params,
) -> Reply {
    let visit = app.visit(lang, app.service.site().await?.catalog);
    Ok(render(StatusCode::OK, move || {
        find::page(visit, Posted::default(), query.is_ticked("sent"))
    })
    .await)
}

pub async fn send_link(
    State(app): State<App>,
    Language(lang): Language,
    Submitted(mut posted): Submitted,
) -> Reply {
    let as_email = |text: &str| {
        clean(Field::Email, text, &[], &|_| None)
            .map_err(|problem| Message::new(problem.key(Some(Field::Email))))
    };
    let Some(email) = posted.required("email", as_email) else {
        let visit = app.visit(lang, app.service.site().await?.catalog);
        return Ok(render(posted.status(), move || find::page(visit, posted, false)).await);
    };
    // The answer must take as long for a stranger's address as for a guest's.
    let least_time = tokio::time::sleep(std::time::Duration::from_millis(300));
    tokio::join!(links::send_again(&app.service, &email), least_time).0?;
    Ok(Redirect::to(&format!("/{lang}/find-booking?sent=1")).into_response())
}
