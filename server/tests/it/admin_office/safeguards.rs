use chrono::TimeDelta;
use service::{Actor, mornings};

use super::Office;
use crate::support::PASSWORD;

#[tokio::test]
async fn a_free_rebooking_keeps_the_fare_and_follows_the_party() {
    let office = Office::open().await;
    let (world, page) = (&office.world, office.paid_online().await);
    let dearer = world.day(31).await;
    world.set_tariff(dearer, 300, 28).await;
    mornings::cancel(&world.service, Actor::System, office.date, &[1]).await.unwrap();
    world.run_jobs().await;

    let choice = office.browser.get(&format!("{}/move", page.path())).await;
    choice
        .submit("#choice", &[("date", &dearer.to_string()), ("passengers", "1")])
        .await
        .submit("#change", &[])
        .await;
    assert_eq!(
        world.value("select concat_ws(' ', state, total, tariff_total) from bookings").await,
        "confirmed 20000 20000"
    );
    assert_eq!(world.column("select amount from refunds").await, ["20000"]);
}

#[tokio::test]
async fn a_desk_form_used_again_for_another_guest_loses_no_sale() {
    let office = Office::open().await;
    let form = office.browser.get(&format!("/admin/bookings/new?date={}", office.date)).await;
    form.submit("#sale", &[("full_name", "First Guest")]).await;
    let again = form.submit("#sale", &[("full_name", "Second Guest")]).await;
    again.assert_says("has already made booking").submit("#sale", &[]).await;
    assert_eq!(
        office.world.column("select full_name from bookings order by id").await,
        ["First Guest", "Second Guest"]
    );
}

#[tokio::test]
async fn correcting_an_address_shuts_out_whoever_got_the_first_mail() {
    let office = Office::open().await;
    let (world, page) = (&office.world, office.paid_online().await);
    let old_link = page.text("#guest-link");
    let form = office.browser.get(&format!("{}/edit", page.path())).await;
    let new_link =
        form.submit("#change", &[("email", "right@example.com")]).await.text("#guest-link");

    assert_eq!(world.browser().get(&old_link).await.status, 404);
    assert_eq!(world.browser().get(&new_link).await.status, 200);
    let waiting = format!("select recipient from mail where strpos(text, '{new_link}') > 0");
    assert_eq!(world.column(&waiting).await, ["right@example.com"; 2]);
}

#[tokio::test]
async fn the_guests_link_is_guarded_as_money_is() {
    let office = Office::open().await;
    let path = office.paid_online().await.path().to_owned();
    office.world.service.clock.advance(TimeDelta::hours(1));
    let page = office.browser.get(&path).await;
    assert!(!page.body.contains(&office.world.value("select token from bookings").await));
    assert!(!page.submit("#show-link", &[("password", "wrong")]).await.has("#guest-link"));
    assert!(page.submit("#show-link", &[("password", PASSWORD)]).await.has("#guest-link"));
}

#[tokio::test]
async fn respelling_a_hotel_keeps_its_pickup_and_naming_an_agency_sets_the_channel() {
    let office = Office::open().await;
    let path = format!("{}/edit", office.sell(&[("pickup_hotel", "Tset Guesthouse")]).await.path());
    office.world.sql("update bookings set town_id = 1, pickup_time = '04:10'").await;
    office
        .browser
        .get(&path)
        .await
        .submit("#change", &[("pickup_hotel", "Test Guesthouse"), ("agency", "Test Tours")])
        .await;
    let booking = office
        .world
        .value("select concat_ws(' ', town_id, pickup_time, channel) from bookings")
        .await;
    assert_eq!(booking, "1 04:10:00 agency");
}
