//! From the range form to its preview, and from there to the history and back.

use admin::tariffs::{self as pages, change_href};
use app::pages::parts::Posted;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use service::Error;
use service::tariffs::{self, Origin, Record};

use crate::admin::{Signed, saved};
use crate::web::{Params, Reply, Submitted, refusal};

pub fn to_change(id: i64) -> Response {
    Redirect::to(&change_href(id)).into_response()
}

fn page_number(query: &Posted) -> usize {
    query.get("page").parse::<u16>().unwrap_or_default().into()
}

pub async fn range(signed: Signed, Params(query): Params) -> Reply {
    if signed.screen.catalog().flights.is_empty() {
        return signed.show(pages::without_flights).await;
    }
    signed.show(|screen| pages::range::page(screen, query, Vec::new())).await
}

pub async fn preview_range(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let problems = match pages::range::read(&posted, signed.screen.catalog()) {
        Err(problems) => problems,
        Ok(edit) => match tariffs::plan_edit(signed.service(), &edit).await {
            Err(Error::Refused(why)) => vec![("", why)],
            plan => {
                let form =
                    serde_urlencoded::to_string(posted.pairs()).map_err(anyhow::Error::from)?;
                let (origin, plan) = (Origin::Range { form }, plan?);
                return Ok(to_change(
                    tariffs::preview(signed.service(), signed.actor(), &origin, &plan).await?,
                ));
            }
        },
    };
    for (field, problem) in problems.clone() {
        if field.is_empty() { posted.refuse(problem) } else { posted.reject(field, problem) }
    }
    signed.show_form(posted, |screen, posted| pages::range::page(screen, posted, problems)).await
}

pub async fn change(signed: Signed, Path(id): Path<i64>, Params(query): Params) -> Reply {
    let record = tariffs::record(signed.service(), id).await?;
    show(signed, record, query).await
}

pub async fn apply(signed: Signed, Path(id): Path<i64>) -> Reply {
    let (record, mut posted) = (tariffs::record(signed.service(), id).await?, Posted::default());
    match refusal(tariffs::apply(signed.service(), signed.actor(), &record).await, &mut posted)? {
        Some(()) => Ok(saved(&change_href(id))),
        None => show(signed, record, posted).await,
    }
}

pub async fn preview_undo(signed: Signed, Path(id): Path<i64>) -> Reply {
    let (record, mut posted) = (tariffs::record(signed.service(), id).await?, Posted::default());
    match refusal(
        tariffs::preview_undo(signed.service(), signed.actor(), &record).await,
        &mut posted,
    )? {
        Some(preview) => Ok(to_change(preview)),
        None => show(signed, record, posted).await,
    }
}

async fn show(signed: Signed, record: Record, posted: Posted) -> Reply {
    // An undo only puts back what was there, however far off that looks now.
    let is_new =
        record.entry.applied_at.is_none() && !matches!(*record.entry.origin, Origin::Undo { .. });
    let slips =
        if is_new { tariffs::slips(signed.service(), &record.plan).await? } else { Vec::new() };
    let page = page_number(&posted);
    signed
        .show_form(posted, move |screen, posted| {
            pages::change::page(screen, posted, record, slips, page)
        })
        .await
}

pub async fn history(signed: Signed, Params(query): Params) -> Reply {
    let (page, per_page) = (page_number(&query), pages::history::PER_PAGE);
    let entries = tariffs::history(signed.service(), page * per_page, per_page + 1).await?;
    signed.show(move |screen| pages::history::page(screen, entries, page)).await
}
