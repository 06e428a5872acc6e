//! The routes that anyone may use.

use admin::staff::sign_in as pages;
use app::pages::parts::Posted;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use service::Error;
use service::staff::{Email, links, sign_in};

use super::entrance::Entrance;
use super::fields;
use crate::web::{Params, Reply, Submitted, refusal};

pub async fn show(entrance: Entrance, Params(params): Params) -> Reply {
    sign_in_form(entrance, Posted::default().with("next", params.get("next"))).await
}

pub async fn with_password(entrance: Entrance, Submitted(mut posted): Submitted) -> Reply {
    if let Some(email) = posted.required("email", Email::parse) {
        let (password, code) = (posted.get("password"), posted.get("code"));
        let outcome =
            sign_in::with_password(entrance.service(), &entrance.visitor, &email, password, code)
                .await;
        if let Some(admission) = refusal(outcome, &mut posted)? {
            return Ok(entrance.let_in(&admission, posted.get("next")));
        }
    }
    sign_in_form(entrance, posted).await
}

async fn sign_in_form(entrance: Entrance, posted: Posted) -> Reply {
    entrance.show(posted.status(), move |visit| pages::form(visit, &posted)).await
}

pub async fn show_forgot(entrance: Entrance, Params(params): Params) -> Reply {
    forgot_form(entrance, Posted::default(), params.is_ticked("sent")).await
}

pub async fn request_link(entrance: Entrance, Submitted(mut posted): Submitted) -> Reply {
    if let Some(email) = posted.required("email", Email::parse) {
        let outcome = links::request(entrance.service(), entrance.visitor.address, &email).await;
        if refusal(outcome, &mut posted)?.is_some() {
            return Ok(Redirect::to("/admin/forgot-password?sent=1").into_response());
        }
    }
    forgot_form(entrance, posted, false).await
}

async fn forgot_form(entrance: Entrance, posted: Posted, sent: bool) -> Reply {
    match links::can_be_mailed(entrance.service()) {
        true => {
            entrance.show(posted.status(), move |visit| pages::forgot(visit, &posted, sent)).await
        }
        false => entrance.show(posted.status(), pages::forgot_without_mail).await,
    }
}

pub async fn show_link(entrance: Entrance, Path(token): Path<String>) -> Reply {
    link_form(entrance, &token, Posted::default()).await
}

pub async fn with_link(
    entrance: Entrance,
    Path(token): Path<String>,
    Submitted(mut posted): Submitted,
) -> Reply {
    if let Some(password) = fields::new_password(&mut posted) {
        let outcome = sign_in::with_link(
            entrance.service(),
            &entrance.visitor,
            &token,
            &password,
            posted.get("code"),
        )
        .await;
        if !matches!(outcome, Err(Error::NotFound))
            && let Some(admission) = refusal(outcome, &mut posted)?
        {
            return Ok(entrance.let_in(&admission, ""));
        }
    }
    link_form(entrance, &token, posted).await
}

async fn link_form(entrance: Entrance, token: &str, posted: Posted) -> Reply {
    let member = match links::holder(entrance.service(), token).await {
        Err(Error::NotFound) => {
            return entrance.show(StatusCode::NOT_FOUND, pages::dead_link).await;
        }
        found => found?,
    };
    entrance
        .show(posted.status(), move |visit| pages::choose_password(visit, &member, &posted))
        .await
}
