use chrono::TimeDelta;
use futures_util::future::join_all;

use crate::support::World;

#[tokio::test]
async fn approval_confirms_the_booking_on_a_private_page() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.set_tariff(date, 249, 28).await;
    let booked = world.book(date, &[]).await;

    assert_eq!((booked.page.text("#total").as_str(), world.seats_taken(date).await), ("€498", 2));
    assert_eq!(world.mail_about(booked.id).await, ["confirmed"]);
    let headers =
        ["cache-control", "x-robots-tag", "referrer-policy"].map(|name| booked.page.header(name));
    assert_eq!(headers, ["no-store", "noindex", "strict-origin"]);
    let guess = format!("/en/booking/{}", service::token::unguessable());
    assert_eq!(world.browser().get(&guess).await.status, 404);
}

#[tokio::test]
async fn a_changed_price_is_shown_and_never_silently_charged() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.set_tariff(date, 249, 28).await;
    let summary = world.browser().fill_in(date, &[]).await;
    world.set_tariff(date, 259, 28).await;

    let again = summary.submit("#confirm", &[]).await;
    again.assert_says("The price has changed from €498 to €518");
    summary.submit("#confirm", &[("total", "1.00")]).await.assert_says("The price has changed");
    assert_eq!(world.seats_taken(date).await, 0);
    assert_eq!(again.submit("#confirm", &[]).await.text("#bank #total"), "€518");
}

#[tokio::test]
async fn a_decline_frees_the_seats_and_keeps_the_details() {
    let world = World::demo().await;
    let date = world.day(30).await;
    let declined = world
        .hold(date, &[("special_requests", "A birthday")])
        .await
        .submit("#bank", &[("decision", "decline")])
        .await;
    declined.assert_says("nothing was charged").assert_says("A birthday");
    assert_eq!(world.seats_taken(date).await, 0);

    let paid =
        declined.submit("#confirm", &[]).await.submit("#bank", &[("decision", "approve")]).await;
    paid.assert_says("Your flight is confirmed");
    assert_eq!(world.column("select state from bookings").await, ["confirmed"]);
}

#[tokio::test]
async fn a_hold_expires_and_the_banks_page_closes() {
    let world = World::demo().await;
    let date = world.day(30).await;
    let bank = world.hold(date, &[]).await;
    world.wait(TimeDelta::minutes(19)).await;
    assert_eq!(world.seats_taken(date).await, 2);
    world.wait(TimeDelta::minutes(2)).await;
    assert_eq!(world.seats_taken(date).await, 0);
    bank.submit("#bank", &[("decision", "approve")]).await.assert_says("no longer held");
}

#[tokio::test]
async fn a_double_submit_makes_one_booking() {
    let world = World::demo().await;
    let date = world.day(30).await;
    let summary = world.browser().fill_in(date, &[]).await;
    let banks = join_all((0..6).map(|_| summary.submit("#confirm", &[]))).await;
    assert!(banks.iter().all(|bank| bank.url == banks[0].url && bank.has("#approve")));

    join_all(banks.iter().map(|bank| bank.submit("#bank", &[("decision", "approve")]))).await;
    summary.submit("#confirm", &[]).await.assert_says("Your flight is confirmed");
    assert_eq!(
        (world.column("select state from payments").await, world.seats_taken(date).await),
        (vec!["paid".into()], 2)
    );
}

#[tokio::test]
async fn a_guest_who_starts_again_is_not_blocked_by_their_own_hold() {
    let world = World::demo().await;
    let (date, guest) = (world.day(30).await, world.browser());
    world.set_tariff(date, 249, 2).await;
    guest.fill_in(date, &[]).await.submit("#confirm", &[]).await;

    world.browser().fill_in(date, &[]).await.assert_says("not enough seats");
    assert!(guest.fill_in(date, &[]).await.submit("#confirm", &[]).await.has("#approve"));
    assert_eq!(world.seats_taken(date).await, 2);
}

#[tokio::test]
async fn an_abandoned_form_is_forgotten() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.browser().fill_in(date, &[]).await;
    world.book(date, &[]).await;
    world.wait(TimeDelta::days(3)).await;
    service::jobs::tidy(&world.service).await.unwrap();
    assert_eq!(world.column("select state from bookings").await, ["confirmed"]);
}
