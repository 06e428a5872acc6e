use admin::setup::towns::{self as pages, PATH};
use app::pages::parts::Posted;
use axum::extract::Path;
use service::Error;
use service::setup::towns;
use service::staff::Role::Office;

use crate::admin::{Routes, Signed, saved};
use crate::web::{Reply, Submitted, refusal};

/// The longest list of hotels, percent-encoded.
const FORM_LIMIT: usize = 1 << 20;

pub fn routes(routes: Routes) -> Routes {
    routes
        .get(PATH, Office, |signed: Signed| signed.show(pages::list))
        .get("/admin/flights/towns/new", Office, blank)
        .upload("/admin/flights/towns/new", Office, FORM_LIMIT, add)
        .get("/admin/flights/towns/{id}", Office, show)
        .upload("/admin/flights/towns/{id}", Office, FORM_LIMIT, edit)
        .post("/admin/flights/towns/{id}/delete", Office, delete)
}

async fn blank(signed: Signed) -> Reply {
    let posted = pages::blank(signed.screen.catalog());
    form(signed, posted, None).await
}

async fn add(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    if let Some(draft) = pages::read(&mut posted) {
        refusal(towns::add(signed.service(), signed.actor(), draft).await, &mut posted)?;
    }
    conclude(signed, posted, None).await
}

async fn show(signed: Signed, Path(id): Path<i64>) -> Reply {
    let posted = filled_in(&signed, id)?;
    form(signed, posted, Some(id)).await
}

async fn edit(signed: Signed, Path(id): Path<i64>, Submitted(mut posted): Submitted) -> Reply {
    if let Some(draft) = pages::read(&mut posted) {
        let edited =
            towns::edit(signed.service(), signed.actor(), id, draft, posted.get("version")).await;
        refusal(edited, &mut posted)?;
    }
    conclude(signed, posted, Some(id)).await
}

async fn delete(signed: Signed, Path(id): Path<i64>) -> Reply {
    let mut posted = filled_in(&signed, id)?;
    refusal(towns::delete(signed.service(), signed.actor(), id).await, &mut posted)?;
    conclude(signed, posted, Some(id)).await
}

fn filled_in(signed: &Signed, id: i64) -> Reply<Posted> {
    let catalog = signed.screen.catalog();
    Ok(pages::filled_in(catalog, catalog.town(id).ok_or(Error::NotFound)?))
}

async fn conclude(signed: Signed, posted: Posted, id: Option<i64>) -> Reply {
    if posted.is_clean() { Ok(saved(PATH)) } else { form(signed, posted, id).await }
}

async fn form(signed: Signed, posted: Posted, id: Option<i64>) -> Reply {
    signed.show_form(posted, move |screen, posted| pages::page(screen, posted, id)).await
}
