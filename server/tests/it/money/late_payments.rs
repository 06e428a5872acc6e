use bank_simulators::{Fault, Provider};
use chrono::TimeDelta;

use super::shop::{CONFIRMED, PAST_THE_HOLD, PROVIDERS, Shop, minutes};

#[tokio::test]
async fn an_unpaid_hold_ends_and_stripes_page_is_closed() {
    let shop = Shop::open(Provider::Stripe).await;
    let checkout = shop.reserve(shop.morning, &[]).await;
    shop.wait(minutes(19)).await;
    assert_eq!(shop.seats_taken(shop.morning).await, 2);
    shop.wait(minutes(1)).await;
    assert_eq!(shop.seats_taken(shop.morning).await, 0);
    assert!(!shop.bank.approve(&checkout.session.id));
    shop.page(&checkout, "").await.assert_says("Your seats are no longer held");
}

#[tokio::test]
async fn a_hold_ends_on_time_in_an_outage_and_money_paid_meanwhile_is_found() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        shop.bank.approve(&checkout.session.id);
        shop.bank.fail_next(1000, Fault::FinalServerError);
        for _ in 0..20 {
            shop.wait(minutes(1)).await;
        }
        assert_eq!(shop.seats_taken(shop.morning).await, 0);

        shop.wait(TimeDelta::days(2)).await;
        shop.bank.recover();
        shop.wait(minutes(10)).await;
        assert_eq!(shop.state(&checkout).await, "confirmed");
    }
}

#[tokio::test]
async fn an_abandoned_checkout_is_not_asked_about_for_ever() {
    let shop = Shop::open(Provider::Iyzico).await;
    for (faults, days) in [(0, 2), (1000, 8)] {
        shop.reserve(shop.later(5), &[]).await;
        shop.bank.fail_next(faults, Fault::ServerError);
        shop.wait(PAST_THE_HOLD).await;
        assert_eq!(shop.column("select lane from jobs").await, ["bank"]);
        shop.wait(TimeDelta::days(days)).await;
        assert!(shop.column("select lane from jobs").await.is_empty());
    }
}

#[tokio::test]
async fn a_payment_after_its_hold_gets_a_free_seat_at_the_price_it_paid() {
    let shop = Shop::open(Provider::Iyzico).await;
    let late = shop.reserve(shop.morning, &[]).await;
    shop.wait(PAST_THE_HOLD).await;
    shop.set_tariff(shop.morning, 150, 2).await;
    assert_eq!(shop.pay(&late).await.assert_says(CONFIRMED).text("#total"), "€200");
    assert_eq!(shop.seats_taken(shop.morning).await, 2);
}

#[tokio::test]
async fn a_payment_after_its_hold_is_refunded_when_the_seats_have_gone() {
    let shop = Shop::open(Provider::Iyzico).await;
    shop.set_tariff(shop.morning, 100, 3).await;
    let late = shop.reserve(shop.morning, &[]).await;
    shop.wait(PAST_THE_HOLD).await;
    shop.buy(shop.morning, &[]).await;

    shop.pay(&late).await.assert_says("This booking is cancelled");
    shop.run_jobs().await;
    assert_eq!(shop.books(&late), (200.0, 200.0));
    assert_eq!(shop.mail_about(late.booking_id).await, ["too-late", "refunded"]);
    assert_eq!(shop.seats_taken(shop.morning).await, 2);
}

#[tokio::test]
async fn a_payment_for_a_morning_cancelled_meanwhile_is_refunded() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        shop.cancel_morning(shop.morning).await;
        shop.pay(&checkout).await.assert_says("This booking is cancelled");
        shop.run_jobs().await;
        assert_eq!(shop.books(&checkout), (200.0, 200.0));
        assert_eq!(shop.seats_taken(shop.morning).await, 0);
    }
}

#[tokio::test]
async fn refunding_a_duplicate_payment_leaves_the_booking_standing() {
    let shop = Shop::open(Provider::Iyzico).await;
    for (booked, older_tab_first) in [(2, true), (4, false)] {
        let older = shop.reserve(shop.morning, &[]).await;
        shop.wait(PAST_THE_HOLD).await;
        let newer = shop.go_to_bank(&shop.page(&older, "").await, "#confirm").await;
        let (first, second) = if older_tab_first { (older, newer) } else { (newer, older) };
        shop.pay(&first).await.assert_says(CONFIRMED);
        shop.pay(&second).await.assert_says(CONFIRMED);
        shop.run_jobs().await;

        assert_eq!((shop.books(&first), shop.books(&second)), ((200.0, 0.0), (200.0, 200.0)));
        assert_eq!(shop.state(&first).await, "confirmed");
        assert_eq!(shop.seats_taken(shop.morning).await, booked);
    }
}
