//! The accountant's spreadsheets. They hold no passport data and no guest's link.

use app::pages::parts::Posted;
use domain::booking::Booking;
use domain::ledger::Payment;
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Lang, t};
use service::office::Account;
use service::office::export::Period;
use sheets::{Cell, Table};

use super::words::{self, named};
use super::{aside, section, side_by_side};
use crate::Screen;

pub fn page(screen: Screen, posted: Posted) -> AnyView {
    let lang = screen.lang();
    let control = |name: &str, label: &str| posted.control(lang, name, t!(lang, label));
    let contents = ["bookings", "payments"].map(|what| (what, named(lang, "export", what)));
    let controls = side_by_side(vec![
        control("what", "office-export-what").select(contents),
        control("format", "office-export-format")
            .select([("xlsx", "Excel (XLSX)"), ("csv", "CSV")]),
        control("from", "office-from").required().input("date"),
        control("until", "office-until").required().input("date"),
    ]);
    let form = view! {
        <form id="export" class="card office-form" action="/admin/bookings/export">
            {controls}
            {aside(t!(lang, "office-export-note"))}
            <button class="button primary">{t!(lang, "office-download")}</button>
        </form>
    };
    section(&screen, t!(lang, "office-export"), form)
}

pub fn bookings(screen: &Screen, accounts: &[Account]) -> Table {
    let (lang, settings) = (screen.lang(), &screen.catalog().settings);
    let headings = [
        "fact-reference",
        "field-date",
        "field-flight",
        "field-passengers",
        "office-state",
        "office-channel",
        "office-channel-agency",
        "field-full_name",
        "field-email",
        "field-country",
        "office-booked",
        "office-currency",
        "office-tariff-price",
        "fact-total",
        "fact-paid",
        "office-refund",
        "fact-balance",
    ];
    let row = |account: &Account| {
        let Account { booking, ledger } = account;
        vec![
            text(&booking.reference),
            Cell::Date(booking.date),
            text(screen.flight_name(booking.flight_id)),
            Cell::Number(booking.passengers.into()),
            text(named(lang, "state", booking.state)),
            text(named(lang, "channel", booking.channel)),
            text(&booking.agency),
            text(&booking.guest.full_name),
            text(&booking.guest.email),
            text(&booking.guest.country),
            Cell::Date(settings.today(booking.created_at)),
            text(booking.currency.code()),
            Cell::Amount(booking.tariff_total),
            Cell::Amount(booking.total),
            Cell::Amount(ledger.received().map(|payment| payment.amount).sum()),
            Cell::Amount(ledger.refunds.iter().map(|refund| refund.amount).sum()),
            Cell::Amount(account.due()),
        ]
    };
    table(lang, &headings, accounts.iter().map(row))
}

/// In order of time. A refund is negative, and is dated when it was granted, so that it is in one
/// period only however long it takes.
pub fn payments(screen: &Screen, accounts: &[Account], period: Period) -> Table {
    let (lang, settings) = (screen.lang(), &screen.catalog().settings);
    let headings = [
        "field-date",
        "fact-reference",
        "field-full_name",
        "office-channel-agency",
        "office-method",
        "office-charge",
        "office-currency",
        "receipt-amount",
        "office-state",
        "office-completed",
    ];
    let mut rows = Vec::new();
    for Account { booking, ledger } in accounts {
        for payment in ledger.received() {
            let paid_at = payment.paid_at.unwrap_or(payment.created_at);
            let received =
                (paid_at, payment.amount, named(lang, "payment", payment.state), Some(paid_at));
            let refunds = ledger.refunds_of(payment.id).map(|refund| {
                (
                    refund.created_at,
                    -refund.amount,
                    named(lang, "refund", refund.state),
                    refund.done_at,
                )
            });
            let movements = [received].into_iter().chain(refunds);
            for (at, amount, state, done_at) in
                movements.filter(|(at, ..)| period.contains(settings.today(*at)))
            {
                let mut row = vec![Cell::Date(settings.today(at))];
                row.extend(movement(lang, booking, payment, amount));
                row.extend([
                    text(state),
                    done_at.map_or(Cell::Empty, |at| Cell::Date(settings.today(at))),
                ]);
                rows.push((at, row));
            }
        }
    }
    rows.sort_by_key(|(at, _)| *at);
    table(lang, &headings, rows.into_iter().map(|(_, row)| row))
}

fn movement(lang: Lang, booking: &Booking, payment: &Payment, amount: Amount) -> [Cell; 7] {
    [
        text(&booking.reference),
        text(&booking.guest.full_name),
        text(&booking.agency),
        text(words::method(lang, &payment.method)),
        payment.charge.clone().map_or(Cell::Empty, Cell::Text),
        text(booking.currency.code()),
        Cell::Amount(amount),
    ]
}

fn table(lang: Lang, headings: &[&str], rows: impl Iterator<Item = Vec<Cell>>) -> Table {
    Table {
        headers: headings.iter().map(|key| t!(lang, key).into()).collect(),
        rows: rows.collect(),
    }
}

fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}
