use bank_simulators::Provider;
use futures_util::future::join_all;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;

use super::shop::{PROVIDERS, Shop, minutes};

#[tokio::test]
async fn duplicate_webhooks_racing_the_browser_confirm_once() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        shop.bank.approve(&checkout.session.id);
        for _ in 0..4 {
            assert_eq!(shop.deliver(shop.bank.webhook(&checkout.session.id)).await, StatusCode::OK);
        }
        tokio::join!(shop.come_back(&checkout), join_all((0..4).map(|_| shop.run_jobs())));

        assert_eq!(shop.mail_about(checkout.booking_id).await, ["confirmed"]);
        assert_eq!(shop.seats_taken(shop.morning).await, 2);
        assert_eq!(shop.books(&checkout), (200.0, 0.0));
    }
}

#[tokio::test]
async fn a_webhook_confirms_at_once_and_an_older_one_after_it_undoes_nothing() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        let older = shop.bank.webhook(&checkout.session.id);
        shop.bank.approve(&checkout.session.id);
        for webhook in [shop.bank.webhook(&checkout.session.id), older] {
            assert_eq!(shop.deliver(webhook).await, StatusCode::OK);
            shop.run_jobs().await;
            assert_eq!(shop.state(&checkout).await, "confirmed");
        }
        assert_eq!(shop.seats_taken(shop.morning).await, 2);
    }
}

#[tokio::test]
async fn a_forged_webhook_is_refused_and_a_signed_one_is_not_taken_at_its_word() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let (paid, unpaid) =
            (shop.buy(shop.morning, &[]).await, shop.reserve(shop.morning, &[]).await);
        let (signature, body) = shop.bank.webhook(&paid.session.id);
        let forged = String::from_utf8(body).unwrap().replace(&paid.session.id, &unpaid.session.id);
        for headers in [signature, HeaderMap::new()] {
            assert_eq!(
                shop.deliver((headers, forged.clone().into())).await,
                StatusCode::BAD_REQUEST
            );
        }
        assert_eq!(shop.deliver(shop.bank.webhook(&unpaid.session.id)).await, StatusCode::OK);
        shop.run_jobs().await;
        assert_eq!(shop.state(&unpaid).await, "unpaid");
    }
}

#[tokio::test]
async fn with_no_webhook_and_no_return_the_booking_confirms_within_a_minute() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        shop.wait(minutes(5)).await;
        shop.bank.approve(&checkout.session.id);
        shop.wait(minutes(1)).await;
        assert_eq!(shop.state(&checkout).await, "confirmed");
    }
}

#[tokio::test]
async fn a_webhook_about_another_sites_checkout_is_accepted_and_ignored() {
    let (shop, other) = (Shop::open(Provider::Stripe).await, Shop::open(Provider::Stripe).await);
    let theirs = other.buy(other.morning, &[]).await;
    assert_eq!(shop.deliver(other.bank.webhook(&theirs.session.id)).await, StatusCode::OK);
    assert!(shop.column("select id from jobs").await.is_empty());
}
