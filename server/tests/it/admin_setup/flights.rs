use serde_json::json;
use service::staff::Role;

use super::{assert_refused, assert_saved, audited};
use crate::support::{Browser, Page, World};

async fn open(office: &Browser, world: &World, code: &str) -> Page {
    let id = world.value(&format!("select id from flights where code = '{code}'")).await;
    office.get(&format!("/admin/flights/{id}")).await
}

#[tokio::test]
async fn a_new_flight_takes_its_code_from_its_name_and_reaches_guests_in_their_language() {
    let world = World::demo().await;
    let form = world.staff(Role::Office).await.get("/admin/flights/new").await;
    let flight = [("name_en", "Gün Doğumu <Deluxe>"), ("name_it", "Alba di lusso"), ("wave", "2")];
    assert_saved(&form.submit("#flight", &flight).await);

    assert_eq!(
        world.value("select code || wave from flights order by position desc").await,
        "gun-dogumu-deluxe2"
    );
    world.browser().get("/it").await.assert_says("Alba di lusso");
    world.browser().get("/tr").await.assert_says("Gün Doğumu <Deluxe>");
    assert_eq!(audited(&world, "flight-added").await[1]["name.it"], "Alba di lusso");
    assert_refused(&form.submit("#flight", &flight).await, "Another flight has the code");
}

#[tokio::test]
async fn a_wrong_flight_is_shown_again_as_typed() {
    let world = World::demo().await;
    let form = world.staff(Role::Office).await.get("/admin/flights/new").await;
    for (change, words) in [
        (("name_en", " "), "Please fill this in"),
        (("code", "1st"), "starts with a letter"),
        (("name_en", "2 hours"), "Code"),
        (("min_party", "13"), "from 13 to 100"),
        (("duration_minutes", "1,5"), "whole number"),
        (("sector", "D"), "could not read"),
    ] {
        let page = form
            .submit("#flight", &[("name_en", "Classic"), ("description_en", "Kept"), change])
            .await;
        assert_refused(&page, words);
        assert_eq!(page.text("#description_en"), "Kept");
    }
    assert_eq!(world.value("select count(*) from flights").await, "3");
}

#[tokio::test]
async fn a_sold_flight_keeps_its_code_its_pricing_and_its_guests_pickup_times() {
    let world = World::demo().await;
    let booked = world.book(world.day(10).await, &[]).await;
    let form = open(&world.staff(Role::Office).await, &world, "standard").await;
    for change in [("code", "classic"), ("pricing", "per_basket")] {
        assert_refused(
            &form.submit("#flight", &[change, ("delete_prices", "on")]).await,
            "has been sold",
        );
    }

    assert_saved(&form.submit("#flight", &[("wave", "2")]).await);
    assert_eq!(
        audited(&world, "flight-edited").await,
        json!([{"wave": 1}, {"wave": 2, "flight": "standard"}])
    );
    assert_eq!(
        world.browser().get(booked.page.path()).await.text("#pickup"),
        booked.page.text("#pickup")
    );
}

#[tokio::test]
async fn a_price_per_person_never_becomes_the_price_of_a_basket() {
    let world = World::demo().await;
    let (today, office) = (world.day(0).await, world.staff(Role::Office).await);
    let priced = format!(
        "select distinct code from tariffs join flights on id = flight_id where date >= '{today}' order by 1"
    );
    let form = open(&office, &world, "comfort").await;
    assert!(!form.has("#delete_prices"));

    let warned = form.submit("#flight", &[("pricing", "per_basket")]).await;
    assert_refused(&warned, "what existing prices mean");
    assert!(warned.has("#delete_prices:not([checked])"));
    assert_eq!(world.column(&priced).await, ["comfort", "private", "standard"]);

    assert_saved(&warned.submit("#flight", &[("delete_prices", "on")]).await);
    assert_eq!(world.column(&priced).await, ["private", "standard"]);
    assert_eq!(audited(&world, "future-prices-deleted").await[0]["flight"], "comfort");
}

#[tokio::test]
async fn guests_see_flights_in_the_offices_order_without_the_retired() {
    let world = World::demo().await;
    let list = world.staff(Role::Office).await.get("/admin/flights").await;
    let on_sale = async || world.browser().get("/en").await.texts(".offers h3");

    let list = list.submit("tr:last-child form[action$='/up']", &[]).await;
    assert_eq!(on_sale().await, ["Standard", "Private", "Comfort"]);
    let list = list.submit("form[action$='/retire']", &[]).await;
    assert_eq!(on_sale().await, ["Private", "Comfort"]);
    list.submit("form[action$='/restore']", &[]).await;
    assert_eq!(on_sale().await, ["Standard", "Private", "Comfort"]);
}
