use chrono::{DateTime, Utc};
use domain::booking::{Booking, BookingState};
use domain::ledger::{Ledger, PaymentState, Purpose, RefundState};
use domain::money::Amount;
use domain::trip::Trip;
use leptos::prelude::*;
use locale::t;

use super::{basics, glance};
use crate::islands::panel::Feed;
use crate::pages::Visit;
use crate::pages::parts::{Page, Posted, facts, hidden, hotel_list, notice, panel, policy};
use crate::pages::summary::billing;

pub struct Overview {
    pub booking: Booking,
    pub ledger: Ledger,
    pub trip: Trip,
    pub passengers_complete: i32,
    /// For a grounded booking: when silence becomes a refund.
    pub refund_at: Option<DateTime<Utc>>,
    pub needs_billing: bool,
    pub saved: bool,
    pub posted: Posted,
    pub now: DateTime<Utc>,
}

pub fn page(visit: Visit, overview: Overview) -> AnyView {
    let Overview { booking, posted, now, .. } = &overview;
    let (lang, path) = (visit.lang, booking.path(visit.lang.code()));
    let upcoming = booking.is_upcoming(&visit.catalog, *now);
    let mut rows = basics(&visit, booking);
    rows.extend([
        (t!(lang, "field-email"), booking.guest.email.clone()),
        (t!(lang, "field-phone"), booking.guest.phone.clone()),
        (t!(lang, "field-special_requests"), booking.guest.special_requests.clone()),
    ]);
    let feed = Feed {
        url: format!("{path}/live?drawn={}", glance::version(&overview.trip)),
        first_html: glance::html(&overview.trip, lang, None),
    };
    let content = view! {
        {posted.refusal(lang)}
        {overview.saved.then(|| notice(t!(lang, "trip-saved")))}
        {unfinished_move(&visit, &overview)}
        {overview.refund_at.map(|refund_at| choice_after_grounding(&visit, booking, refund_at))}
        {panel(&visit, feed, true)}
        <section class="card">
            {facts(rows)}
            <p class="quiet">{t!(lang, "trip-keep-link")}</p>
        </section>
        {upcoming.then(|| before_the_flight(&visit, &overview))}
        {money(&visit, &overview)}
        {upcoming.then(|| view! {
            <section class="card">
                <h2>{t!(lang, "trip-plans")}</h2>
                <p>{policy::cancellation(&booking.cancellation, lang).join(" ")}</p>
                <p class="actions">
                    {booking.guest_may_move(&visit.catalog, *now).then(|| view! { <a id="move" class="button" href=format!("{path}/move")>{t!(lang, "move-title")}</a> })}
                    <a id="cancel" class="button" href=format!("{path}/cancel")>{t!(lang, "cancel-title")}</a>
                </p>
            </section>
        })}
    };
    let page = Page::private(
        t!(lang, &format!("trip-{}", booking.state.word())),
        format!("/booking/{}", booking.token),
    );
    Page { has_island: true, ..page }.around(&visit, content.into_any())
}

fn unfinished_move(
    visit: &Visit,
    Overview { booking, ledger, now, .. }: &Overview,
) -> Option<AnyView> {
    let last = ledger.payments.last().filter(|payment| {
        payment.purpose == Purpose::Move && payment.state != PaymentState::Paid
    })?;
    let recent = last.hold_ends_at > *now
        && booking.state == BookingState::Confirmed
        && booking.date != last.date;
    recent.then(|| notice(t!(visit.lang, "trip-move-unpaid", date = visit.lang.date(last.date))))
}

fn choice_after_grounding(visit: &Visit, booking: &Booking, refund_at: DateTime<Utc>) -> AnyView {
    let (lang, path) = (visit.lang, booking.path(visit.lang.code()));
    view! {
        <section class="card">
            <p>{t!(lang, "trip-grounded-choice", deadline = lang.instant(refund_at, &visit.catalog.settings))}</p>
            <p class="actions">
                <a id="move" class="button primary" href=format!("{path}/move")>{t!(lang, "trip-rebook")}</a>
                <a id="cancel" class="button" href=format!("{path}/cancel")>{t!(lang, "trip-take-refund")}</a>
            </p>
        </section>
    }
    .into_any()
}

fn before_the_flight(
    visit: &Visit,
    Overview { booking, posted, passengers_complete, .. }: &Overview,
) -> AnyView {
    let (lang, path) = (visit.lang, booking.path(visit.lang.code()));
    let hotel = posted
        .control(lang, "pickup_hotel", t!(lang, "field-pickup_hotel"))
        .suggestions("hotels")
        .autocomplete("off");
    let hotel = if booking.guest.pickup_hotel.is_empty() {
        hotel.hint(t!(lang, "mail-hotel-wanted"))
    } else {
        hotel
    };
    view! {
        <section class="card">
            <h2>{t!(lang, "trip-before")}</h2>
            <form id="hotel" class="inline" method="post" action=format!("{path}/hotel")>
                {hotel.input("text")}
                <button class="button">{t!(lang, "trip-save")}</button>
            </form>
            {hotel_list(&visit.catalog, lang)}
            <p>{t!(lang, "passengers-progress", done = *passengers_complete, count = booking.passengers)}</p>
            <p class="actions">
                <a id="passengers" class="button" href=format!("{path}/passengers")>{t!(lang, "passengers-title")}</a>
                <a class="button" href=format!("{path}/flight.ics")>{t!(lang, "trip-calendar")}</a>
            </p>
        </section>
    }
    .into_any()
}

fn money(
    visit: &Visit,
    Overview { booking, ledger, needs_billing, posted, .. }: &Overview,
) -> AnyView {
    let (lang, path) = (visit.lang, booking.path(visit.lang.code()));
    let money = |amount: Amount| {
        if amount == Amount::ZERO { String::new() } else { lang.money(booking.money(amount)) }
    };
    let refunded = |done: bool| {
        ledger
            .refunds
            .iter()
            .filter(|refund| (refund.state == RefundState::Done) == done)
            .map(|refund| refund.amount)
            .sum()
    };
    let due = ledger.balance_due(booking.owed());
    let payable = due > Amount::ZERO
        && booking.state == BookingState::Confirmed
        && visit.installation.takes_payment;
    let rows = vec![
        (t!(lang, "fact-paid"), money(ledger.received().map(|payment| payment.amount).sum())),
        (t!(lang, "fact-balance"), money(due)),
        (t!(lang, "fact-refund-coming"), money(refunded(false))),
        (t!(lang, "fact-refunded"), money(refunded(true))),
    ];
    let total_label = if booking.state == BookingState::Cancelled {
        t!(lang, "fact-fee")
    } else {
        t!(lang, "fact-total")
    };
    view! {
        <section class="card">
            <h2>{t!(lang, "trip-payment")}</h2>
            {facts(rows)}
            <p class="total"><span>{total_label}</span><b id="total">{lang.money(booking.money(booking.total))}</b></p>
            {payable.then(|| view! {
                <form id="balance" method="post" action=format!("{path}/balance") novalidate>
                    {hidden("total", due)}
                    {needs_billing.then(|| billing(posted, lang))}
                    <button id="pay" class="button primary">{t!(lang, "summary-pay", total = money(due))}</button>
                </form>
            })}
            <p><a id="receipt" href=format!("{path}/receipt")>{t!(lang, "receipt-title")}</a></p>
        </section>
    }
    .into_any()
}
