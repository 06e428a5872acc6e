use bank_simulators::Provider;
use domain::booking::Guest;
use domain::money::Amount;
use locale::Lang;
use reqwest::StatusCode;
use service::Actor;
use service::bookings::desk::{self, Sale, Tender};
use service::bookings::{self, Party};

use super::shop::{PROVIDERS, Shop, minutes};
use crate::support::{Page, World};

#[tokio::test]
async fn every_page_under_the_link_stays_out_of_caches_referrers_and_search_engines() {
    let shop = Shop::open(Provider::Stripe).await;
    let booked = shop.buy(shop.morning, &[]).await;
    for subpage in ["", "/live", "/passengers", "/move", "/cancel", "/receipt", "/flight.ics"] {
        let page = shop.page(&booked, subpage).await;
        let headers =
            ["cache-control", "referrer-policy", "x-robots-tag"].map(|name| page.header(name));
        assert_eq!(
            (page.status, headers),
            (StatusCode::OK, ["no-store", "strict-origin", "noindex"])
        );
        let guessed = format!("/en/booking/{}{subpage}", service::token::unguessable());
        assert_eq!(shop.browser().get(&guessed).await.status, StatusCode::NOT_FOUND);
    }
}

#[tokio::test]
async fn naming_the_hotel_later_sets_the_pickup_time_of_its_town() {
    let world = World::demo().await;
    let booked = world.book(world.day(10).await, &[]).await;
    let mut pickups = Vec::new();
    for hotel in ["Sample Cave Hotel Göreme", "Sample Cave Hotel Ürgüp", "Sample Cave Hotel Ürgüp"]
    {
        let page = booked.page.submit("#hotel", &[("pickup_hotel", hotel)]).await;
        let pickup = bookings::by_id(world.db(), booked.id).await.unwrap().pickup_time;
        page.assert_says("Saved.").assert_says(&pickup.to_string());
        pickups.push(pickup);
    }
    assert_eq!(pickups[1].plus(20), pickups[0]);
    assert_eq!(world.mail_about(booked.id).await, ["confirmed", "pickup", "pickup"]);
}

#[tokio::test]
async fn passengers_are_given_a_part_at_a_time_and_a_toddler_is_refused() {
    let world = World::demo().await;
    let booked = world.book(world.day(10).await, &[]).await;
    let first = [
        ("full_name-1", "Ayşe Işık"),
        ("nationality-1", "TR"),
        ("born_on-1", "1990-04-01"),
        ("passport-1", "U12345678"),
        ("weight_kg-1", "62"),
    ];
    let page = booked.page.click("#passengers").await.submit("#manifest", &first).await;
    let form = page.assert_says("complete: 1 of 2").click("#passengers").await;

    let born_today = world.day(0).await.to_string();
    let refused = form.submit("#manifest", &[("born_on-2", &born_today)]).await;
    refused.assert_says("at least 6 years old");
    assert_eq!(refused.attribute("[name=full_name-1]", "value"), "Ayşe Işık");
}

/// A booking of €200 taken at the desk, with €50 down in cash and no address or phone.
async fn desk_booking(shop: &Shop) -> Page {
    let catalog = shop.service.site().await.unwrap().catalog;
    let guest = Guest { full_name: "Test Guest".into(), ..Guest::default() };
    let flight_id = catalog.flight_by_code("standard").unwrap().id;
    let token = service::token::unguessable();
    let sale = Sale {
        token: token.clone(),
        party: Party { flight_id, date: shop.morning, passengers: 2, guest, lang: Lang::english() },
        agency: String::new(),
        agreed_total: None,
        deposit: Some((Tender::Cash, Amount::whole(50))),
        send_payment_link: false,
    };
    desk::sell(&shop.service, Actor::CommandLine, sale).await.unwrap();
    shop.browser().get(&format!("/en/booking/{token}")).await
}

#[tokio::test]
async fn a_desk_bookings_balance_is_paid_by_card_and_each_part_goes_back_the_way_it_came() {
    for provider in PROVIDERS {
        let shop = Shop::open(provider).await;
        let page = desk_booking(&shop).await;
        shop.go_to_bank(&page, "#balance").await;
        let balance = shop.go_to_bank(&page, "#balance").await;
        assert_eq!(shop.bank.sessions().len(), 1);
        assert!(!shop.pay(&balance).await.has("#balance"));

        shop.cancel(&balance).await;
        shop.run_jobs().await;
        assert_eq!(shop.books(&balance), (150.0, 150.0));
        assert_eq!(shop.refund_states().await, ["done", "by_hand"]);
    }
}

#[tokio::test]
async fn cash_taken_while_the_guest_is_at_the_bank_comes_off_the_card() {
    let shop = Shop::open(Provider::Stripe).await;
    let balance = shop.go_to_bank(&desk_booking(&shop).await, "#balance").await;
    let (id, cash, paid) = (balance.booking_id, Amount::whole(100), Amount::whole(50));
    desk::take_payment(&shop.service, Actor::CommandLine, id, Tender::Cash, cash, paid)
        .await
        .unwrap();
    shop.pay(&balance).await;
    shop.run_jobs().await;
    assert_eq!(shop.books(&balance), (150.0, 100.0));
}

#[tokio::test]
async fn asking_for_the_link_answers_alike_for_any_address_and_cannot_flood_a_mailbox() {
    let world = World::demo().await;
    let booked = world.book(world.day(10).await, &[]).await;
    let form = world.browser().get("/en/find-booking").await;
    let ask = async |email: &str| {
        let mut page = form.submit("#find", &[("email", email)]).await;
        page.assert_says("its link is on its way");
        for varying in ["date", "x-request-id"] {
            page.headers.remove(varying);
        }
        (page.status, page.url, page.headers, page.body)
    };
    let stranger = ask("stranger@example.com").await;
    assert_eq!(ask(" Guest@Example.com ").await, stranger);
    assert_eq!(ask("guest@example.com").await, stranger);
    assert_eq!(world.column("select kind from mail order by id").await, ["confirmed", "link"]);

    world.wait(minutes(16)).await;
    ask("guest@example.com").await;
    assert_eq!(world.mail_about(booked.id).await, ["confirmed", "link", "link"]);
}
