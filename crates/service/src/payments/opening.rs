//! Sending a guest to the bank. The payment's row is committed first, so there is never money at
//! the provider that we have no record of.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::Context;
use banks::{Billing, Buyer, Order};
use chrono::{NaiveDate, TimeDelta};
use domain::booking::{Booking, BookingState};
use domain::ledger::{Payment, PaymentState, Purpose};
use domain::money::Amount;
use locale::Lang;

use super::reconciling::CHECK_EVERY;
use super::store;
use crate::bookings::checkout::Next;
use crate::bookings::{self, client_key, seats};
use crate::jobs::Job;
use crate::{Actor, Result, Service, Work, refuse, token};

pub struct Payer {
    pub address: IpAddr,
    pub lang: Lang,
    pub billing: Option<Billing>,
}

/// What is still due on a desk or agency booking.
pub async fn pay_balance(
    service: &Service,
    booking_id: i64,
    shown_balance: Amount,
    payer: Payer,
) -> Result<Next> {
    let mut work = service.begin(Actor::Guest).await?;
    let booking = crate::mornings::lock_caught_up(&mut work, booking_id).await?;
    let ledger = store::ledger(work.db(), booking_id).await?;
    let due = ledger.balance_due(booking.owed());
    if booking.state != BookingState::Confirmed || due == Amount::ZERO {
        return Ok(Next::BookingPage);
    }
    if due != shown_balance {
        return Err(refuse!(
            "refused-price-changed",
            old = booking.money(shown_balance),
            new = booking.money(due)
        ));
    }
    if let Some(pending) = ledger
        .pending()
        .filter(|pending| (pending.purpose, pending.amount) == (Purpose::Balance, due))
    {
        drop(work);
        return resume(service, pending.id).await;
    }
    abandon_pending(&mut work, booking_id).await?;
    let payment = open(&mut work, &booking, Purpose::Balance, due, booking.date, &payer).await?;
    start(work, &booking, &payment, payer).await
}

/// Records a pending payment, and the job that will see it through whatever happens to us.
pub(crate) async fn open(
    work: &mut Work<'_>,
    booking: &Booking,
    purpose: Purpose,
    amount: Amount,
    date: NaiveDate,
    payer: &Payer,
) -> Result<Payment> {
    let bank = work.service.bank.as_ref().ok_or_else(|| refuse!("refused-no-bank"))?;
    let payment = sqlx::query_as!(
        Payment,
        r#"insert into payments (reference, booking_id, method, purpose, amount, date, client, created_at, hold_ends_at)
           values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
           returning id, reference, booking_id, method, purpose as "purpose: _", state as "state: _", amount, date,
                     session, charge, checkout_url, created_at, hold_ends_at, paid_at"#,
        token::unguessable(),
        booking.id,
        bank.name(),
        purpose as _,
        amount.0,
        date,
        client_key(payer.address).to_string(),
        work.now,
        work.now + TimeDelta::minutes(work.catalog.settings.hold_minutes.into()),
    )
    .fetch_one(work.db())
    .await?;
    work.schedule(Job::CheckPayment { payment_id: payment.id }, work.now + CHECK_EVERY).await?;
    Ok(payment)
}

/// Commits, then asks the provider for its page. If there is none, the seats go back at once.
pub(crate) async fn start(
    work: Work<'_>,
    booking: &Booking,
    payment: &Payment,
    payer: Payer,
) -> Result<Next> {
    let (service, catalog) = (work.service, work.catalog.clone());
    let bank = service.bank.as_ref().ok_or_else(|| refuse!("refused-no-bank"))?;
    work.commit().await?;
    let (lang, guest) = (payer.lang, &booking.guest);
    let flight = catalog.flight_name(booking.flight_id, lang.code());
    let country = if guest.country.is_empty() {
        domain::phone::country(&guest.phone)
    } else {
        Some(guest.country.clone())
    };
    // A desk booking may have no address, and a provider may refuse one that is not ASCII. If it
    // insists on one, it gets the operator's.
    let email = match &guest.email {
        email if !email.is_empty() && email.is_ascii() => email.clone(),
        _ if bank.needs_billing() => catalog.settings.email.clone(),
        _ => String::new(),
    };
    let order = Order {
        reference: payment.reference.clone(),
        price: booking.money(payment.amount),
        description: format!(
            "{flight} × {} · {} · {}",
            booking.passengers,
            lang.date(payment.date),
            booking.reference
        ),
        language: lang.code().into(),
        buyer: Buyer {
            id: booking.reference.clone(),
            full_name: guest.full_name.clone(),
            email,
            phone: guest.phone.clone(),
            country: country.map_or("Unknown", |code| Lang::english().country(&code)).into(),
            address: payer.address,
            billing: payer.billing,
        },
        return_url: service
            .link(&format!("/{lang}/return/{}", payment.reference))
            .parse()
            .context("the public URL is not a URL")?,
        hold_ends_at: payment.hold_ends_at,
    };
    match bank.start(&order).await {
        Ok(checkout) => {
            let url = checkout.url.as_str();
            let record = sqlx::query!(
                "update payments set session = $2, checkout_url = $3 where id = $1",
                payment.id,
                checkout.session,
                url
            );
            record.execute(&service.db).await?;
            Ok(Next::Bank(url.into()))
        }
        Err(error) => {
            tracing::error!(payment = payment.id, %error, "cannot open a checkout");
            let mut work = service.begin(Actor::System).await?;
            bookings::store::lock(work.db(), booking.id).await?;
            end(&mut work, payment.id, PaymentState::Failed).await?;
            work.commit().await?;
            Err(refuse!("refused-bank-unreachable"))
        }
    }
}

/// The page of a payment that is already pending. After a double click, the first request may
/// still be waiting for the provider to name it.
pub(crate) async fn resume(service: &Service, payment_id: i64) -> Result<Next> {
    for _ in 0..100 {
        let payment = store::payment(&mut *service.db.acquire().await?, payment_id).await?;
        match (payment.state, payment.checkout_url) {
            (PaymentState::Pending, Some(url)) => return Ok(Next::Bank(url)),
            (PaymentState::Pending, None) => tokio::time::sleep(Duration::from_millis(150)).await,
            _ => return Ok(Next::BookingPage),
        }
    }
    Err(refuse!("refused-bank-unreachable"))
}

/// Gives up on the booking's pending payment, if it has one. Its job closes the provider's page,
/// and money that arrives all the same is dealt with as a late payment.
pub(crate) async fn abandon_pending(work: &mut Work<'_>, booking_id: i64) -> Result<()> {
    if let Some(payment) = store::pending(work.db(), booking_id).await? {
        end(work, payment.id, PaymentState::Expired).await?;
        work.enqueue(Job::CheckPayment { payment_id: payment.id }).await?;
    }
    Ok(())
}

/// Ends a payment that is still pending, and gives back its seats.
pub(super) async fn end(work: &mut Work<'_>, payment_id: i64, state: PaymentState) -> Result<()> {
    sqlx::query!(
        "update payments set state = $2 where id = $1 and state = 'pending'",
        payment_id,
        state as _
    )
    .execute(work.db())
    .await?;
    seats::release_held(work, payment_id).await
}
