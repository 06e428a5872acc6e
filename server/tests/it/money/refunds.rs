use bank_simulators::{Fault, Provider, RefundState};
use chrono::TimeDelta;
use reqwest::StatusCode;
use service::Actor;
use service::payments::refunds::{self, Resolution};

use super::shop::{Checkout, PROVIDERS, Shop, minutes};

/// Twice, as a double click would.
async fn staff_resolve(shop: &Shop, checkout: &Checkout, resolution: Resolution) {
    let refund = shop.ledger(checkout).await.refunds.remove(0);
    let click = || {
        refunds::resolve(
            &shop.service,
            Actor::CommandLine,
            refund.id,
            &refund.reference,
            resolution,
        )
    };
    click().await.unwrap();
    shop.run_jobs().await;
    click().await.unwrap_err();
}

#[tokio::test]
async fn a_double_click_sends_one_refund() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.buy(shop.morning, &[]).await;
        let page = shop.page(&checkout, "/cancel").await;
        let click = || page.submit("#cancellation", &[]);
        let (first, second) = tokio::join!(click(), click());
        first.assert_says("This booking is cancelled");
        second.assert_says("This booking is cancelled");
        tokio::join!(shop.run_jobs(), shop.run_jobs());
        assert_eq!((shop.bank.refund_requests().len(), shop.books(&checkout)), (1, (200.0, 200.0)));
    }
}

#[tokio::test]
async fn a_refund_whose_answer_is_lost_is_looked_up_and_not_sent_again() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.buy(shop.morning, &[]).await;
        // Two small ones, which the provider would happily pay twice.
        shop.refund_part(&checkout, 30).await;
        shop.refund_part(&checkout, 30).await;
        shop.bank.drop_next_refund_answer();
        shop.run_jobs().await;
        assert_eq!(shop.refund_states().await, ["sending", "queued"]);

        shop.wait(minutes(2)).await;
        shop.wait(minutes(2)).await;
        assert_eq!(shop.refund_states().await, ["done", "done"]);
        assert_eq!((shop.bank.refund_requests().len(), shop.books(&checkout)), (2, (200.0, 60.0)));
    }
}

#[tokio::test]
async fn a_refund_that_the_provider_never_got_is_sent_once_its_records_say_so() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.buy(shop.morning, &[]).await;
        shop.refund_part(&checkout, 30).await;
        shop.bank.fail_next(1, Fault::FinalServerError);
        for (time, state) in [(0, "sending"), (1, "sending"), (1, "queued"), (1, "done")] {
            shop.wait(minutes(time)).await;
            assert_eq!(shop.refund_states().await, [state]);
        }
        assert_eq!(shop.books(&checkout), (200.0, 30.0));
    }
}

#[tokio::test]
async fn a_refund_that_cannot_be_looked_up_goes_to_staff_and_is_never_sent_again() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.buy(shop.morning, &[]).await;
        shop.refund_part(&checkout, 30).await;
        shop.bank.fail_next(1, Fault::DropAnswer);
        shop.bank.fail_next(100, Fault::FinalServerError);
        shop.run_jobs().await;
        shop.wait(minutes(61)).await;
        shop.bank.recover();
        shop.wait(TimeDelta::days(1)).await;
        assert_eq!(shop.refund_states().await, ["unknown"]);

        staff_resolve(&shop, &checkout, Resolution::Returned).await;
        assert_eq!(shop.refund_states().await, ["done"]);
        assert_eq!((shop.bank.refund_requests().len(), shop.books(&checkout)), (1, (200.0, 30.0)));
    }
}

#[tokio::test]
async fn a_refund_that_the_provider_keeps_not_taking_goes_to_staff_after_a_day() {
    let shop = Shop::open(Provider::Iyzico).await;
    let checkout = shop.buy(shop.morning, &[]).await;
    shop.cancel(&checkout).await;
    shop.bank.fail_next(100, Fault::RateLimit);
    for (hours, state) in [(0, "queued"), (23, "queued"), (1, "failed")] {
        shop.wait(TimeDelta::hours(hours)).await;
        assert_eq!(shop.refund_states().await, [state]);
    }
}

#[tokio::test]
async fn a_stripe_refund_that_is_pending_and_later_fails_goes_to_staff() {
    let shop = Shop::open(Provider::Stripe).await;
    let checkout = shop.buy(shop.morning, &[]).await;
    shop.bank.leave_refunds_pending(true);
    shop.cancel(&checkout).await;
    shop.run_jobs().await;
    assert_eq!(shop.refund_states().await, ["accepted"]);

    shop.bank.settle_refund(&shop.bank.refunds()[0].request.reference, RefundState::Failed);
    shop.wait(minutes(2)).await;
    assert_eq!(shop.refund_states().await, ["failed"]);
    shop.page(&checkout, "").await.assert_says("Refund on its way");
    assert_eq!(shop.mail_about(checkout.booking_id).await, ["confirmed", "cancelled"]);

    shop.bank.recover();
    staff_resolve(&shop, &checkout, Resolution::SendAgain).await;
    assert_eq!(shop.books(&checkout), (200.0, 200.0));
    assert_eq!(shop.mail_about(checkout.booking_id).await, ["confirmed", "cancelled", "refunded"]);
}

#[tokio::test]
async fn a_stripe_refund_that_fails_after_succeeding_is_reopened_by_its_webhook() {
    let shop = Shop::open(Provider::Stripe).await;
    shop.cancel(&shop.buy(shop.morning, &[]).await).await;
    shop.run_jobs().await;
    let reference = shop.bank.refunds().remove(0).request.reference;
    for (at_stripe, ours) in [(RefundState::Succeeded, "done"), (RefundState::Failed, "failed")] {
        shop.bank.settle_refund(&reference, at_stripe);
        assert_eq!(shop.deliver(shop.bank.refund_webhook(&reference)).await, StatusCode::OK);
        shop.run_jobs().await;
        assert_eq!(shop.refund_states().await, [ours]);
    }
    assert_eq!(shop.bank.refund_requests().len(), 1);
}
