//! Sending money back, once.
//!
//! A refund is marked `sending` before the provider is called. One found in that state may have
//! gone through, so it is looked up, and handed to staff if the provider's records cannot say.

use anyhow::anyhow;
use banks::{BankError, RefundOrder, RefundOutcome};
use chrono::TimeDelta;
use domain::booking::Booking;
use domain::ledger::{Ledger, Payment, Refund, RefundState};
use domain::money::Amount;
use serde_json::json;

use super::store;
use crate::jobs::{Job, Progress};
use crate::mail::{self, News};
use crate::{Actor, Error, Result, Service, Work, bookings, refuse, token};

/// Time for a request that timed out to reach the provider's records.
const SETTLING: TimeDelta = TimeDelta::minutes(2);
/// How long a provider may be unable to say before staff are asked to look.
const PATIENCE: TimeDelta = TimeDelta::hours(1);
/// How long a refund that the provider keeps not taking is tried before staff are told.
const PERSISTENCE: TimeDelta = TimeDelta::days(1);

/// Refunds whatever the booking has paid beyond what it owes, from `first` first.
pub(crate) async fn return_surplus(
    work: &mut Work<'_>,
    booking: &Booking,
    first: Option<i64>,
) -> Result<()> {
    return_down_to(work, booking.id, booking.owed(), first).await
}

pub(crate) async fn return_down_to(
    work: &mut Work<'_>,
    booking_id: i64,
    kept: Amount,
    first: Option<i64>,
) -> Result<()> {
    let ledger = store::ledger(work.db(), booking_id).await?;
    for (payment, amount) in ledger.surplus(kept, first) {
        let state =
            if payment.charge.is_some() { RefundState::Queued } else { RefundState::ByHand };
        let refund_id = sqlx::query_scalar!(
            "insert into refunds (reference, payment_id, state, amount, created_at) values ($1, $2, $3, $4, $5) returning id",
            token::unguessable(),
            payment.id,
            state as _,
            amount.0,
            work.now,
        )
        .fetch_one(work.db())
        .await?;
        work.audit(
            "refund-owed",
            Some(booking_id),
            (),
            json!({"method": payment.method, "amount": amount.to_string()}),
        )
        .await?;
        if state == RefundState::Queued {
            work.enqueue(Job::AdvanceRefund { refund_id }).await?;
        }
    }
    Ok(())
}

/// A refund with its booking locked.
struct Case {
    booking: Booking,
    ledger: Ledger,
    payment: Payment,
    refund: Refund,
}

impl Case {
    async fn open(work: &mut Work<'_>, refund_id: i64) -> Result<Self> {
        let owner = sqlx::query_scalar!(
            "select booking_id from refunds join payments on payments.id = payment_id where refunds.id = $1",
            refund_id
        );
        let booking_id = owner.fetch_one(work.db()).await?;
        let booking = bookings::store::lock(work.db(), booking_id).await?;
        let ledger = store::ledger(work.db(), booking_id).await?;
        let refund = ledger
            .refunds
            .iter()
            .find(|refund| refund.id == refund_id)
            .cloned()
            .ok_or(Error::NotFound)?;
        let payment = ledger.payment(refund.payment_id).cloned().ok_or(Error::NotFound)?;
        Ok(Self { booking, ledger, payment, refund })
    }

    fn siblings(&self) -> impl Iterator<Item = &Refund> {
        self.ledger.refunds_of(self.payment.id).filter(|other| other.id != self.refund.id)
    }

    fn order(&self) -> RefundOrder {
        RefundOrder {
            reference: self.refund.reference.clone(),
            charge: self.payment.charge.clone().unwrap_or_default(),
            amount: self.booking.money(self.refund.amount),
            charged: self.payment.amount,
            already_refunded: self
                .siblings()
                .filter(|other| other.state == RefundState::Done)
                .map(|other| other.amount)
                .sum(),
        }
    }

    async fn set(
        &self,
        work: &mut Work<'_>,
        state: RefundState,
        failure: Option<String>,
    ) -> Result<()> {
        let Self { booking, refund, .. } = self;
        let sent_at = if state == RefundState::Sending { Some(work.now) } else { refund.sent_at };
        let done_at = (state == RefundState::Done).then_some(work.now);
        sqlx::query!(
            "update refunds set state = $2, failure = $3, sent_at = $4, done_at = $5 where id = $1",
            refund.id,
            state as _,
            failure,
            sent_at,
            done_at,
        )
        .execute(work.db())
        .await?;
        if state == RefundState::Done || state.needs_staff() || work.actor != Actor::System {
            let after = json!({"state": state, "amount": refund.amount.to_string()});
            work.audit("refund-updated", Some(booking.id), json!({"state": refund.state}), after)
                .await?;
        }
        if state == RefundState::Done {
            mail::tell(work, booking, News::Refunded { amount: refund.amount }).await?;
        }
        Ok(())
    }
}

pub(crate) async fn advance(service: &Service, refund_id: i64) -> Result<Progress> {
    use RefundState::{Accepted, ByHand, Done, Failed, Queued, Sending, Unknown};
    let mut work = service.begin(Actor::System).await?;
    let case = Case::open(&mut work, refund_id).await?;
    let (state, now) = (case.refund.state, work.now);
    let sent_at = case.refund.sent_at.unwrap_or(now);
    if state.needs_staff() || case.refund.settled_by.is_some() {
        return Ok(Progress::Done);
    }
    let Some(bank) = service.bank.as_ref().filter(|bank| bank.name() == case.payment.method) else {
        if state != Done {
            case.set(
                &mut work,
                if state == Queued { ByHand } else { Unknown },
                Some("The payment provider has changed.".into()),
            )
            .await?;
        }
        return work.commit().await.map(|()| Progress::Done);
    };
    // One at a time per payment, or the provider's totals could not tell two refunds apart.
    if state == Queued && case.siblings().any(|other| matches!(other.state, Sending | Unknown)) {
        return Ok(Progress::AgainAt(now + SETTLING));
    }
    if state == Sending && now < sent_at + SETTLING {
        return Ok(Progress::AgainAt(sent_at + SETTLING));
    }
    if state == Queued {
        case.set(&mut work, Sending, None).await?;
    }
    work.commit().await?;

    let answer = if state == Queued {
        bank.refund(&case.order()).await
    } else {
        bank.look_up_refund(&case.order()).await
    };
    let unsent = if now < case.refund.created_at + PERSISTENCE { Queued } else { Failed };
    let (next, failure) = match (state, answer) {
        (_, Ok(RefundOutcome::Done)) => (Done, None),
        (_, Ok(RefundOutcome::Failed { reason })) | (Queued, Err(BankError::Refused(reason))) => {
            (Failed, Some(reason))
        }
        (Done, Ok(_)) => (Done, None),
        (_, Ok(RefundOutcome::Pending)) => (Accepted, None),
        (Queued, Err(BankError::NotTaken(reason))) => (unsent, Some(reason)),
        (Queued, _) => return Ok(Progress::AgainAt(service.clock.now() + SETTLING)),
        (Sending, Ok(RefundOutcome::NeverReceived)) => {
            (unsent, Some("the provider never received the refund".into()))
        }
        (_, Ok(_)) => (Unknown, None),
        (Sending, Err(error)) if now > sent_at + PATIENCE => (Unknown, Some(error.to_string())),
        (_, Err(error)) => return Err(anyhow::Error::from(error).into()),
    };

    let mut work = service.begin(Actor::System).await?;
    let latest = Case::open(&mut work, refund_id).await?;
    let expected =
        if state == Queued { (Sending, Some(now)) } else { (state, case.refund.sent_at) };
    if (latest.refund.state, latest.refund.sent_at) == expected && latest.refund.state != next {
        latest.set(&mut work, next, failure.clone()).await?;
    }
    work.commit().await?;
    match next {
        Queued => Err(anyhow!(failure.unwrap_or_default()).into()),
        Accepted => {
            Ok(Progress::AgainAt(now + (now - sent_at).clamp(SETTLING, TimeDelta::hours(6))))
        }
        _ => Ok(Progress::Done),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Staff have made sure that the guest does not have the money.
    SendAgain,
    /// Staff returned the money themselves, or saw at the provider that it went.
    Returned,
}

/// For a refund that waits for staff. `shown_reference` names the attempt that they looked at, so
/// a second click does nothing. Returns the booking's id.
pub async fn resolve(
    service: &Service,
    actor: Actor,
    refund_id: i64,
    shown_reference: &str,
    resolution: Resolution,
) -> Result<i64> {
    let mut work = service.begin(actor).await?;
    let case = Case::open(&mut work, refund_id).await?;
    let can_send = resolution == Resolution::Returned || case.payment.charge.is_some();
    if !case.refund.state.needs_staff() || case.refund.reference != shown_reference || !can_send {
        return Err(refuse!("refused-refund-not-waiting"));
    }
    if resolution == Resolution::SendAgain {
        sqlx::query!(
            "update refunds set reference = $2 where id = $1",
            refund_id,
            token::unguessable()
        )
        .execute(work.db())
        .await?;
        case.set(&mut work, RefundState::Queued, None).await?;
        work.enqueue(Job::AdvanceRefund { refund_id }).await?;
    } else {
        sqlx::query!(
            "update refunds set settled_by = $2 where id = $1",
            refund_id,
            actor.staff_id()
        )
        .execute(work.db())
        .await?;
        case.set(&mut work, RefundState::Done, None).await?;
    }
    work.commit().await?;
    Ok(case.booking.id)
}
