//! Editing details without undoing what someone else changed meanwhile.

use admin::office::editing::{self, shown};
use admin::ui;
use app::pages::parts::Posted;
use app::pages::trip::passengers::{filled_in, read};
use domain::form::Field;
use locale::message;
use service::bookings::details::{self, Edit};
use service::bookings::passengers;

use super::{Opened, reading};
use crate::web::{Reply, Submitted};

pub async fn details_form(opened: Opened) -> Reply {
    let posted = stored_details(&opened);
    details_page(opened, posted).await
}

pub async fn save_details(opened: Opened, Submitted(typed): Submitted) -> Reply {
    let (signed, mut posted) = (&opened.signed, merge(&typed, &stored_details(&opened)));
    let (guest, agency) = (reading::guest(&mut posted), reading::agency(&mut posted));
    let town = |id: &str| Some(signed.screen.catalog().town(id.parse().ok()?)?.id);
    let town_id = posted.optional("town", reading::one_of(town));
    if let Some(pickup_time) = posted.required("pickup_time", ui::time) {
        let edit = Edit { guest, lang: reading::language(&posted), agency, town_id, pickup_time };
        let save = details::edit(signed.service(), signed.actor(), opened.id(), edit);
        if opened.attempt(&mut posted, save).await? {
            return Ok(opened.saved());
        }
    }
    details_page(opened, posted).await
}

async fn details_page(opened: Opened, posted: Posted) -> Reply {
    let stored = stored_details(&opened);
    opened
        .show(posted, |screen, posted, account| {
            editing::details(screen, posted, account.booking, stored)
        })
        .await
}

fn stored_details(Opened { signed, account, .. }: &Opened) -> Posted {
    let (booking, form) = (&account.booking, account.booking.form(signed.screen.catalog()));
    Field::PERSONAL
        .iter()
        .fold(Posted::default(), |posted, field| posted.with(field.name(), &form[*field]))
        .with("language", &booking.language)
        .with("agency", &booking.agency)
        .with("town", booking.town_id.map(|id| id.to_string()).unwrap_or_default())
        .with("pickup_time", booking.pickup_time)
}

pub async fn passengers_form(opened: Opened) -> Reply {
    let stored = stored_passengers(&opened).await?;
    passengers_page(opened, stored.clone(), stored).await
}

pub async fn save_passengers(opened: Opened, Submitted(typed): Submitted) -> Reply {
    let (signed, stored) = (&opened.signed, stored_passengers(&opened).await?);
    let mut posted = merge(&typed, &stored);
    let party = read(&mut posted, &opened.account.booking, &signed.screen.catalog().settings.terms);
    let save = passengers::save(signed.service(), signed.actor(), opened.id(), &party);
    if opened.attempt(&mut posted, save).await? {
        return Ok(opened.saved());
    }
    passengers_page(opened, posted, stored).await
}

async fn passengers_page(opened: Opened, posted: Posted, stored: Posted) -> Reply {
    opened
        .show(posted, |screen, posted, account| {
            editing::passengers(screen, posted, account.booking, stored)
        })
        .await
}

async fn stored_passengers(opened: &Opened) -> Reply<Posted> {
    Ok(filled_in(&passengers::of(&opened.signed.service().db, &opened.account.booking).await?))
}

/// A field that was left alone takes what is stored now. One that both sides changed is a problem,
/// and keeps what was typed, so that saving again is a decision.
fn merge(typed: &Posted, stored: &Posted) -> Posted {
    let mut merged = Posted::default();
    for (name, theirs) in stored.pairs() {
        // Browsers send each line break as CRLF.
        let [ours, before] = [name, &shown(name)].map(|name| typed.get(name).replace('\r', ""));
        if ours != before && *theirs != before && *theirs != ours {
            merged.reject(name, message!("office-edit-conflict", value = theirs.as_str()));
        }
        merged = merged.with(name, if ours == before { theirs } else { &ours });
    }
    merged
}
