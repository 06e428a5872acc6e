//! The morning. Crew may use the day sheet, where nothing cancels a flight or moves money.

mod cancelling;
mod flags;
mod fleet;
mod sheet;

use admin::day::Day;
use app::pages::parts::Posted;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use chrono::NaiveDate;
use domain::calendar::parse_date;
use leptos::prelude::AnyView;
use service::day_sheet::fleet::Kind;
use service::staff::Role::{Crew, Office};
use service::{Error, day_sheet};

use super::{Routes, Signed};
use crate::web::{App, Failure, Reply};

pub fn routes(routes: Routes) -> Routes {
    routes
        .get("/admin/day", Crew, sheet::next)
        .get("/admin/day/{date}", Crew, sheet::balloons)
        .get("/admin/day/{date}/pickups", Crew, sheet::pickups)
        .get("/admin/day/{date}/manifest", Crew, sheet::manifest)
        .post("/admin/day/{date}/suggest", Crew, sheet::suggest)
        .post("/admin/day/{date}/place", Crew, sheet::place)
        .post("/admin/day/{date}/pickup-time", Crew, sheet::set_pickup_time)
        .post("/admin/day/{date}/remind", Crew, sheet::remind)
        .post("/admin/day/{date}/attendance", Crew, sheet::record_attendance)
        .post("/admin/day/{date}/flown", Crew, sheet::set_flown)
        .get("/admin/day/{date}/cancel", Office, cancelling::show)
        .post("/admin/day/{date}/cancel", Office, cancelling::confirm)
        .get("/admin/day/{date}/board", Office, cancelling::board)
        .post("/admin/day/{date}/board", Office, cancelling::record_call)
        .get("/admin/day/fleet", Office, fleet::show)
        .post("/admin/day/fleet", Office, fleet::save)
        .get("/admin/status", Office, flags::show)
        .post("/admin/status", Office, flags::enter)
}

/// A staff request about the morning that its path names.
struct Morning {
    signed: Signed,
    date: NaiveDate,
}

impl FromRequestParts<App> for Morning {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        let segment = Path::<String>::from_request_parts(parts, app).await.ok();
        let date = segment.and_then(|Path(text)| parse_date(&text)).ok_or(Error::NotFound)?;
        Ok(Self { signed: Signed::from_request_parts(parts, app).await?, date })
    }
}

impl Morning {
    async fn show(
        self,
        posted: Posted,
        page: impl FnOnce(Day) -> AnyView + Send + 'static,
    ) -> Reply {
        let service = self.signed.service();
        let flags = service.site().await?.board(Some(self.date)).await?;
        let sheet = day_sheet::sheet(service, self.date).await?;
        self.signed
            .show_form(posted, |screen, posted| page(Day { screen, sheet, flags, posted }))
            .await
    }
}

/// A value that our own page put in the form, so there is nobody to explain a wrong one to.
fn given<T>(value: Option<T>) -> Reply<T> {
    Ok(value.ok_or_else(|| service::refuse!("problem-invalid"))?)
}

fn id(posted: &Posted, name: &str) -> Reply<i64> {
    given(posted.get(name).parse().ok())
}

fn kind(posted: &Posted) -> Reply<Kind> {
    given(Kind::ALL.into_iter().find(|kind| kind.word() == posted.get("kind")))
}
