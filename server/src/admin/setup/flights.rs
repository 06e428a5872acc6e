use admin::setup::flights::{self as list, PATH};
use admin::setup::{flight_form, future_prices, offer_to_delete_prices};
use app::pages::parts::Posted;
use axum::extract::Path;
use domain::catalog::Flight;
use service::Error;
use service::setup::flights;
use service::staff::Role::Office;

use crate::admin::{Routes, Signed, saved};
use crate::web::{Reply, Submitted, refusal};

/// A name and a description in every language, percent-encoded.
const FORM_LIMIT: usize = 256 << 10;

pub fn routes(routes: Routes) -> Routes {
    routes
        .get(PATH, Office, |signed: Signed| signed.show(list::page))
        .get("/admin/flights/new", Office, |signed| form(signed, flight_form::blank(), None))
        .upload("/admin/flights/new", Office, FORM_LIMIT, add)
        .get("/admin/flights/{id}", Office, show)
        .upload("/admin/flights/{id}", Office, FORM_LIMIT, edit)
        .post("/admin/flights/{id}/retire", Office, |signed, id| set_retired(signed, id, true))
        .post("/admin/flights/{id}/restore", Office, |signed, id| set_retired(signed, id, false))
        .post("/admin/flights/{id}/up", Office, move_up)
}

async fn form(signed: Signed, posted: Posted, id: Option<i64>) -> Reply {
    signed.show_form(posted, move |screen, posted| flight_form::page(screen, posted, id)).await
}

async fn add(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    if let Some(flight) = flight_form::read(&mut posted) {
        refusal(flights::add(signed.service(), signed.actor(), flight).await, &mut posted)?;
    }
    if posted.is_clean() { Ok(saved(PATH)) } else { form(signed, posted, None).await }
}

async fn show(signed: Signed, Path(id): Path<i64>) -> Reply {
    let posted = filled_in(&signed, id)?.fingerprinted();
    form(signed, posted, Some(id)).await
}

fn filled_in(signed: &Signed, id: i64) -> Reply<Posted> {
    Ok(flight_form::filled_in(signed.screen.catalog().flight(id).ok_or(Error::NotFound)?))
}

async fn edit(signed: Signed, Path(id): Path<i64>, Submitted(mut posted): Submitted) -> Reply {
    posted.check_unchanged(&filled_in(&signed, id)?);
    if let Some(flight) = flight_form::read(&mut posted).filter(|_| posted.is_clean()) {
        let edited = flights::edit(
            signed.service(),
            signed.actor(),
            Flight { id, ..flight },
            future_prices(&posted),
        )
        .await;
        posted = offer_to_delete_prices(posted, &edited);
        refusal(edited, &mut posted)?;
    }
    if posted.is_clean() { Ok(saved(PATH)) } else { form(signed, posted, Some(id)).await }
}

async fn set_retired(signed: Signed, Path(id): Path<i64>, retired: bool) -> Reply {
    flights::set_retired(signed.service(), signed.actor(), id, retired).await?;
    Ok(saved(PATH))
}

async fn move_up(signed: Signed, Path(id): Path<i64>) -> Reply {
    flights::move_up(signed.service(), signed.actor(), id).await?;
    Ok(saved(PATH))
}
