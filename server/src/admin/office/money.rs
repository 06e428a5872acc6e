//! Cancelling, refunding and taking money. Each asks for the password.

use admin::office::booking::is_active;
use admin::office::money;
use admin::ui;
use app::pages::parts::Posted;
use domain::booking::CancellationQuote;
use domain::ledger::Refund;
use domain::money::Amount;
use service::Error;
use service::bookings::{cancelling, desk};
use service::office::Account;
use service::payments::refunds::{self, Resolution};

use super::{Opened, reading};
use crate::web::{Reply, Submitted};

pub async fn cancel_form(opened: Opened) -> Reply {
    let refund = policy(&opened).map_or(Amount::ZERO, |quote| quote.refund);
    cancel_page(opened, Posted::default().with("amount", refund)).await
}

pub async fn cancel(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let signed = &opened.signed;
    if let Some((refund, paid)) = amounts(&opened, &mut posted).await? {
        let cancel =
            cancelling::by_staff(signed.service(), signed.actor(), opened.id(), refund, paid);
        if opened.attempt(&mut posted, cancel).await? {
            return Ok(opened.saved());
        }
    }
    cancel_page(opened, posted).await
}

async fn cancel_page(opened: Opened, posted: Posted) -> Reply {
    if !is_active(&opened.account.booking) {
        return Ok(opened.back());
    }
    let quote = policy(&opened);
    opened
        .show(posted, move |screen, posted, account| money::cancel(screen, posted, account, quote))
        .await
}

fn policy(Opened { signed, account, .. }: &Opened) -> Option<CancellationQuote> {
    let Account { booking, ledger } = account;
    booking.cancellation_quote(ledger.paid(), signed.screen.catalog(), signed.screen.now)
}

pub async fn refund_form(opened: Opened) -> Reply {
    opened.show(Posted::default(), money::refund).await
}

pub async fn refund(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let signed = &opened.signed;
    if let Some((amount, paid)) = amounts(&opened, &mut posted).await? {
        let refund =
            cancelling::refund_part(signed.service(), signed.actor(), opened.id(), amount, paid);
        if opened.attempt(&mut posted, refund).await? {
            return Ok(opened.saved());
        }
    }
    opened.show(posted, money::refund).await
}

pub async fn payment_form(opened: Opened) -> Reply {
    let posted = Posted::default().with("amount", opened.account.due());
    opened.show(posted, money::take).await
}

pub async fn take_payment(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let (signed, tender) = (&opened.signed, reading::tender(&mut posted));
    if let Some((tender, (amount, paid))) = tender.zip(amounts(&opened, &mut posted).await?) {
        let take =
            desk::take_payment(signed.service(), signed.actor(), opened.id(), tender, amount, paid);
        if opened.attempt(&mut posted, take).await? {
            return Ok(opened.saved());
        }
    }
    opened.show(posted, money::take).await
}

/// The typed amount, and what the form showed as paid. It checks the password too.
async fn amounts(opened: &Opened, posted: &mut Posted) -> Reply<Option<(Amount, Amount)>> {
    let paid = Amount(posted.get("paid").parse().or(Err(Error::NotFound))?);
    let amount = posted.required("amount", ui::amount);
    opened.signed.check_password(posted).await?;
    Ok(amount.map(|amount| (amount, paid)))
}

pub async fn settle_form(opened: Opened) -> Reply {
    settle_page(opened, Posted::default()).await
}

pub async fn settle(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let (signed, id) = (&opened.signed, named_refund(&opened)?.id);
    let find = |name: &str| match name {
        "again" => Some(Resolution::SendAgain),
        "returned" => Some(Resolution::Returned),
        _ => None,
    };
    let resolution = posted.required("resolution", reading::one_of(find));
    signed.check_password(&mut posted).await?;
    if let Some(resolution) = resolution {
        let shown = posted.get("attempt").to_owned();
        let resolve = refunds::resolve(signed.service(), signed.actor(), id, &shown, resolution);
        if opened.attempt(&mut posted, resolve).await? {
            return Ok(opened.saved());
        }
    }
    settle_page(opened, posted).await
}

async fn settle_page(opened: Opened, posted: Posted) -> Reply {
    let refund = named_refund(&opened)?.clone();
    if !refund.state.needs_staff() {
        return Ok(opened.back());
    }
    opened
        .show(posted, |screen, posted, account| money::settle(screen, posted, account, refund))
        .await
}

fn named_refund(opened: &Opened) -> Reply<&Refund> {
    let mut refunds = opened.account.ledger.refunds.iter();
    Ok(refunds.find(|refund| Some(refund.id) == opened.part).ok_or(Error::NotFound)?)
}
