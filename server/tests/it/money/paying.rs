use bank_simulators::{Fault, Misreport, Provider};
use reqwest::{Method, StatusCode};

use super::shop::{BILLING, CONFIRMED, PAST_THE_HOLD, PROVIDERS, Shop, minutes, until};
use crate::support::{World, booking_form};

#[tokio::test]
async fn the_banks_return_confirms_without_cookies_but_only_once_the_provider_says_paid() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        let asked = &checkout.session;
        assert_eq!((asked.amount, &*asked.currency, asked.three_d_secure), (20_000, "EUR", true));

        shop.come_back(&checkout).await.assert_says("We have not heard from the bank yet");
        assert_eq!(shop.seats_taken(shop.morning).await, 2);

        shop.pay(&checkout).await.assert_says(CONFIRMED);
        shop.come_back(&checkout).await.assert_says(CONFIRMED);
        shop.wait(PAST_THE_HOLD).await;
        assert_eq!(shop.seats_taken(shop.morning).await, 2);
        assert_eq!(shop.books(&checkout), (200.0, 0.0));
        assert_eq!(shop.mail_about(checkout.booking_id).await, ["confirmed"]);

        // The provider's staff can see the return link, so it does not open the booking for ever.
        shop.wait(minutes(24 * 60)).await;
        assert_eq!(shop.come_back(&checkout).await.status, StatusCode::NOT_FOUND);
    }
}

#[tokio::test]
async fn a_payment_of_another_amount_currency_or_reference_confirms_nothing() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        for lie in [Misreport::Amount, Misreport::Currency, Misreport::Reference] {
            let checkout = shop.reserve(shop.morning, &[]).await;
            shop.bank.misreport(&checkout.session.id, lie);
            shop.pay(&checkout).await.assert_says("does not match this booking");
        }
        shop.wait(PAST_THE_HOLD).await;
        assert_eq!(shop.column("select state from payments").await, ["mismatched"; 3]);
        assert_eq!(shop.seats_taken(shop.morning).await, 0);
    }
}

#[tokio::test]
async fn an_answer_with_a_wrong_signature_is_not_believed() {
    let shop = Shop::open(Provider::Iyzico).await;
    let checkout = shop.reserve(shop.morning, &[]).await;
    shop.bank.fail_next(1, Fault::BadSignature);
    shop.pay(&checkout).await.assert_says("We have not heard from the bank yet");
    shop.wait(minutes(1)).await;
    assert_eq!(shop.state(&checkout).await, "confirmed");
}

#[tokio::test]
async fn a_turkish_guest_is_charged_27_25_and_not_2725() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        shop.sql(&format!("update tariffs set price = 2725 where date = '{}'", shop.morning)).await;
        let (browser, form) = (shop.browser(), booking_form(shop.morning, &[("passengers", "1")]));
        let summary = browser.send(browser.request(Method::POST, "/tr/book").form(&form)).await;
        let summary = summary.followed().await;
        assert!(summary.text("#total").contains("27,25"));
        let checkout = shop.go_to_bank(&summary, "#confirm").await;
        shop.pay(&checkout).await;
        assert_eq!((&*checkout.session.locale, shop.books(&checkout)), ("tr", (27.25, 0.0)));
        assert_eq!(shop.state(&checkout).await, "confirmed");
    }
}

#[tokio::test]
async fn a_declined_card_frees_the_seats_and_the_guest_tries_again() {
    let shop = Shop::open(Provider::Iyzico).await;
    let first = shop.reserve(shop.morning, &[]).await;
    shop.bank.decline(&first.session.id);
    let summary = shop.come_back(&first).await;
    summary.assert_says("The payment did not go through");
    assert_eq!(shop.seats_taken(shop.morning).await, 0);

    shop.pay(&shop.go_to_bank(&summary, "#confirm").await).await.assert_says(CONFIRMED);
    assert_eq!(shop.seats_taken(shop.morning).await, 2);
}

#[tokio::test]
async fn a_bank_that_is_down_holds_no_seats() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let summary = shop.browser().fill_in(shop.morning, &[]).await;
        for fault in [Fault::FinalServerError, Fault::RateLimit, Fault::DropAnswer, Fault::Garble] {
            shop.bank.fail_next(1, fault);
            summary.submit("#confirm", &BILLING).await.assert_says("We could not reach the bank");
            assert_eq!(shop.seats_taken(shop.morning).await, 0);
        }
        shop.pay(&shop.go_to_bank(&summary, "#confirm").await).await.assert_says(CONFIRMED);
    }
}

#[tokio::test]
async fn a_bank_that_stalls_on_one_guest_blocks_nobody_else_and_soon_frees_the_seats() {
    let shop = Shop::open(Provider::Stripe).await;
    let summary = shop.browser().fill_in(shop.morning, &[]).await;
    shop.bank.fail_next(1, Fault::Stall);
    let meanwhile = async {
        until("the bank is asked", async || shop.bank.faults_left() == 0).await;
        shop.buy(shop.morning, &[("passengers", "1")]).await;
        assert_eq!(shop.seats_taken(shop.morning).await, 3);
        shop.wait(minutes(1)).await;
        assert_eq!(shop.seats_taken(shop.morning).await, 1);
    };
    tokio::select! {
        _ = summary.submit("#confirm", &BILLING) => panic!("the bank was meant to stall"),
        () = meanwhile => {}
    }
}

#[tokio::test]
async fn a_payment_under_review_keeps_its_seats_until_the_provider_decides() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let checkout = shop.reserve(shop.morning, &[]).await;
        shop.bank.put_under_review(&checkout.session.id);
        shop.wait(minutes(2 * 24 * 60)).await;
        shop.bank.fail_next(1, Fault::FinalServerError);
        shop.wait(minutes(5)).await;
        shop.come_back(&checkout).await.assert_says("Your seats are held");
        assert_eq!(shop.seats_taken(shop.morning).await, 2);

        shop.bank.approve(&checkout.session.id);
        shop.wait(minutes(5)).await;
        assert_eq!(shop.state(&checkout).await, "confirmed");
    }
}

#[tokio::test]
async fn a_payment_rejected_after_review_frees_its_seats() {
    let shop = Shop::open(Provider::Iyzico).await;
    let checkout = shop.reserve(shop.morning, &[]).await;
    shop.bank.put_under_review(&checkout.session.id);
    shop.wait(PAST_THE_HOLD).await;
    shop.bank.decline(&checkout.session.id);
    shop.wait(minutes(5)).await;
    assert_eq!(
        (&*shop.state(&checkout).await, shop.seats_taken(shop.morning).await),
        ("unpaid", 0)
    );
}

#[tokio::test]
async fn the_practice_bank_cannot_be_reached_under_serve() {
    let demo = World::demo().await;
    let bank_page = demo.hold(demo.day(10).await, &[]).await;
    let real = demo.another_instance(false, &[]).await;
    for page in [
        real.browser().get(bank_page.path()).await,
        real.browser().post(bank_page.path(), &[("decision", "approve")]).await,
        real.browser().post("/webhooks/practice", &[]).await,
    ] {
        assert_eq!(page.status, StatusCode::NOT_FOUND);
    }
    assert_eq!(demo.value("select state from practice_checkouts").await, "open");
}

#[tokio::test]
async fn with_no_provider_guests_see_prices_and_contact_details_but_no_checkout() {
    let world = World::serve(&[]).await.with_samples().await;
    let date = world.day(10).await;
    world.set_tariff(date, 123, 28).await;
    let form = world.browser().get(&format!("/en/book?date={date}")).await;
    form.assert_says("€123").assert_says("Contact us").assert_says("+90 555 000 00 00");

    let summary = world.browser().fill_in(date, &[]).await;
    summary.assert_says("€246").assert_says("hello@example.com");
    assert!(!summary.has("#pay"));
    let forced =
        world.browser().post(&format!("{}/pay", summary.path()), &[("total", "246")]).await;
    assert_eq!(forced.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(world.seats_taken(date).await, 0);
}
