//! A booking's payments and refunds.

use app::pages::parts::facts;
use domain::booking::BookingState;
use domain::ledger::{Payment, PaymentState, Refund, RefundState};
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Lang, t};
use service::office::Account;

use super::words::{self, named};
use super::{aside, button_link, path};
use crate::Screen;
use crate::ui::{self, Tone};

pub fn card(screen: &Screen, account: &Account) -> AnyView {
    let (lang, Account { booking, ledger }) = (screen.lang(), account);
    let rows = ledger.payments.iter().flat_map(|payment| {
        let refunds =
            ledger.refunds_of(payment.id).map(|refund| refund_row(screen, account, refund));
        [payment_row(screen, account, payment)].into_iter().chain(refunds)
    });
    let amount = format!(">{}", t!(lang, "receipt-amount"));
    let headings =
        [t!(lang, "office-when"), t!(lang, "office-method"), t!(lang, "office-state"), &amount, ""];
    let table = (!ledger.payments.is_empty()).then(|| ui::table(&headings, rows));

    let link = |page: &str, label: &str| {
        button_link(format!("{}/{page}", path(booking.id)), t!(lang, label))
    };
    let take = (booking.state == BookingState::Confirmed && account.due() > Amount::ZERO)
        .then(|| link("payment", "office-take"));
    let refund = (ledger.paid() > Amount::ZERO).then(|| link("refund", "office-refund-part"));
    let actions = view! { <p class="actions">{take}{refund}</p> };
    ui::card(t!(lang, "office-money"), (balance(lang, account), table, actions))
}

pub fn balance(lang: Lang, account: &Account) -> AnyView {
    let Account { booking, ledger } = account;
    let money = |amount: Amount| words::money(lang, booking, amount);
    let cancelled = booking.state == BookingState::Cancelled;
    let mut rows = vec![
        (t!(lang, if cancelled { "fact-fee" } else { "fact-total" }), money(booking.total)),
        (t!(lang, "fact-paid"), money(ledger.paid())),
    ];
    if account.due() > Amount::ZERO {
        rows.push((t!(lang, "fact-balance"), money(account.due())));
    }
    if !cancelled && booking.tariff_total != booking.total {
        rows.push((t!(lang, "office-tariff-price"), money(booking.tariff_total)));
    }
    view! { <div id="balance" class="office-form">{facts(rows)}</div> }.into_any()
}

fn payment_row(
    screen: &Screen,
    Account { booking, .. }: &Account,
    payment: &Payment,
) -> Vec<AnyView> {
    let lang = screen.lang();
    let tone = match payment.state {
        PaymentState::Paid => Tone::Good,
        PaymentState::Pending => Tone::Waiting,
        PaymentState::Mismatched => Tone::Bad,
        PaymentState::Failed | PaymentState::Expired => Tone::Plain,
    };
    let mismatched = payment.state == PaymentState::Mismatched;
    let advice = mismatched.then(|| aside(t!(lang, "office-mismatch-note")));
    let dismiss = format!("{}/payments/{}/dismiss", path(booking.id), payment.id);
    vec![
        ui::text(screen.instant(payment.paid_at.unwrap_or(payment.created_at))),
        (words::method(lang, &payment.method), payment.charge.clone().map(aside)).into_any(),
        (ui::badge(tone, named(lang, "payment", payment.state)), advice).into_any(),
        ui::text(words::money(lang, booking, payment.amount)),
        mismatched.then(|| ui::action(dismiss, t!(lang, "office-dismiss"), Vec::new())).into_any(),
    ]
}

fn refund_row(screen: &Screen, Account { booking, .. }: &Account, refund: &Refund) -> Vec<AnyView> {
    let lang = screen.lang();
    let tone = match refund.state {
        RefundState::Done => Tone::Good,
        state if state.needs_staff() => Tone::Bad,
        _ => Tone::Waiting,
    };
    let settle = format!("{}/refunds/{}", path(booking.id), refund.id);
    vec![
        ui::text(screen.instant(refund.done_at.unwrap_or(refund.created_at))),
        ui::text(t!(lang, "office-refund")),
        (ui::badge(tone, named(lang, "refund", refund.state)), refund.failure.clone().map(aside))
            .into_any(),
        ui::text(words::money(lang, booking, -refund.amount)),
        refund
            .state
            .needs_staff()
            .then(|| button_link(settle, t!(lang, "office-settle")))
            .into_any(),
    ]
}
