//! Finding out what became of a payment. A browser's return, a webhook and the timer all lead to
//! the same question to the provider, so their order and number do not matter.

use anyhow::anyhow;
use banks::{Notice, Outcome};
use chrono::TimeDelta;
use domain::booking::{Booking, BookingState};
use domain::ledger::{Payment, PaymentState, Purpose};
use http::HeaderMap;
use serde_json::json;

use super::opening::end;
use super::{refunds, store};
use crate::bookings::{self, moving, seats};
use crate::jobs::{Job, Progress};
use crate::{Actor, Error, Result, Service, Work, mornings, refuse, token};

pub(super) const CHECK_EVERY: TimeDelta = TimeDelta::minutes(1);
/// How long after its hold a payment is still asked about, and its return link still works.
const LATEST: TimeDelta = TimeDelta::days(1);
/// The same, while the provider gives no answer at all.
const LATEST_UNANSWERED: TimeDelta = TimeDelta::weeks(1);
/// Renewed for as long as the provider is reviewing the payment.
const REVIEW_HOLD: TimeDelta = TimeDelta::hours(1);

/// The browser is back from the bank, which proves nothing. Returns the booking to show.
pub async fn guest_returned(service: &Service, reference: &str) -> Result<Booking> {
    if !token::is_well_formed(reference) {
        return Err(Error::NotFound);
    }
    // The provider's staff can see this reference, so it must not lead to the guest's page for ever.
    let recent = service.clock.now() - LATEST;
    let found = sqlx::query_scalar!(
        "select id from payments where reference = $1 and hold_ends_at > $2",
        reference,
        recent
    );
    let id = found.fetch_one(&service.db).await?;
    let payment = store::payment(&mut *service.db.acquire().await?, id).await?;
    if let Err(error) = check(service, &payment).await {
        tracing::warn!(payment = id, %error, "cannot check a payment now; its job will");
    }
    bookings::by_id(&service.db, payment.booking_id).await
}

/// Refused if the signature is wrong. Otherwise it only brings the next check forward.
pub async fn webhook(
    service: &Service,
    provider: &str,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<()> {
    let bank =
        service.bank.as_ref().filter(|bank| bank.name() == provider).ok_or(Error::NotFound)?;
    // By the real clock, which is the one that the provider signs with.
    let notice = bank
        .read_webhook(headers, body, chrono::Utc::now())
        .map_err(|_| refuse!("refused-forged"))?;
    let mut work = service.begin(Actor::System).await?;
    let job = match notice {
        Notice::Payment { session } => {
            let found = sqlx::query_scalar!(
                "select id from payments where method = $1 and session = $2",
                provider,
                session
            );
            found
                .fetch_optional(work.db())
                .await?
                .map(|payment_id| Job::CheckPayment { payment_id })
        }
        Notice::Refund { reference } => {
            let found =
                sqlx::query_scalar!("select id from refunds where reference = $1", reference);
            found.fetch_optional(work.db()).await?.map(|refund_id| Job::AdvanceRefund { refund_id })
        }
        Notice::Irrelevant => None,
    };
    if let Some(job) = job {
        work.enqueue(job).await?;
    }
    work.commit().await
}

pub(crate) async fn follow_up(service: &Service, payment_id: i64) -> Result<Progress> {
    let payment = store::payment(&mut *service.db.acquire().await?, payment_id).await?;
    let outcome = check(service, &payment).await;
    let now = service.clock.now();
    // With no session by now, we died while opening it and the guest never saw the bank.
    let ends_at = match payment.session {
        Some(_) => payment.hold_ends_at,
        None => payment.created_at + CHECK_EVERY,
    };
    match outcome {
        Ok(Outcome::Paid { .. } | Outcome::Expired) => return Ok(Progress::Done),
        Ok(Outcome::UnderReview) => return Ok(Progress::AgainAt(now + CHECK_EVERY * 5)),
        _ => {}
    }
    // Even if the provider cannot be reached, and with no back-off: a hold must end on time.
    if payment.state == PaymentState::Pending {
        if now < ends_at {
            return Ok(Progress::AgainAt(ends_at.min(now + CHECK_EVERY)));
        }
        let mut work = service.begin(Actor::System).await?;
        bookings::store::lock(work.db(), payment.booking_id).await?;
        end(&mut work, payment_id, PaymentState::Expired).await?;
        work.commit().await?;
    }
    let overdue = now - ends_at;
    if overdue > if outcome.is_ok() { LATEST } else { LATEST_UNANSWERED } {
        return Ok(Progress::Done);
    }
    if let (Outcome::Open, Some(bank), Some(session)) = (outcome?, &service.bank, &payment.session)
    {
        bank.close(session).await.map_err(anyhow::Error::from)?;
    }
    Ok(Progress::AgainAt(now + overdue.max(CHECK_EVERY * 2)))
}

/// Asks the provider, and acts on its answer.
async fn check(service: &Service, payment: &Payment) -> Result<Outcome> {
    let Some(session) = &payment.session else {
        // The guest was never sent to the bank, unless that is happening right now.
        return Ok(if payment.state == PaymentState::Pending {
            Outcome::Open
        } else {
            Outcome::Expired
        });
    };
    if matches!(payment.state, PaymentState::Paid | PaymentState::Mismatched) {
        return Ok(Outcome::Expired);
    }
    let bank = service.bank.as_ref().filter(|bank| bank.name() == payment.method);
    let bank =
        bank.ok_or_else(|| anyhow!("{} is no longer the payment provider", payment.method))?;
    let outcome = bank.look_up(&payment.reference, session).await.map_err(|error| {
        tracing::warn!(payment = payment.id, %error, "cannot look a payment up");
        anyhow::Error::from(error)
    })?;
    match outcome {
        Outcome::Open => {}
        Outcome::UnderReview => {
            let extend = sqlx::query!(
                "update payments set hold_ends_at = greatest(hold_ends_at, $2) where id = $1",
                payment.id,
                service.clock.now() + REVIEW_HOLD
            );
            extend.execute(&service.db).await?;
        }
        _ => {
            let mut work = service.begin(Actor::System).await?;
            apply(&mut work, payment, &outcome).await?;
            work.commit().await?;
        }
    }
    Ok(outcome)
}

async fn apply(work: &mut Work<'_>, payment: &Payment, outcome: &Outcome) -> Result<()> {
    let booking = mornings::lock_caught_up(work, payment.booking_id).await?;
    // Again, under the lock: the return and the webhook often race.
    let payment = store::payment(work.db(), payment.id).await?;
    let (charge, reference, price) = match outcome {
        _ if matches!(payment.state, PaymentState::Paid | PaymentState::Mismatched) => {
            return Ok(());
        }
        Outcome::Paid { charge, reference, price } => (charge, reference, *price),
        Outcome::Declined => return end(work, payment.id, PaymentState::Failed).await,
        _ => return end(work, payment.id, PaymentState::Expired).await,
    };
    let as_asked = *reference == payment.reference && price == booking.money(payment.amount);
    let (state, paid_at, action) = match as_asked {
        true => (PaymentState::Paid, Some(work.now), "payment-received"),
        false => (PaymentState::Mismatched, None, "payment-mismatched"),
    };
    sqlx::query!(
        "update payments set state = $2, charge = $3, paid_at = $4 where id = $1",
        payment.id,
        state as _,
        charge,
        paid_at
    )
    .execute(work.db())
    .await?;
    let reported = json!({"method": payment.method, "amount": price.amount.to_string(), "currency": price.currency});
    work.audit(action, Some(booking.id), (), reported).await?;

    let booking = match payment.purpose {
        _ if !as_asked => booking,
        Purpose::Booking if booking.state == BookingState::Unpaid => {
            bookings::confirm_paid(work, &booking, &payment).await?
        }
        Purpose::Move => moving::complete_paid(work, &booking, &payment).await?,
        _ => booking,
    };
    seats::release_held(work, payment.id).await?;
    refunds::return_surplus(work, &booking, Some(payment.id)).await
}

/// Staff have dealt with a mismatched payment at the provider. Returns the booking's id.
pub async fn dismiss_mismatch(service: &Service, actor: Actor, payment_id: i64) -> Result<i64> {
    let mut work = service.begin(actor).await?;
    let dismiss = sqlx::query_scalar!(
        "update payments set state = 'failed', session = null where id = $1 and state = 'mismatched' returning booking_id",
        payment_id
    );
    let booking_id = dismiss.fetch_one(work.db()).await?;
    work.audit(
        "payment-dismissed",
        Some(booking_id),
        json!({"state": "mismatched"}),
        json!({"state": "failed"}),
    )
    .await?;
    work.commit().await?;
    Ok(booking_id)
}
