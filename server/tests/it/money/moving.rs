use bank_simulators::Provider;
use chrono::NaiveDate;

use super::shop::{CONFIRMED, Checkout, PAST_THE_HOLD, PROVIDERS, Shop};

async fn date_of(shop: &Shop, checkout: &Checkout) -> NaiveDate {
    service::bookings::by_id(shop.db(), checkout.booking_id).await.unwrap().date
}

/// On the booked morning, and on the day after.
async fn seats(shop: &Shop) -> (i32, i32) {
    (shop.seats_taken(shop.morning).await, shop.seats_taken(shop.later(1)).await)
}

/// A guest at the bank for the €60 that the next morning's last two seats cost more.
async fn paying_to_move(shop: &Shop) -> Checkout {
    shop.set_tariff(shop.later(1), 130, 2).await;
    let page = shop.move_page(&shop.buy(shop.morning, &[]).await, shop.later(1)).await;
    shop.go_to_bank(page.assert_says("costs €60 more"), "#confirm-move").await
}

#[tokio::test]
async fn a_dearer_date_is_held_until_paid_and_cancelling_then_refunds_both_payments() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let extra = paying_to_move(&shop).await;
        assert_eq!((date_of(&shop, &extra).await, seats(&shop).await), (shop.morning, (2, 2)));

        assert_eq!(shop.pay(&extra).await.text("#total"), "€260");
        assert_eq!((date_of(&shop, &extra).await, seats(&shop).await), (shop.later(1), (0, 2)));

        shop.cancel(&extra).await;
        shop.run_jobs().await;
        let refunds = shop.bank.refunds().into_iter().map(|refund| refund.request.amount);
        assert_eq!(refunds.sum::<i64>(), 26_000);
    }
}

#[tokio::test]
async fn a_cheaper_date_gives_the_difference_back_and_the_same_price_moves_no_money() {
    let shop = Shop::open(Provider::Iyzico).await;
    let booked = shop.buy(shop.morning, &[]).await;
    shop.set_tariff(shop.later(2), 75, 28).await;
    for (days, promise, refunded) in [(1, "nothing extra to pay", 0.0), (2, "€50 less", 50.0)] {
        let page = shop.move_page(&booked, shop.later(days)).await;
        for _double_click in 0..2 {
            page.assert_says(promise).submit("#confirm-move", &[]).await.assert_says(CONFIRMED);
        }
        shop.run_jobs().await;
        assert_eq!(date_of(&shop, &booked).await, shop.later(days));
        assert_eq!(shop.books(&booked), (200.0, refunded));
    }
    assert_eq!(seats(&shop).await, (0, 0));
}

#[tokio::test]
async fn an_abandoned_move_changes_nothing_and_paid_late_it_still_goes_through() {
    let shop = Shop::open(Provider::Iyzico).await;
    let extra = paying_to_move(&shop).await;
    shop.page(&extra, "").await.assert_says("has not been paid for");
    shop.wait(PAST_THE_HOLD).await;
    assert_eq!((date_of(&shop, &extra).await, seats(&shop).await), (shop.morning, (2, 0)));

    shop.pay(&extra).await;
    assert_eq!((date_of(&shop, &extra).await, seats(&shop).await), (shop.later(1), (0, 2)));
}

#[tokio::test]
async fn a_move_paid_after_its_seats_have_gone_is_refunded_and_the_old_date_stands() {
    let shop = Shop::open(Provider::Iyzico).await;
    let extra = paying_to_move(&shop).await;
    shop.wait(PAST_THE_HOLD).await;
    shop.buy(shop.later(1), &[]).await;

    assert_eq!(shop.pay(&extra).await.assert_says(CONFIRMED).text("#total"), "€200");
    shop.run_jobs().await;
    assert_eq!((date_of(&shop, &extra).await, seats(&shop).await), (shop.morning, (2, 2)));
    assert_eq!(shop.books(&extra), (60.0, 60.0));
}

#[tokio::test]
async fn a_move_paid_after_the_booking_was_cancelled_is_refunded() {
    let shop = Shop::open(Provider::Iyzico).await;
    let extra = paying_to_move(&shop).await;
    shop.cancel(&extra).await;
    shop.pay(&extra).await.assert_says("This booking is cancelled");
    shop.run_jobs().await;
    assert_eq!((shop.books(&extra), seats(&shop).await), ((60.0, 60.0), (0, 0)));
}

#[tokio::test]
async fn a_move_is_refused_if_its_price_changed_its_seats_went_or_a_fee_now_applies() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    let page = shop.move_page(&booked, shop.later(1)).await;
    let attempt = || page.submit("#confirm-move", &[]);
    shop.set_tariff(shop.later(1), 110, 28).await;
    attempt().await.assert_says("changed from €200 to €220");
    shop.set_tariff(shop.later(1), 100, 1).await;
    attempt().await.assert_says("Only 1 seat is left");
    shop.set_tariff(shop.later(1), 100, 28).await;
    shop.wait(chrono::TimeDelta::days(8)).await;
    attempt().await.assert_says("can no longer be moved online");
    assert_eq!(seats(&shop).await, (2, 0));
}

#[tokio::test]
async fn after_a_cancelled_morning_a_dearer_date_is_free_and_nothing_is_refunded_later() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    shop.set_tariff(shop.later(1), 180, 28).await;
    shop.cancel_morning(shop.morning).await;
    shop.run_jobs().await;
    let page = shop.move_page(&booked, shop.later(1)).await;
    page.submit("#confirm-move", &[]).await.assert_says(CONFIRMED);
    shop.wait(chrono::TimeDelta::days(3)).await;
    assert_eq!((shop.books(&booked), seats(&shop).await), ((200.0, 0.0), (0, 2)));
}
