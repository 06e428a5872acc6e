//! Selling by phone, at the desk or to an agency.

use admin::office::{desk, path};
use admin::ui;
use app::pages::parts::Posted;
use domain::form::DEFAULT_PASSENGERS;
use domain::money::Amount;
use domain::season::Quote;
use service::bookings::Party;
use service::bookings::desk::{self as selling, Sale};
use service::office::quoting;
use service::token;

use super::{Signed, reading, saved};
use crate::web::{Params, Reply, Submitted, refusal};

pub async fn form(signed: Signed, Params(query): Params) -> Reply {
    let date = Posted::date(query.get("date")).map(|date| date.to_string());
    let posted = Posted::default()
        .with("token", token::unguessable())
        .with("date", date.unwrap_or_default())
        .with("passengers", DEFAULT_PASSENGERS);
    page(signed, posted, None).await
}

pub async fn sell(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let (service, actor) = (signed.service(), signed.actor());
    let choice = reading::choice(&mut posted, signed.screen.catalog());
    if let Some((departure, passengers)) = choice.filter(|_| posted.is_ticked("quote")) {
        let quote =
            refusal(quoting::sale(service, actor, departure, passengers).await, &mut posted)?;
        return page(signed, posted, quote).await;
    }

    let (guest, agency) = (reading::guest(&mut posted), reading::agency(&mut posted));
    let agreed_total = posted.optional("total", ui::amount);
    let received = posted.optional("deposit", ui::amount).filter(|amount| *amount > Amount::ZERO);
    let deposit = received.and_then(|amount| Some((reading::tender(&mut posted)?, amount)));
    if deposit.is_some() {
        signed.check_password(&mut posted).await?;
    }
    if let Some((to, passengers)) = choice.filter(|_| posted.is_clean()) {
        let lang = reading::language(&posted);
        let sale = Sale {
            token: posted.get("token").into(),
            party: Party { flight_id: to.flight_id, date: to.date, passengers, guest, lang },
            agency,
            agreed_total,
            deposit,
            send_payment_link: posted.is_ticked("payment_link"),
        };
        if let Some(id) = refusal(selling::sell(service, actor, sale).await, &mut posted)? {
            return Ok(saved(&path(id)));
        }
        // The refusal may be that this form has already made another booking.
        posted = posted.with("token", token::unguessable());
    }
    page(signed, posted, None).await
}

async fn page(signed: Signed, posted: Posted, quote: Option<Quote>) -> Reply {
    let takes_cards = signed.service().bank.is_some();
    signed
        .show_form(posted, move |screen, posted| desk::page(screen, posted, quote, takes_cards))
        .await
}
