//! The guests' routes.

mod bank;
mod book;
mod browse;
mod checkout;
mod demo;
mod live;
mod moving;
mod search_engines;
mod trip;

use app::pages::Visit;
use axum::Router;
use axum::extract::{FromRequestParts, OriginalUri};
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, VARY};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
pub(crate) use book::hotel_or_nothing;
use domain::booking::Booking;
use locale::Lang;
use service::{Error, bookings};

use crate::web::{App, Failure, public};

pub fn routes(app: &App) -> Router<App> {
    let booking = Router::new()
        .route("/", get(trip::show))
        .route("/pay", post(checkout::pay))
        .route("/change", get(book::show_again).post(checkout::change))
        .route("/balance", post(checkout::pay_balance))
        .route("/live", get(live::trip))
        .route("/hotel", post(trip::name_hotel))
        .route("/passengers", get(trip::passengers).post(trip::save_passengers))
        .route("/move", get(moving::show).post(moving::submit))
        .route("/cancel", get(trip::cancellation).post(trip::cancel))
        .route("/receipt", get(trip::receipt))
        .route("/flight.ics", get(trip::calendar));
    let router = Router::new()
        .route("/", get(to_language))
        .route("/book", get(to_language))
        .route("/flight-status", get(to_language))
        .route("/{lang}", get(browse::home))
        .route("/{lang}/", get(browse::home))
        .route("/{lang}/book", get(book::show).post(book::submit))
        .route("/{lang}/flight-status", get(browse::status))
        .route("/{lang}/terms", get(browse::terms))
        .route("/{lang}/privacy", get(browse::privacy))
        .route("/{lang}/find-booking", get(browse::find).post(browse::send_link))
        .route("/{lang}/live/season", get(live::season))
        .route("/{lang}/live/status", get(live::status))
        .route("/{lang}/return/{reference}", get(bank::returned).post(bank::returned))
        .route("/webhooks/{provider}", post(bank::webhook))
        .route("/robots.txt", get(search_engines::robots))
        .route("/sitemap.xml", get(search_engines::sitemap))
        .nest("/{lang}/booking/{token}", booking);
    if app.installation.is_demo { router.merge(demo::routes()) } else { router }
}

/// Keeps the query, so an operator's own site can link to `/book?flight=…&date=…`.
async fn to_language(OriginalUri(uri): OriginalUri, headers: HeaderMap) -> Response {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let location =
        format!("/{}{}{query}", preferred_language(&headers), uri.path().trim_end_matches('/'));
    public(([(VARY, "accept-language")], Redirect::to(&location)).into_response())
}

fn preferred_language(headers: &HeaderMap) -> Lang {
    Lang::negotiate(
        headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default(),
        Lang::all(),
    )
}

fn segment(parts: &Parts, index: usize) -> &str {
    let uri = parts.extensions.get::<OriginalUri>().map_or(&parts.uri, |original| &original.0);
    uri.path().split('/').nth(index).unwrap_or_default()
}

/// The language that the path starts with.
pub struct Language(pub Lang);

impl FromRequestParts<App> for Language {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Failure> {
        Ok(Self(Lang::from_code(segment(parts, 1)).ok_or(Error::NotFound)?))
    }
}

/// A request under a booking's link, which is all the authority that a guest needs.
struct Owned {
    app: App,
    visit: Visit,
    booking: Booking,
}

impl FromRequestParts<App> for Owned {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Language(lang) = Language::from_request_parts(parts, app).await?;
        let visit = app.visit(lang, app.service.site().await?.catalog);
        Ok(Self {
            booking: bookings::by_token(&app.service, segment(parts, 3)).await?,
            app: app.clone(),
            visit,
        })
    }
}

impl Owned {
    /// `suffix` is a subpage or a query.
    fn redirect(&self, suffix: &str) -> Response {
        Redirect::to(&format!("{}{suffix}", self.booking.path(self.visit.lang.code())))
            .into_response()
    }

    /// After a refusal, which may be because the booking has just changed.
    async fn reloaded(self) -> Result<Self, Failure> {
        Ok(Self { booking: bookings::by_id(&self.app.service.db, self.booking.id).await?, ..self })
    }

    async fn ledger(&self) -> Result<domain::ledger::Ledger, Failure> {
        Ok(service::payments::ledger(&mut *self.app.service.db.acquire().await?, self.booking.id)
            .await?)
    }

    fn needs_billing(&self) -> bool {
        self.app.service.bank.as_ref().is_some_and(|bank| bank.needs_billing())
    }
}
