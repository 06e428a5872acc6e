use bank_simulators::{Fault, Provider, RefundState};
use banks::BankError::NoAnswer;
use banks::{Bank, Notice, Outcome, RefundOutcome, Stripe, StripeKeys};
use chrono::Utc;
use domain::money::Amount;

use crate::rig::{PAYMENT, Rig, order};

#[test]
fn it_names_stripes_payment_page_and_shows_no_key() {
    let keys = StripeKeys { secret_key: "hidden".into(), webhook_secret: "hidden".into() };
    let bank = Stripe::new(keys, Stripe::URL.parse().unwrap());
    assert_eq!(bank.checkout_origins(), ["https://checkout.stripe.com"]);
    assert!(!format!("{bank:?}").contains("hidden"));
}

#[tokio::test]
async fn a_declined_checkout_stays_open_until_we_close_it() {
    let rig = Rig::new(Provider::Stripe).await;
    let session = rig.open().await;
    rig.simulator.decline(&session);
    assert_eq!(rig.outcome(&session).await, Outcome::Open);
    for _ in 0..2 {
        rig.bank.close(&session).await.unwrap();
    }
    assert!(!rig.simulator.approve(&session));
    assert_eq!(rig.outcome(&session).await, Outcome::Expired);
}

#[tokio::test]
async fn starting_twice_opens_one_checkout() {
    let (rig, order) = (Rig::new(Provider::Stripe).await, order());
    assert_eq!(rig.bank.start(&order).await.unwrap(), rig.bank.start(&order).await.unwrap());
}

#[tokio::test]
async fn a_retried_refund_is_paid_once() {
    let rig = Rig::new(Provider::Stripe).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.fail_next(2, Fault::ErrorAfterEffect);
    assert_eq!(rig.bank.refund(&refund).await.unwrap(), RefundOutcome::Done);
    assert_eq!(rig.simulator.refunded(PAYMENT), 100);
}

#[tokio::test]
async fn a_rate_limit_on_the_retry_does_not_hide_the_first_try() {
    let rig = Rig::new(Provider::Stripe).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.fail_next(1, Fault::ErrorAfterEffect);
    rig.simulator.fail_next(1, Fault::RateLimit);
    assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))));
}

#[tokio::test]
async fn a_reference_reused_for_another_amount_is_in_doubt() {
    let rig = Rig::new(Provider::Stripe).await;
    let (_, mut refund) = rig.pay_for_refund_of(100).await;
    rig.bank.refund(&refund).await.unwrap();
    refund.amount.amount = Amount(200);
    assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))));
    assert_eq!(rig.bank.look_up_refund(&refund).await.unwrap(), RefundOutcome::Unknown);
}

#[tokio::test]
async fn a_pending_refund_can_fail_later() {
    let rig = Rig::new(Provider::Stripe).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.leave_refunds_pending(true);
    assert_eq!(rig.bank.refund(&refund).await.unwrap(), RefundOutcome::Pending);

    rig.simulator.settle_refund(&refund.reference, RefundState::Failed);
    let (headers, body) = rig.simulator.refund_webhook(&refund.reference);
    let notice = Notice::Refund { reference: refund.reference.clone() };
    assert_eq!(rig.bank.read_webhook(&headers, &body, Utc::now()), Ok(notice));
    let failed = RefundOutcome::Failed { reason: "expired_or_canceled_card".into() };
    assert_eq!(rig.bank.look_up_refund(&refund).await.unwrap(), failed);
}
