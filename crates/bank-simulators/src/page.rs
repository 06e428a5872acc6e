//! The hosted payment page, and the browser's way back from it.

use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::books::{Provider, SessionState, Shared};

#[derive(Deserialize)]
pub struct Choice {
    approve: bool,
}

pub async fn show(
    State(shared): State<Shared>,
    Path(id): Path<String>,
) -> Result<Html<String>, StatusCode> {
    let books = shared.lock();
    let session = books.session(&id).ok_or(StatusCode::NOT_FOUND)?;
    let (whole, minor, currency) = (session.amount / 100, session.amount % 100, &session.currency);
    Ok(document(&format!(
        r#"<h1>Pay <span id="amount">{whole}.{minor:02} {currency}</span></h1>
        <form method="post">
          <button id="approve" name="approve" value="true">Approve</button>
          <button id="decline" name="approve" value="false">Decline</button>
        </form>"#
    )))
}

pub async fn submit(
    State(shared): State<Shared>,
    Path(id): Path<String>,
    Form(Choice { approve }): Form<Choice>,
) -> Result<Response, StatusCode> {
    let mut books = shared.lock();
    books.advance(&id, if approve { SessionState::Paid } else { SessionState::Declined });
    let session = books.session(&id).ok_or(StatusCode::NOT_FOUND)?;
    Ok(match books.provider {
        Provider::Iyzico => {
            let action = session.return_url.replace('&', "&amp;").replace('"', "&quot;");
            document(&format!(
                r#"<form method="post" action="{action}">
                  <input type="hidden" name="token" value="{id}">
                  <noscript><button id="continue">Continue</button></noscript>
                </form>
                <script>document.forms[0].submit()</script>"#
            ))
            .into_response()
        }
        Provider::Stripe if session.state == SessionState::Paid => {
            Redirect::to(&session.return_url.replace("{CHECKOUT_SESSION_ID}", &id)).into_response()
        }
        Provider::Stripe => Redirect::to(&session.cancel_url).into_response(),
    })
}

fn document(body: &str) -> Html<String> {
    Html(format!(r#"<!doctype html><html lang="en"><title>Simulated payment</title>{body}</html>"#))
}
