//! A booking's page, and the buttons on it.

use app::pages::parts::Posted;
use service::mail::{self, News};
use service::office::record;
use service::{Error, payments};

use super::Opened;
use crate::web::{Reply, Submitted};

pub async fn show(opened: Opened) -> Reply {
    page(opened, Posted::default()).await
}

async fn page(Opened { signed, account, .. }: Opened, posted: Posted) -> Reply {
    let record = record::of(signed.service(), account).await?;
    signed
        .show_form(posted, move |screen, posted| {
            admin::office::booking::page(screen, posted, record)
        })
        .await
}

pub async fn show_link(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    opened.signed.check_password(&mut posted).await?;
    if posted.is_clean() { Ok(opened.back()) } else { page(opened, posted).await }
}

pub async fn send(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let offered = [News::Confirmed, News::Link, News::PaymentLink];
    let news = offered.into_iter().find(|news| news.kind() == posted.get("kind"));
    let (service, actor) = (opened.signed.service(), opened.signed.actor());
    let send = mail::send_on_request(service, actor, opened.id(), news.ok_or(Error::NotFound)?);
    if opened.attempt(&mut posted, send).await? {
        return Ok(opened.saved());
    }
    page(opened, posted).await
}

pub async fn send_again(opened: Opened) -> Reply {
    let service = opened.signed.service();
    let written = record::mail(service, opened.id()).await?;
    let mail = written.iter().find(|mail| Some(mail.id) == opened.part).ok_or(Error::NotFound)?;
    // One that is on its way needs no second click.
    if mail.sent_at.is_some() || mail.rejected {
        mail::send_again(service, opened.signed.actor(), mail.id).await?;
    }
    Ok(opened.saved())
}

pub async fn dismiss(opened: Opened) -> Reply {
    let payment = opened.part.and_then(|id| opened.account.ledger.payment(id));
    let id = payment.ok_or(Error::NotFound)?.id;
    match payments::dismiss_mismatch(opened.signed.service(), opened.signed.actor(), id).await {
        Ok(_) => Ok(opened.saved()),
        Err(Error::NotFound) => Ok(opened.back()),
        Err(error) => Err(error.into()),
    }
}
