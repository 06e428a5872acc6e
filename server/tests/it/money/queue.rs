use bank_simulators::Provider;
use chrono::TimeDelta;
use futures_util::future::join_all;
use service::jobs;
use tokio_util::sync::CancellationToken;

use super::shop::{CONFIRMED, Checkout, Shop, borrowed, minutes, until};
use crate::support::{Browser, Running};

/// Thirty guests whose morning is cancelled, and who do not say what they want.
async fn thirty_grounded_guests(shop: &Shop) -> Vec<Checkout> {
    shop.set_tariff(shop.morning, 100, 30).await;
    let mut guests = Vec::new();
    for _ in 0..30 {
        guests.push(shop.buy(shop.morning, &[("passengers", "1")]).await);
    }
    shop.cancel_morning(shop.morning).await;
    shop.run_jobs().await;
    guests
}

#[tokio::test]
async fn one_failed_refund_among_thirty_stops_none_of_the_others_and_waits_for_staff() {
    let shop = Shop::open(Provider::Iyzico).await;
    let guests = thirty_grounded_guests(&shop).await;
    shop.bank.refuse_refunds(&guests[7].session.id, true);
    shop.wait(TimeDelta::hours(48)).await;

    for (index, guest) in guests.iter().enumerate() {
        assert_eq!(shop.books(guest), (100.0, if index == 7 { 0.0 } else { 100.0 }));
    }
    let refund = shop.ledger(&guests[7]).await.refunds.remove(0);
    assert!(refund.state.needs_staff() && refund.failure.unwrap().contains("iyzico error"));
}

#[tokio::test]
async fn two_instances_working_one_queue_do_each_job_once() {
    let shop = Shop::open(Provider::Iyzico).await;
    let guests = thirty_grounded_guests(&shop).await;
    shop.service.clock.advance(TimeDelta::hours(49));
    let (twin, stop) = (shop.twin(&[]).await, CancellationToken::new());
    let workers = [&shop.service, &twin.service].map(|one| jobs::work(one.clone(), stop.clone()));
    tokio::join!(join_all(workers), async {
        until("all are refunded", async || shop.refund_states().await == ["done"; 30]).await;
        stop.cancel();
    });

    assert_eq!(shop.bank.refund_requests().len(), 30);
    for guest in &guests {
        let mail = shop.mail_about(guest.booking_id).await;
        assert_eq!(mail, ["confirmed", "grounded", "cancelled", "refunded"]);
    }
}

#[tokio::test]
async fn the_server_dies_during_payment_and_the_booking_is_still_confirmed() {
    let shop = Shop::open(Provider::Iyzico).await;
    let flags = shop.flags(&["serve", "--database-url", &shop.database.url]);
    let mut doomed = Running::start(&borrowed(&flags)).await;
    let summary = Browser::new(&doomed.url).fill_in(shop.morning, &[]).await;
    let checkout = shop.go_to_bank(&summary, "#confirm").await;
    doomed.child.kill().await.unwrap();
    shop.bank.approve(&checkout.session.id);

    shop.sql("update jobs set run_at = run_at - interval '1 minute'").await;
    let restarted = Running::start(&borrowed(&flags)).await;
    until("it is confirmed", async || shop.state(&checkout).await == "confirmed").await;
    Browser::new(&restarted.url).get(&checkout.path).await.assert_says(CONFIRMED);
}

#[tokio::test]
async fn a_worker_that_dies_while_refunding_leaves_one_refund() {
    let shop = Shop::open(Provider::Iyzico).await;
    let checkout = shop.buy(shop.morning, &[]).await;
    shop.refund_part(&checkout, 30).await;
    shop.bank.fail_next(1, bank_simulators::Fault::StallAfterEffect);
    tokio::select! {
        () = shop.run_jobs() => panic!("the bank was meant to stall"),
        () = until("the bank has paid", async || shop.bank.refunds().len() == 1) => {}
    }
    shop.run_jobs().await;
    assert_eq!(shop.refund_states().await, ["sending"]);
    shop.wait(minutes(3)).await;
    assert_eq!(shop.refund_states().await, ["done"]);
    assert_eq!(shop.books(&checkout), (200.0, 30.0));
}
