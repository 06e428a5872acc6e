use bank_simulators::Provider;
use chrono::TimeDelta;

use super::shop::Shop;

#[tokio::test]
async fn the_refund_follows_the_tiers_in_force_when_the_guest_booked() {
    let shop = Shop::open(Provider::Iyzico).await;
    let mut early_birds = Vec::new();
    for _ in 0..3 {
        early_birds.push(shop.buy(shop.morning, &[]).await);
    }
    shop.sql("update settings set value = jsonb_set(value, '{terms,cancellation}', '[]')").await;
    let newcomer = shop.buy(shop.morning, &[]).await;
    assert_eq!(shop.page(&newcomer, "/cancel").await.text("#refund"), "€0");

    for (guest, (days_pass, refund)) in early_birds.iter().zip([(6, 200.0), (2, 100.0), (1, 0.0)]) {
        shop.wait(TimeDelta::days(days_pass)).await;
        assert_eq!(shop.page(guest, "/cancel").await.text("#refund"), format!("€{refund}"));
        shop.cancel(guest).await.assert_says("This booking is cancelled");
        shop.run_jobs().await;
        assert_eq!(shop.books(guest), (200.0, refund));
    }
    assert_eq!(shop.seats_taken(shop.morning).await, 2);

    shop.wait(TimeDelta::days(1)).await;
    shop.page(&newcomer, "/cancel").await.assert_says("can no longer be cancelled online");
}

#[tokio::test]
async fn a_refund_other_than_the_one_on_screen_cancels_nothing() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    let page = shop.page(&booked, "/cancel").await;
    page.submit("#cancellation", &[("refund", "999")]).await.assert_says("The refund is now €200");
    shop.wait(TimeDelta::days(8)).await;
    page.submit("#cancellation", &[]).await.assert_says("The refund is now €100");
    assert_eq!(shop.state(&booked).await, "confirmed");
}

#[tokio::test]
async fn no_fee_is_charged_for_a_morning_that_was_cancelled_a_moment_ago() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    shop.wait(TimeDelta::days(9)).await;
    let with_a_fee = shop.page(&booked, "/cancel").await;
    shop.cancel_morning(shop.morning).await;

    let corrected = with_a_fee.submit("#cancellation", &[]).await;
    assert_eq!(corrected.assert_says("The refund is now €200").text("#refund"), "€200");
    corrected.submit("#cancellation", &[]).await.assert_says("This booking is cancelled");
    shop.run_jobs().await;
    assert_eq!(shop.books(&booked), (200.0, 200.0));
}

#[tokio::test]
async fn a_fee_is_a_share_of_what_is_left_after_a_goodwill_refund_and_the_receipt_adds_up() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    shop.refund_part(&booked, 40).await;
    shop.wait(TimeDelta::days(8)).await;
    let receipt = shop.cancel(&booked).await.click("#receipt").await;

    assert_eq!(receipt.texts("td:nth-child(2)"), ["Card", "Refunded", "Refund on its way"]);
    assert_eq!(receipt.texts("td.number"), ["€200", "−€40", "−€80"]);
    assert_eq!(receipt.text("#total"), "€80");
    shop.run_jobs().await;
    assert_eq!(shop.books(&booked), (200.0, 120.0));
}
