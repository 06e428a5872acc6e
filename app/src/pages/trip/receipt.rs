use domain::booking::Booking;
use domain::ledger::{Ledger, RefundState};
use leptos::prelude::*;
use locale::t;

use super::{basics, subpage};
use crate::pages::Visit;
use crate::pages::parts::facts;

pub fn page(visit: Visit, booking: Booking, ledger: Ledger) -> AnyView {
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let payments = ledger.received().map(|payment| {
        let what = match payment.method.as_str() {
            "cash" => t!(lang, "receipt-cash"),
            "transfer" => t!(lang, "receipt-transfer"),
            _ => t!(lang, "receipt-card"),
        };
        (payment.paid_at.unwrap_or(payment.created_at), what, payment.amount)
    });
    let refunds = ledger.refunds.iter().map(|refund| {
        let what = if refund.state == RefundState::Done {
            t!(lang, "fact-refunded")
        } else {
            t!(lang, "fact-refund-coming")
        };
        (refund.done_at.unwrap_or(refund.created_at), what, -refund.amount)
    });
    let mut entries: Vec<_> = payments.chain(refunds).collect();
    entries.sort_by_key(|(at, ..)| *at);
    let row = |(at, what, amount)| view! { <tr><td>{lang.date(settings.today(at))}</td><td>{what}</td><td class="number">{lang.money(booking.money(amount))}</td></tr> };
    let content = view! {
        <section class="card">
            <h2>{settings.display_name().to_owned()}</h2>
            <p class="quiet">{settings.address.clone()}</p>
            {facts(basics(&visit, &booking))}
            <table>
                <thead><tr><th>{t!(lang, "field-date")}</th><th>{t!(lang, "trip-payment")}</th><th class="number">{t!(lang, "receipt-amount")}</th></tr></thead>
                <tbody>{entries.into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="total"><span>{t!(lang, "fact-paid")}</span><b id="total">{lang.money(booking.money(ledger.paid()))}</b></p>
            <p class="quiet">{t!(lang, "receipt-not-invoice")}</p>
        </section>
    };
    subpage(&visit, &booking, t!(lang, "receipt-title"), "/receipt", content.into_any())
}
