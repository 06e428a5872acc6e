//! The last look before the bank.

use domain::booking::Booking;
use domain::form::Field;
use domain::ledger::{Ledger, PaymentState};
use domain::money::Amount;
use domain::terms::Cancellation;
use leptos::prelude::*;
use locale::{Lang, Message, t};

use super::Visit;
use super::parts::{Page, Posted, contacts, hidden, notice, policy, warning};

pub struct Summary {
    pub booking: Booking,
    pub ledger: Ledger,
    /// Today's price, or why there is none.
    pub total: Result<Amount, Message>,
    pub tiers: Cancellation,
    pub agent_filled: Vec<Field>,
    pub needs_billing: bool,
    pub posted: Posted,
}

pub fn page(visit: Visit, summary: Summary) -> AnyView {
    let Summary { booking, total, posted, .. } = &summary;
    let (lang, path) = (visit.lang, booking.path(visit.lang.code()));
    let checkout = match total {
        Ok(_) if !visit.installation.takes_payment => view! { {notice(t!(lang, "book-by-contact"))}{contacts(&visit.catalog.settings)} }.into_any(),
        Ok(total) => view! {
            <form id="confirm" method="post" action=format!("{path}/pay") novalidate>
                {hidden("total", total)}
                {summary.needs_billing.then(|| billing(posted, lang))}
                <p class="quiet">
                    {t!(lang, "summary-accept")}" "
                    <a href=visit.href("/terms")>{t!(lang, "legal-terms")}</a>" · "<a href=visit.href("/privacy")>{t!(lang, "legal-privacy")}</a>
                </p>
                <button id="pay" class="button primary">{t!(lang, "summary-pay", total = lang.money(booking.money(*total)))}</button>
                <p class="quiet">{t!(lang, "summary-bank")}</p>
            </form>
        }
        .into_any(),
        Err(_) => ().into_any(),
    };
    let content = view! {
        {posted.refusal(lang).or_else(|| news(&visit, &summary))}
        {(!summary.agent_filled.is_empty()).then(|| view! { <p class="notice agent">{t!(lang, "summary-check-agent")}</p> })}
        <section class="card">
            {details(&visit, &summary)}
            {total.as_ref().ok().map(|total| view! { <p class="total"><span>{t!(lang, "fact-total")}</span><b id="total">{lang.money(booking.money(*total))}</b></p> })}
            <form method="post" action=format!("{path}/change")><button id="change" class="link">{t!(lang, "summary-change")}</button></form>
        </section>
        <section class="card">
            <p class="promise">{t!(lang, "policy-weather")}</p>
            <p>{policy::cancellation(&summary.tiers, lang).join(" ")}</p>
            {checkout}
        </section>
    };
    Page::private(t!(lang, "summary-title"), format!("/booking/{}", booking.token))
        .around(&visit, content.into_any())
}

/// What has happened since the guest filled in the form.
fn news(visit: &Visit, Summary { booking, ledger, total, .. }: &Summary) -> Option<AnyView> {
    let lang = visit.lang;
    let last = ledger.payments.last();
    let changed = total.as_ref().ok().filter(|total| **total != booking.total).map(|total| {
        t!(
            lang,
            "refused-price-changed",
            old = lang.money(booking.money(booking.total)),
            new = lang.money(booking.money(*total))
        )
    });
    let outcome = match last.map(|payment| (payment.state, payment)) {
        Some((PaymentState::Pending, payment)) => {
            let until = visit.catalog.settings.moment(payment.hold_ends_at).time.to_string();
            let again = visit.href(&format!("/return/{}", payment.reference));
            return Some(view! { <p class="notice" role="status">{t!(lang, "summary-pending", time = until)}" "<a href=again>{t!(lang, "summary-check-again")}</a></p> }.into_any());
        }
        Some((PaymentState::Mismatched, _)) => Some(t!(lang, "summary-mismatched")),
        Some((PaymentState::Failed, _)) => Some(t!(lang, "summary-declined")),
        Some(_) => Some(t!(lang, "summary-expired")),
        None => None,
    };
    let sentences: Vec<String> =
        [outcome.map(String::from), changed, total.as_ref().err().map(|why| why.say(lang))]
            .into_iter()
            .flatten()
            .collect();
    (!sentences.is_empty()).then(|| warning(sentences.join(" ")))
}

fn details(visit: &Visit, Summary { booking, agent_filled, .. }: &Summary) -> AnyView {
    let (lang, form) = (visit.lang, booking.form(&visit.catalog));
    let row = |field: Field| {
        let value = match field {
            Field::Date => lang.date(booking.date),
            Field::Flight => visit.catalog.flight_name(booking.flight_id, lang.code()).into(),
            Field::Country => lang.country(&form[field]).into(),
            Field::PickupHotel if form[field].is_empty() => t!(lang, "hotel-unknown").into(),
            _ => form[field].clone(),
        };
        let by_agent = agent_filled.contains(&field);
        (!value.is_empty()).then(|| {
            view! {
                <div class:by-agent=by_agent>
                    <dt>{t!(lang, &format!("field-{}", field.name()))}</dt>
                    <dd>{value}{by_agent.then(|| view! { <small>{t!(lang, "agent-filled-this")}</small> })}</dd>
                </div>
            }
        })
    };
    view! {
        <dl class="facts">
            {row(Field::Date)}
            <div><dt>{t!(lang, "fact-pickup")}</dt><dd>{booking.pickup_time.to_string()}</dd></div>
            {Field::ALL[1..].iter().copied().map(row).collect_view()}
        </dl>
    }
    .into_any()
}

/// What iyzico asks for. No tool reaches these fields, and we do not keep them.
pub fn billing(posted: &Posted, lang: Lang) -> AnyView {
    view! {
        <fieldset>
            <legend>{t!(lang, "billing-title")}</legend>
            <p class="quiet">{t!(lang, "billing-why")}</p>
            {posted.control(lang, "identity_number", t!(lang, "billing-identity")).required().autocomplete("off").input("text")}
            {posted.control(lang, "street", t!(lang, "billing-street")).required().autocomplete("address-line1").input("text")}
            {posted.control(lang, "city", t!(lang, "billing-city")).required().autocomplete("address-level2").input("text")}
        </fieldset>
    }
    .into_any()
}
