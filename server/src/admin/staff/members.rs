//! The owner's list of staff. Granting access is as good as moving money, so it asks for the
//! password in the same way.

use admin::staff::members as pages;
use app::pages::parts::Posted;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect};
use locale::message;
use service::staff::Email;
use service::staff::links::{self, Delivery};
use service::staff::members::{self, Change};

use super::fields;
use crate::admin::{Signed, saved};
use crate::web::{Params, Reply, Submitted, refusal};

pub async fn list(signed: Signed, Params(params): Params) -> Reply {
    let blank = Posted::default().with("language", signed.screen.lang());
    list_page(signed, blank, params.is_ticked("mailed")).await
}

async fn list_page(signed: Signed, posted: Posted, just_mailed: bool) -> Reply {
    let list = pages::List {
        members: members::all(signed.service()).await?,
        can_mail: links::can_be_mailed(signed.service()),
        just_mailed,
    };
    signed.show_form(posted, move |screen, posted| list.page(&screen, &posted)).await
}

pub async fn invite(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let email = posted.required("email", Email::parse);
    let (role, lang) =
        (posted.required("role", fields::role), posted.required("language", fields::language));
    signed.check_password(&mut posted).await?;
    if let (Some(email), Some(role), Some(lang), true) = (email, role, lang, posted.is_clean()) {
        let outcome =
            members::invite(signed.service(), &signed.screen.staff, &email, role, lang).await;
        if let Some(delivery) = refusal(outcome, &mut posted)? {
            return delivered(signed, delivery).await;
        }
    }
    list_page(signed, posted, false).await
}

pub async fn show(signed: Signed, Path(id): Path<i64>) -> Reply {
    member_page(signed, id, Posted::default()).await
}

async fn member_page(signed: Signed, id: i64, posted: Posted) -> Reply {
    let member = members::get(signed.service(), id).await?;
    signed.show_form(posted, move |screen, posted| pages::member(&screen, &member, posted)).await
}

pub async fn change(
    signed: Signed,
    Path(id): Path<i64>,
    Submitted(mut posted): Submitted,
) -> Reply {
    let change = read_change(&mut posted);
    signed.check_password(&mut posted).await?;
    if let Some(change) = change.filter(|_| posted.is_clean()) {
        let outcome = members::change(signed.service(), &signed.screen.staff, id, change).await;
        match refusal(outcome, &mut posted)? {
            Some(Some(delivery)) => return delivered(signed, delivery).await,
            // An owner who steps down can no longer see the list.
            Some(None) if id == signed.screen.staff.id => return Ok(saved("/admin/account")),
            Some(None) => return Ok(saved("/admin/staff")),
            None => {}
        }
    }
    member_page(signed, id, posted).await
}

fn read_change(posted: &mut Posted) -> Option<Change> {
    match posted.get("change") {
        "role" => posted.required("role", fields::role).map(Change::Role),
        "disable" => Some(Change::Disable),
        "enable" => Some(Change::Enable),
        "end-sessions" => Some(Change::EndSessions),
        "reset-two-step" => Some(Change::ResetTwoStep),
        "new-link" => Some(Change::NewLink),
        _ => {
            posted.refuse(message!("problem-invalid"));
            None
        }
    }
}

/// A link is not stored, so it can only be shown in this very answer.
async fn delivered(signed: Signed, delivery: Delivery) -> Reply {
    match delivery {
        Delivery::Mailed => Ok(Redirect::to("/admin/staff?mailed=1").into_response()),
        Delivery::ByHand(link) => {
            signed.show(move |screen| pages::link_to_pass_on(&screen, link)).await
        }
    }
}
