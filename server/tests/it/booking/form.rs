use domain::calendar::TimeOfDay;

use crate::support::World;

#[tokio::test]
async fn the_page_is_complete_as_html() {
    let world = World::demo().await;
    let date = world.day(40).await;
    world.set_tariff(date, 249, 3).await;
    let page =
        world.browser().get(&format!("/en/book?date={date}&passengers=3&full_name=Nobody")).await;

    assert_eq!(page.text("#total"), "€747");
    assert!(page.text(".days label:has([checked])").ends_with("€2493 left"));
    assert_eq!(page.text(".chosen b"), date.format("%A, %-d %B %Y").to_string());
    assert!(!page.body.contains("Nobody"));
    assert!(!page.has("[autocomplete^=cc-]"));
}

#[tokio::test]
async fn a_basket_costs_the_same_for_any_party_and_is_sold_whole() {
    let world = World::demo().await;
    let date = world.day(40).await;
    world.sql(&format!("update tariffs set price = 145000 where date = '{date}'")).await;
    assert_eq!(
        world.book(date, &[("flight", "private"), ("passengers", "3")]).await.page.text("#total"),
        "€1,450"
    );
    assert_eq!(world.seats_taken(date).await, 8);
    world.browser().fill_in(date, &[("flight", "private")]).await.assert_says("not enough seats");
}

#[tokio::test]
async fn the_from_price_is_the_lowest_that_can_be_booked() {
    let world = World::demo().await;
    let from_price =
        async || world.browser().get("/en").await.text("[data-flight=standard] .price b");
    assert_eq!(from_price().await, "from €119");
    world.set_tariff(world.day(200).await, 99, 5).await;
    world.set_tariff(world.day(201).await, 50, 0).await;
    world.set_tariff(world.day(0).await, 40, 5).await;
    assert_eq!(from_price().await, "from €99");
}

#[tokio::test]
async fn a_form_with_problems_comes_back_whole_and_as_text() {
    let world = World::demo().await;
    let markup = "</textarea><script>alert(1)</script>";
    let changes = [
        ("email", "nowhere"),
        ("full_name", "\"><img src=x>"),
        ("country", "IT"),
        ("special_requests", markup),
    ];
    let page = world.browser().fill_in(world.day(9).await, &changes).await;

    assert_eq!(page.status, 422);
    assert_eq!(page.attribute("[autofocus]", "name"), "email");
    assert_eq!(page.attribute("#full_name", "value"), "\"><img src=x>");
    assert_eq!(page.text("#special_requests"), markup);
    assert_eq!(page.text("#country [selected]"), "Italy");
    assert!(!page.has("main script, main img"));
    page.submit("#booking", &[("email", "guest@example.com")])
        .await
        .assert_says(markup)
        .assert_says("Check and pay");
}

#[tokio::test]
async fn a_card_number_is_refused_and_never_sent_back_or_kept() {
    let world = World::demo().await;
    let page = world
        .browser()
        .fill_in(world.day(9).await, &[("special_requests", "vegan, card 4111-1111-1111-1111")])
        .await;
    page.assert_says("leave card numbers out");
    assert_eq!(page.text("#special_requests"), "vegan, card");
    assert_eq!(world.value("select count(*) from bookings").await, "0");
}

#[tokio::test]
async fn details_are_stored_as_the_crew_needs_them() {
    let world = World::demo().await;
    let changes = [
        ("full_name", " 김민준 "),
        ("phone", "0555 123 45 67"),
        ("country", "Turchia"),
        ("pickup_hotel", "I don't know yet"),
    ];
    world.book(world.day(9).await, &changes).await;
    assert_eq!(
        world
            .value("select concat_ws('|', full_name, phone, country, pickup_hotel) from bookings")
            .await,
        "김민준|+905551234567|TR|"
    );
}

#[tokio::test]
async fn sales_close_the_evening_before() {
    let world = World::demo().await;
    let (today, tomorrow) = (world.day(0).await, world.day(1).await);
    world.set_clock(today, TimeOfDay::at(19, 58)).await;
    let summary = world.browser().fill_in(tomorrow, &[]).await;
    assert!(summary.has("#pay"));

    world.set_clock(today, TimeOfDay::at(20, 0)).await;
    summary.submit("#confirm", &[]).await.assert_says("Sales for that morning have closed");
    world.browser().fill_in(tomorrow, &[]).await.assert_says("Sales for that morning have closed");
    assert_eq!(world.seats_taken(tomorrow).await, 0);
}
