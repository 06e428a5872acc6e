//! Who is being looked for is always posted, so that it stays out of URLs and browsers' histories.

use admin::setup::guests::{self as pages, PATH};
use app::pages::parts::Posted;
use axum::response::{IntoResponse, Redirect};
use domain::form::Field;
use locale::message;
use service::privacy::{self, Found};
use service::staff::Role::Owner;

use crate::admin::{Routes, Signed};
use crate::web::{Params, Reply, Submitted, download, refusal};

pub fn routes(routes: Routes) -> Routes {
    routes.get(PATH, Owner, blank).post(PATH, Owner, search).post(
        "/admin/settings/guests/confirm",
        Owner,
        confirm,
    )
}

async fn blank(signed: Signed, Params(query): Params) -> Reply {
    show(signed, Posted::default().with("erased", query.get("erased")), Vec::new()).await
}

async fn search(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let found = find(&signed, &mut posted).await?;
    let all_ticked =
        found.iter().fold(posted, |posted, found| posted.with(pages::tick(found), "on"));
    show(signed, all_ticked, found).await
}

async fn confirm(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let found = find(&signed, &mut posted).await?;
    let ticked = found.iter().filter(|found| posted.is_ticked(&pages::tick(found)));
    let ids: Vec<i64> = ticked.map(|found| found.booking.id).collect();
    let erasing = posted.get("intent") == "erase";
    if ids.is_empty() {
        posted.refuse(message!("setup-problem-none-ticked"));
    }
    if erasing && !posted.is_ticked("understood") {
        posted.reject("understood", message!("setup-problem-not-understood"));
    }
    signed.check_password(&mut posted).await?;
    if posted.is_clean() {
        if !erasing {
            let export = privacy::export(signed.service(), signed.actor(), &ids).await?;
            return Ok(download(
                "guest-data.json",
                "application/json",
                format!("{export:#}\n").into(),
            ));
        }
        if refusal(privacy::erase(signed.service(), signed.actor(), &ids).await, &mut posted)?
            .is_some()
        {
            return Ok(Redirect::to(&format!("{PATH}?erased=1")).into_response());
        }
    }
    show(signed, posted, found).await
}

async fn find(signed: &Signed, posted: &mut Posted) -> Reply<Vec<Found>> {
    let Some(who) = posted.required("who", Posted::line(Field::Email.max_chars())) else {
        return Ok(Vec::new());
    };
    let found = privacy::find(signed.service(), &who).await?;
    if found.is_empty() {
        posted.reject("who", message!("setup-problem-nobody"));
    }
    Ok(found)
}

async fn show(signed: Signed, posted: Posted, found: Vec<Found>) -> Reply {
    signed.show_form(posted, |screen, posted| pages::page(screen, posted, found)).await
}
