//! The forms that move money. Each carries what it showed as paid, so a second click moves none.

use app::pages::parts::{Posted, facts, hidden};
use domain::booking::{BookingState, CancellationQuote};
use domain::ledger::Refund;
use leptos::prelude::*;
use locale::t;
use service::office::Account;

use super::words::{self, named};
use super::{aside, fields, form, ledger, side_by_side, subpage};
use crate::Screen;

/// `quote` is None once the flight has left.
pub fn cancel(
    screen: Screen,
    posted: Posted,
    account: Account,
    quote: Option<CancellationQuote>,
) -> AnyView {
    let lang = screen.lang();
    let policy = match quote {
        _ if account.booking.state == BookingState::Grounded => {
            t!(lang, "office-cancel-grounded").into()
        }
        Some(quote) => {
            let amount = words::money(lang, &account.booking, quote.refund);
            t!(lang, "office-cancel-policy", percent = quote.refund_percent, amount = amount)
        }
        None => t!(lang, "office-cancel-late").into(),
    };
    let amount = fields::amount(lang, &posted, "amount", t!(lang, "office-refund")).hint(policy);
    let controls = vec![amount.required().input("text")];
    page(&screen, &posted, &account, "office-cancel", controls)
}

pub fn refund(screen: Screen, posted: Posted, account: Account) -> AnyView {
    let amount =
        fields::amount(screen.lang(), &posted, "amount", t!(screen.lang(), "office-refund"));
    page(&screen, &posted, &account, "office-refund-part", vec![amount.required().input("text")])
}

pub fn take(screen: Screen, posted: Posted, account: Account) -> AnyView {
    let lang = screen.lang();
    let amount = fields::amount(lang, &posted, "amount", t!(lang, "receipt-amount"));
    let controls = vec![amount.required().input("text"), fields::tender(lang, &posted)];
    page(&screen, &posted, &account, "office-take", controls)
}

/// `key` is the title and the button, and `{key}-note` says what will happen.
fn page(
    screen: &Screen,
    posted: &Posted,
    account: &Account,
    key: &str,
    controls: Vec<AnyView>,
) -> AnyView {
    let lang = screen.lang();
    let controls = (
        ledger::balance(lang, account),
        hidden("paid", account.ledger.paid().0),
        side_by_side(controls),
        screen.password_again(posted, "password"),
        aside(t!(lang, &format!("{key}-note"))),
    );
    subpage(screen, &account.booking, t!(lang, key), posted, form(screen, t!(lang, key), controls))
}

/// For a refund that waits for staff.
pub fn settle(screen: Screen, posted: Posted, account: Account, refund: Refund) -> AnyView {
    let (lang, booking) = (screen.lang(), &account.booking);
    let payment = account.ledger.payment(refund.payment_id);
    let charge = payment.and_then(|payment| payment.charge.clone());
    let mut choices = vec![("", ""), ("returned", t!(lang, "office-settle-returned"))];
    choices.extend(charge.as_ref().map(|_| ("again", t!(lang, "office-settle-again"))));
    let method = payment.map(|payment| words::method(lang, &payment.method));
    let about = facts(vec![
        (t!(lang, "office-refund"), words::money(lang, booking, refund.amount)),
        (t!(lang, "office-method"), method.unwrap_or_default()),
        (t!(lang, "office-charge"), charge.clone().unwrap_or_default()),
        (t!(lang, "office-state"), named(lang, "refund", refund.state).into()),
        (t!(lang, "office-reason"), refund.failure.unwrap_or_default()),
    ]);
    let controls = (
        about,
        charge.map(|_| aside(t!(lang, "office-settle-note"))),
        hidden("attempt", refund.reference),
        posted
            .control(lang, "resolution", t!(lang, "office-settle-how"))
            .required()
            .select(choices),
        screen.password_again(&posted, "password"),
    );
    let title = t!(lang, "office-settle");
    subpage(&screen, booking, title, &posted, form(&screen, title, controls))
}
