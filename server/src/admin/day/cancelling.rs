//! Cancelling a morning, and following its guests afterwards.

use admin::day::{self, cancel, path};
use app::pages::parts::Posted;
use axum::response::{IntoResponse, Redirect};
use locale::message;
use service::day_sheet::{self, impact};
use service::mornings;

use super::{Morning, id};
use crate::admin::saved;
use crate::web::{Params, Reply, Submitted, refusal};

pub async fn show(morning: Morning, Params(query): Params) -> Reply {
    match query.is_ticked("review") {
        true => review(morning, query).await,
        false => morning.show(query, cancel::choose).await,
    }
}

pub async fn confirm(morning: Morning, Submitted(mut posted): Submitted) -> Reply {
    let (Morning { signed, date }, flight_ids) = (&morning, chosen(&posted));
    signed.check_password(&mut posted).await?;
    if posted.is_clean() && !flight_ids.is_empty() {
        let result = mornings::cancel(signed.service(), signed.actor(), *date, &flight_ids).await;
        if refusal(result, &mut posted)?.is_some() {
            return Ok(Redirect::to(&path(*date, "/board")).into_response());
        }
    }
    review(morning, posted).await
}

async fn review(morning: Morning, mut posted: Posted) -> Reply {
    let (service, chosen) = (morning.signed.service(), chosen(&posted));
    let departures = day_sheet::departures(&service.db, morning.date).await?;
    let open = departures.iter().filter(|departure| departure.outcome.is_none());
    let flight_ids: Vec<i64> =
        open.map(|departure| departure.flight_id).filter(|id| chosen.contains(id)).collect();
    if flight_ids.is_empty() {
        posted.refuse(message!("day-cancel-none-chosen"));
        return morning.show(posted, cancel::choose).await;
    }
    let impact = impact::of_cancelling(service, morning.date, &flight_ids).await?;
    morning.show(posted, |day| cancel::review(day, flight_ids, impact)).await
}

fn chosen(posted: &Posted) -> Vec<i64> {
    posted.all("flight").filter_map(|id| id.parse().ok()).collect()
}

pub async fn board(morning: Morning) -> Reply {
    let board = day_sheet::board::of(morning.signed.service(), morning.date).await?;
    morning.show(Posted::default(), |day| day::board::page(day, board)).await
}

pub async fn record_call(Morning { signed, date }: Morning, Submitted(posted): Submitted) -> Reply {
    let grounding_id = id(&posted, "grounding")?;
    day_sheet::board::record_call(signed.service(), signed.actor(), date, grounding_id).await?;
    Ok(saved(&path(date, "/board")))
}
