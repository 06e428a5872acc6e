//! Changing a booking's morning, flight, party or price.

use admin::office::booking::is_active;
use admin::office::moving::{self, Proposal, standing};
use admin::ui;
use app::pages::parts::Posted;
use domain::form::Field;
use locale::message;
use service::bookings::moving::{Change, by_staff};
use service::office::quoting;

use super::{Opened, reading};
use crate::web::{Params, Reply, Submitted, refusal};

/// Asks for the choice, or prices the one in the query.
pub async fn form(opened: Opened, Params(mut posted): Params) -> Reply {
    let booking = &opened.account.booking;
    if !is_active(booking) {
        return Ok(opened.back());
    }
    if posted.all("passengers").next().is_none() {
        let form = booking.form(opened.signed.screen.catalog());
        let booked = Field::CHOICE
            .iter()
            .fold(posted, |posted, field| posted.with(field.name(), &form[*field]));
        return page(opened, booked, None).await;
    }
    let proposal = propose(&opened, &mut posted).await?;
    if let Some(Proposal { tariff_total, .. }) = proposal {
        posted = posted.with("total", booking.total_at(tariff_total));
    }
    page(opened, posted, proposal).await
}

pub async fn confirm(opened: Opened, Submitted(mut posted): Submitted) -> Reply {
    let signed = &opened.signed;
    let proposal = propose(&opened, &mut posted).await?;
    let total = posted.required("total", ui::amount);
    signed.check_password(&mut posted).await?;
    if posted.get("standing") != standing(&opened.account.booking) {
        posted.refuse(message!("office-move-stale"));
    }
    if let Some((&Proposal { to, passengers, .. }, total)) = proposal.as_ref().zip(total) {
        let change = by_staff(
            signed.service(),
            signed.actor(),
            opened.id(),
            Change { to, passengers, total },
        );
        if opened.attempt(&mut posted, change).await? {
            return Ok(opened.saved());
        }
    }
    page(opened, posted, proposal).await
}

async fn propose(
    Opened { signed, account, .. }: &Opened,
    posted: &mut Posted,
) -> Reply<Option<Proposal>> {
    let Some((to, passengers)) = reading::choice(posted, signed.screen.catalog()) else {
        return Ok(None);
    };
    let quote = quoting::change(signed.service(), signed.actor(), &account.booking, to, passengers);
    Ok(refusal(quote.await, posted)?.map(|tariff_total| Proposal { to, passengers, tariff_total }))
}

async fn page(opened: Opened, posted: Posted, proposal: Option<Proposal>) -> Reply {
    opened
        .show(posted, |screen, posted, account| moving::page(screen, posted, account, proposal))
        .await
}
