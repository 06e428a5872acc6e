//! The home page and the bookings, for the office and the owner.

mod booking;
mod desk;
mod editing;
mod export;
mod home;
mod money;
mod moving;
mod reading;
mod search;

use admin::Screen;
use app::pages::parts::Posted;
use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use leptos::prelude::AnyView;
use service::Error;
use service::office::{self, Account};
use service::staff::Role::Office;

use super::{Routes, Signed, saved};
use crate::web::{App, Failure, Reply, refusal};

pub fn routes(routes: Routes) -> Routes {
    routes
        .get("/admin", Office, home::show)
        .get("/admin/bookings", Office, search::show)
        .get("/admin/bookings/export", Office, export::download)
        .get("/admin/bookings/new", Office, desk::form)
        .post("/admin/bookings/new", Office, desk::sell)
        .get("/admin/bookings/{id}", Office, booking::show)
        .post("/admin/bookings/{id}/link", Office, booking::show_link)
        .post("/admin/bookings/{id}/mail", Office, booking::send)
        .post("/admin/bookings/{id}/mail/{mail}", Office, booking::send_again)
        .post("/admin/bookings/{id}/payments/{payment}/dismiss", Office, booking::dismiss)
        .get("/admin/bookings/{id}/edit", Office, editing::details_form)
        .post("/admin/bookings/{id}/edit", Office, editing::save_details)
        .get("/admin/bookings/{id}/passengers", Office, editing::passengers_form)
        .post("/admin/bookings/{id}/passengers", Office, editing::save_passengers)
        .get("/admin/bookings/{id}/move", Office, moving::form)
        .post("/admin/bookings/{id}/move", Office, moving::confirm)
        .get("/admin/bookings/{id}/cancel", Office, money::cancel_form)
        .post("/admin/bookings/{id}/cancel", Office, money::cancel)
        .get("/admin/bookings/{id}/refund", Office, money::refund_form)
        .post("/admin/bookings/{id}/refund", Office, money::refund)
        .get("/admin/bookings/{id}/payment", Office, money::payment_form)
        .post("/admin/bookings/{id}/payment", Office, money::take_payment)
        .get("/admin/bookings/{id}/refunds/{refund}", Office, money::settle_form)
        .post("/admin/bookings/{id}/refunds/{refund}", Office, money::settle)
}

/// A request about the booking that its path names.
struct Opened {
    signed: Signed,
    account: Account,
    /// The payment, refund or mail that the path goes on to name.
    part: Option<i64>,
}

impl FromRequestParts<App> for Opened {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        let signed = Signed::from_request_parts(parts, app).await?;
        let path = RawPathParams::from_request_parts(parts, app).await.or(Err(Error::NotFound))?;
        let id = |position: usize| path.iter().nth(position)?.1.parse::<i64>().ok();
        let account = office::account(&app.service, id(0).ok_or(Error::NotFound)?).await?;
        Ok(Self { signed, account, part: id(1) })
    }
}

impl Opened {
    fn id(&self) -> i64 {
        self.account.booking.id
    }

    fn saved(&self) -> Response {
        saved(&admin::office::path(self.id()))
    }

    /// For a form that does not apply to the booking as it now stands.
    fn back(&self) -> Response {
        Redirect::to(&admin::office::path(self.id())).into_response()
    }

    /// Makes the change unless the form has problems. A refusal is left on the form.
    async fn attempt<T>(
        &self,
        posted: &mut Posted,
        change: impl Future<Output = service::Result<T>>,
    ) -> Reply<bool> {
        Ok(posted.is_clean() && refusal(change.await, posted)?.is_some())
    }

    async fn show(
        self,
        posted: Posted,
        page: impl FnOnce(Screen, Posted, Account) -> AnyView + Send + 'static,
    ) -> Reply {
        self.signed
            .show_form(posted, move |screen, posted| page(screen, posted, self.account))
            .await
    }
}
