//! A booking taken by phone, at the desk or from an agency.

use app::pages::parts::{Posted, hidden, notice};
use domain::season::Quote;
use leptos::prelude::*;
use locale::t;

use super::{fields, section, side_by_side};
use crate::{Screen, ui};

pub fn page(screen: Screen, posted: Posted, quote: Option<Quote>, takes_cards: bool) -> AnyView {
    let lang = screen.lang();
    let cards = vec![
        flight(&screen, &posted, quote),
        ui::card(t!(lang, "office-guest"), fields::guest(&screen, &posted, Vec::new())),
        payment(&screen, &posted, takes_cards),
    ];
    let form = view! {
        <form id="sale" class="stack office-form" method="post" action="/admin/bookings/new" novalidate>
            {hidden("token", posted.get("token"))}
            {cards}
            <button id="sell" class="button primary">{t!(lang, "office-sell")}</button>
        </form>
    };
    section(&screen, t!(lang, "office-new"), (posted.refusal(lang), form))
}

/// Its button is the form's first, so the Enter key shows the price and sells nothing.
fn flight(screen: &Screen, posted: &Posted, quote: Option<Quote>) -> AnyView {
    let lang = screen.lang();
    let price = quote.map(|quote| {
        let (total, seats) = (screen.money(quote.total), quote.fare.seats_left());
        notice(t!(lang, "office-quote", total = total, seats = seats))
    });
    let button = view! { <button class="button" name="quote" value="on">{t!(lang, "office-show-price")}</button> };
    ui::card(t!(lang, "field-flight"), (fields::choice(screen, posted, None), price, button))
}

fn payment(screen: &Screen, posted: &Posted, takes_cards: bool) -> AnyView {
    let lang = screen.lang();
    let amount = |name: &str, key: &str| {
        let hint = t!(lang, &format!("{key}-hint"));
        fields::amount(lang, posted, name, t!(lang, key)).hint(hint).input("text")
    };
    let amounts = side_by_side(vec![
        amount("total", "office-agreed"),
        amount("deposit", "office-deposit"),
        fields::tender(lang, posted),
    ]);
    let link = takes_cards.then(|| {
        posted.control(lang, "payment_link", t!(lang, "office-send-payment-link")).checkbox()
    });
    ui::card(t!(lang, "trip-payment"), (amounts, link, screen.password_again(posted, "password")))
}
