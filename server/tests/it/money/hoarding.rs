use bank_simulators::Provider;
use chrono::{NaiveDate, TimeDelta};
use futures_util::future::join_all;
use reqwest::StatusCode;

use super::blockade::Blockade;
use super::shop::{BILLING, PAST_THE_HOLD, Shop};
use crate::support::{Browser, Page, World};

const BEHIND_PROXY: &str = "--trusted-proxies=127.0.0.1";

/// The address is only ever a header's value.
fn forwarded_for(world: &World, address: &str) -> Browser {
    Browser::with_headers(&world.url, &[("x-forwarded-for", address)])
}

async fn gets_hold(summary: &Page) -> bool {
    let page = summary.submit("#confirm", &BILLING).await;
    if !page.has("#approve") {
        page.assert_says("unpaid bookings from your network");
    }
    page.has("#approve")
}

async fn holds(browser: &Browser, date: NaiveDate, passengers: &str) -> bool {
    gets_hold(&browser.fill_in(date, &[("passengers", passengers)]).await).await
}

#[tokio::test]
async fn simultaneous_holds_from_one_client_take_half_a_basket_at_most() {
    let shop = Shop::open_with(Provider::Stripe, &[BEHIND_PROXY]).await;
    let hoarder = forwarded_for(&shop, "192.0.2.1");
    let summaries =
        join_all((0..7).map(|_| hoarder.fill_in(shop.morning, &[("passengers", "4")]))).await;
    let blockade = Blockade::of(&shop, &[shop.morning]).await;
    tokio::join!(join_all(summaries.iter().map(gets_hold)), blockade.lift_for(7));

    assert_eq!(shop.seats_taken(shop.morning).await, 12);
    assert!(holds(&forwarded_for(&shop, "192.0.2.2"), shop.morning, "12").await);
}

#[tokio::test]
async fn one_client_can_neither_hold_every_morning_nor_renew_a_hold_all_day() {
    let shop = Shop::open_with(Provider::Stripe, &[]).await;
    let hoarder = shop.browser();
    for days in 0..13 {
        assert_eq!(holds(&hoarder, shop.later(days), "1").await, days < 12);
    }
    for lapsed in 1..=8 {
        shop.wait(PAST_THE_HOLD).await;
        assert_eq!(holds(&hoarder, shop.morning, "12").await, lapsed < 8);
    }
    shop.wait(TimeDelta::hours(12)).await;
    assert!(holds(&hoarder, shop.morning, "12").await);
}

#[tokio::test]
async fn a_hotel_on_one_address_can_fill_a_basket_seven_couples_at_a_time() {
    let shop = Shop::open_with(Provider::Stripe, &[]).await;
    for _ in 0..2 {
        let at_the_bank = join_all((0..7).map(|_| shop.reserve(shop.morning, &[]))).await;
        join_all(at_the_bank.iter().map(|checkout| shop.pay(checkout))).await;
    }
    assert_eq!(shop.column("select state from bookings").await, ["confirmed"; 14]);
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (flags, second_address, is_another_client) in [
        (&[BEHIND_PROXY][..], "192.0.2.2", true),
        (&[BEHIND_PROXY], "192.0.2.2, 192.0.2.1", false),
        (&[], "192.0.2.2", false),
    ] {
        let shop = Shop::open_with(Provider::Stripe, flags).await;
        assert!(holds(&forwarded_for(&shop, "192.0.2.1"), shop.morning, "12").await);
        let second = forwarded_for(&shop, second_address);
        assert_eq!(holds(&second, shop.morning, "12").await, is_another_client);
    }
}

/// How many forms the site takes before it asks this client to slow down.
async fn forms_taken(browser: &Browser) -> Option<usize> {
    for taken in 0..400 {
        let page = browser.post("/en/find-booking", &[]).await;
        if page.status == StatusCode::TOO_MANY_REQUESTS {
            assert_eq!(page.assert_says("Please slow down").header("retry-after"), "10");
            return Some(taken);
        }
    }
    None
}

#[tokio::test]
async fn a_flood_of_forms_is_refused_for_that_client_alone() {
    let world = World::serve(&[BEHIND_PROXY]).await;
    let flooder = forwarded_for(&world, "192.0.2.1");
    assert!(forms_taken(&flooder).await >= Some(120));
    assert_eq!(flooder.get("/en/find-booking").await.status, StatusCode::OK);
    let neighbour = forwarded_for(&world, "192.0.2.2").post("/en/find-booking", &[]).await;
    assert_eq!(neighbour.status, StatusCode::UNPROCESSABLE_ENTITY);
}

#[tokio::test]
async fn switching_rate_limits_off_lifts_them_all() {
    let shop = Shop::open_with(Provider::Stripe, &["--rate-limits=off"]).await;
    assert_eq!(forms_taken(&shop.browser()).await, None);
    for _ in 0..2 {
        assert!(holds(&shop.browser(), shop.morning, "12").await);
    }
}
