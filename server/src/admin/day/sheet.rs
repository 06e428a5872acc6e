//! The day sheet, and the changes that are made on it.

use admin::day::{self, Day, path};
use admin::ui;
use app::pages::parts::Posted;
use axum::response::{IntoResponse, Redirect};
use domain::booking::Attendance;
use leptos::prelude::AnyView;
use service::bookings::details;
use service::day_sheet::fleet::Kind;
use service::day_sheet::{self, attendance, placing};
use service::mail::{self, News};

use super::{Morning, Signed, given, id, kind};
use crate::web::{Params, Reply, Submitted, refusal};

pub async fn next(signed: Signed, Params(mut query): Params) -> Reply {
    if let Some(date) = query.optional("date", Posted::date) {
        return Ok(Redirect::to(&path(date, "")).into_response());
    }
    let date = day_sheet::next_morning(signed.service()).await?;
    balloons(Morning { signed, date }).await
}

pub async fn balloons(morning: Morning) -> Reply {
    morning.show(Posted::default(), day::balloons::page).await
}

pub async fn pickups(morning: Morning) -> Reply {
    morning.show(Posted::default(), day::pickups::page).await
}

pub async fn manifest(morning: Morning) -> Reply {
    morning.show(Posted::default(), day::manifest::page).await
}

pub async fn suggest(morning: Morning, Submitted(posted): Submitted) -> Reply {
    let (Morning { signed, date }, kind) = (&morning, kind(&posted)?);
    let result = placing::suggest(signed.service(), signed.actor(), *date, kind).await;
    back_to(morning, kind, "unplaced".into(), posted, result).await
}

pub async fn place(morning: Morning, Submitted(posted): Submitted) -> Reply {
    let (Morning { signed, date }, kind) = (&morning, kind(&posted)?);
    let booking_id = id(&posted, "booking")?;
    let craft_id = posted.is_ticked("craft").then(|| id(&posted, "craft")).transpose()?;
    let result =
        placing::place(signed.service(), signed.actor(), *date, booking_id, kind, craft_id).await;
    back_to(morning, kind, format!("party-{booking_id}"), posted, result).await
}

pub async fn set_pickup_time(morning: Morning, Submitted(mut posted): Submitted) -> Reply {
    let (signed, booking_id) = (&morning.signed, id(&posted, "booking")?);
    let Some(time) = posted.required("time", ui::time) else {
        return morning.show(posted, day::pickups::page).await;
    };
    let result = async {
        check_on_sheet(&morning, booking_id).await?;
        details::set_pickup_time(signed.service(), signed.actor(), booking_id, time).await
    };
    let result = result.await;
    back_to(morning, Kind::Vehicle, format!("party-{booking_id}"), posted, result).await
}

pub async fn remind(morning: Morning, Submitted(posted): Submitted) -> Reply {
    let (signed, booking_id) = (&morning.signed, id(&posted, "booking")?);
    let result = async {
        check_on_sheet(&morning, booking_id).await?;
        mail::send_on_request(signed.service(), signed.actor(), booking_id, News::DetailsWanted)
            .await
    };
    let result = result.await;
    back_to(morning, Kind::Balloon, format!("missing-{booking_id}"), posted, result).await
}

pub async fn record_attendance(morning: Morning, Submitted(posted): Submitted) -> Reply {
    let (Morning { signed, date }, kind) = (&morning, kind(&posted)?);
    let booking_id = id(&posted, "booking")?;
    let state = given(match posted.get("attendance") {
        "expected" => Some(Attendance::Expected),
        "checked_in" => Some(Attendance::CheckedIn),
        "no_show" => Some(Attendance::NoShow),
        _ => None,
    })?;
    let result =
        attendance::record(signed.service(), signed.actor(), *date, booking_id, state).await;
    back_to(morning, kind, format!("party-{booking_id}"), posted, result).await
}

pub async fn set_flown(morning: Morning, Submitted(posted): Submitted) -> Reply {
    let Morning { signed, date } = &morning;
    let (flight_id, flown) = (id(&posted, "flight")?, posted.is_ticked("flown"));
    let result =
        attendance::set_flown(signed.service(), signed.actor(), *date, flight_id, flown).await;
    back_to(morning, Kind::Balloon, "flights".into(), posted, result).await
}

/// The page may have been open since before the guest moved to another morning.
async fn check_on_sheet(morning: &Morning, booking_id: i64) -> service::Result<()> {
    day_sheet::sheet(morning.signed.service(), morning.date).await?.party(booking_id).map(drop)
}

/// To the same spot on the same list, so that nobody scrolls for it again in the dark.
async fn back_to(
    morning: Morning,
    list: Kind,
    anchor: String,
    mut posted: Posted,
    result: service::Result<()>,
) -> Reply {
    let (tab, page): (_, fn(Day) -> AnyView) = match list {
        Kind::Balloon => ("", day::balloons::page),
        Kind::Vehicle => ("/pickups", day::pickups::page),
    };
    if refusal(result, &mut posted)?.is_none() {
        return morning.show(posted, page).await;
    }
    Ok(Redirect::to(&format!("{}?saved=1#{anchor}", path(morning.date, tab))).into_response())
}
