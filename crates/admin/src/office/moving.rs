//! Changing a booking's morning, flight, party or price: first the choice, then its price.

use app::pages::parts::{Posted, facts, hidden};
use domain::booking::{Booking, BookingState};
use domain::money::Amount;
use leptos::prelude::*;
use locale::t;
use service::bookings::Departure;
use service::office::Account;

use super::words::{self, code};
use super::{aside, fields, form, subpage};
use crate::Screen;

pub struct Proposal {
    pub to: Departure,
    pub passengers: i32,
    pub tariff_total: Amount,
}

/// All that a move overwrites, so that it can be refused if any of it changed meanwhile.
pub fn standing(booking: &Booking) -> String {
    let Booking { state, date, flight_id, passengers, total, .. } = booking;
    format!("{} {date} {flight_id} {passengers} {total}", code(state))
}

pub fn page(
    screen: Screen,
    posted: Posted,
    account: Account,
    proposal: Option<Proposal>,
) -> AnyView {
    let (lang, booking) = (screen.lang(), &account.booking);
    let step = match proposal {
        Some(proposal) => confirmation(&screen, &posted, &account, proposal),
        None => view! {
            <form id="choice" class="card office-form" action=screen.path.clone() novalidate>
                {fields::choice(&screen, &posted, Some(booking.flight_id))}
                <button class="button primary">{t!(lang, "office-show-price")}</button>
            </form>
        }
        .into_any(),
    };
    subpage(&screen, booking, t!(lang, "office-move"), &posted, step)
}

fn confirmation(
    screen: &Screen,
    posted: &Posted,
    account: &Account,
    proposal: Proposal,
) -> AnyView {
    let (lang, booking) = (screen.lang(), &account.booking);
    let Proposal { to, passengers, tariff_total } = proposal;
    let money = |amount: Amount| words::money(lang, booking, amount);
    let flight = screen.flight_name(to.flight_id);
    let about = facts(vec![
        (t!(lang, "field-date"), lang.date(to.date)),
        (t!(lang, "field-flight"), t!(lang, "book-party", flight = flight, count = passengers)),
        (t!(lang, "office-tariff-price"), money(tariff_total)),
        (t!(lang, "office-price-now"), money(booking.total)),
        (t!(lang, "fact-paid"), money(account.ledger.paid())),
    ]);
    let grounded = booking.state == BookingState::Grounded;
    let why = t!(lang, if grounded { "office-move-grounded" } else { "office-move-suggested" });
    let controls = (
        about,
        view! { <p><a href=screen.path.clone()>{t!(lang, "office-move-other")}</a></p> },
        ["date", "flight", "passengers"].map(|name| hidden(name, posted.get(name))),
        hidden("standing", standing(booking)),
        fields::amount(lang, posted, "total", t!(lang, "office-price-new"))
            .required()
            .hint(why)
            .input("text"),
        screen.password_again(posted, "password"),
        aside(t!(lang, "office-move-note")),
    );
    form(screen, t!(lang, "office-move-confirm"), controls)
}
