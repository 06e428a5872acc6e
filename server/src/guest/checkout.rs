//! The summary, and every button that leads to the bank.

use app::pages::parts::Posted;
use app::pages::summary::{self, Summary};
use axum::Extension;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use banks::Billing;
use domain::money::Amount;
use domain::season::{Unavailable, find_flight};
use service::bookings::checkout::{self, Next};
use service::payments::{self, Payer};
use service::{Error, tool_calls};

use super::{Owned, bank, trip};
use crate::web::{Client, Reply, Submitted, refusal, render};

/// Names the booking that this browser last took to the bank.
pub const HOLD_COOKIE: &str = "daybreak_hold";

pub async fn summary(owned: Owned, posted: Posted) -> Reply {
    let (service, booking, ledger) = (&owned.app.service, &owned.booking, owned.ledger().await?);
    let season = service.site().await?.season(owned.visit.lang).await?;
    let flight = owned
        .visit
        .catalog
        .flight(booking.flight_id)
        .and_then(|flight| find_flight(&season.flights, &flight.code));
    let quote = flight
        .ok_or(Unavailable::NoFlight)
        .and_then(|flight| season.quote(booking.date, flight, booking.passengers));
    // While seats are held, their price and terms are fixed.
    let (total, tiers) = match ledger.pending() {
        Some(payment) => (Ok(payment.amount), booking.cancellation.clone()),
        None => {
            (quote.map(|quote| quote.total).map_err(Into::into), season.terms.cancellation.clone())
        }
    };
    let needs_billing = owned.needs_billing() && ledger.pending().is_none();
    let agent_filled = tool_calls::filled_fields(service, booking.id).await?;
    let data = Summary {
        booking: owned.booking,
        ledger,
        total,
        tiers,
        agent_filled,
        needs_billing,
        posted,
    };
    Ok(render(data.posted.status(), move || summary::page(owned.visit, data)).await)
}

pub async fn pay(
    owned: Owned,
    Extension(client): Extension<Client>,
    Submitted(mut posted): Submitted,
) -> Reply {
    let shown_total = shown(&posted, "total")?;
    let resuming = owned.needs_billing() && owned.ledger().await?.pending().is_some();
    if let Some(payer) = payer(&owned, client, &mut posted, !resuming)
        && let Some(next) = refusal(
            checkout::pay(&owned.app.service, owned.booking.id, shown_total, payer).await,
            &mut posted,
        )?
    {
        let cookie =
            Cookie::build((HOLD_COOKIE, owned.booking.token.clone())).path("/").http_only(true);
        let cookie = cookie.same_site(SameSite::Strict).secure(owned.app.is_https());
        return Ok((CookieJar::new().add(cookie), go(&owned, next)).into_response());
    }
    trip::page(owned.reloaded().await?, posted, false).await
}

pub async fn pay_balance(
    owned: Owned,
    Extension(client): Extension<Client>,
    Submitted(mut posted): Submitted,
) -> Reply {
    let shown_balance = shown(&posted, "total")?;
    if let Some(payer) = payer(&owned, client, &mut posted, true)
        && let Some(next) = refusal(
            payments::pay_balance(&owned.app.service, owned.booking.id, shown_balance, payer).await,
            &mut posted,
        )?
    {
        return Ok(go(&owned, next));
    }
    trip::page(owned.reloaded().await?, posted, false).await
}

/// Back to the form, giving up any seats that are held.
pub async fn change(owned: Owned) -> Reply {
    checkout::let_go(&owned.app.service, owned.booking.id).await?;
    Ok(owned.redirect("/change"))
}

/// An amount that our own page put in the form. It is compared with the real one, never charged.
pub fn shown(posted: &Posted, name: &str) -> Reply<Amount> {
    let text = posted.get(name);
    let amount = text.strip_prefix('-').map_or_else(
        || Amount::parse_decimal(text),
        |size| Amount::parse_decimal(size).map(|size| -size),
    );
    Ok(amount.ok_or_else(|| Error::Refused(locale::message!("problem-invalid")))?)
}

/// None if the provider needs billing details for a `new_checkout` and they are not all there.
pub fn payer(
    owned: &Owned,
    Client(address): Client,
    posted: &mut Posted,
    new_checkout: bool,
) -> Option<Payer> {
    let mut payer = Payer { address, lang: owned.visit.lang, billing: None };
    if new_checkout && owned.needs_billing() {
        let [identity_number, street, city] = ["identity_number", "street", "city"]
            .map(|name| posted.required(name, Posted::line(120)));
        payer.billing =
            Some(Billing { identity_number: identity_number?, street: street?, city: city? });
    }
    Some(payer)
}

pub fn go(owned: &Owned, next: Next) -> Response {
    match next {
        Next::Bank(url) => bank::redirect(&owned.app, &url),
        Next::BookingPage => owned.redirect(""),
    }
}
