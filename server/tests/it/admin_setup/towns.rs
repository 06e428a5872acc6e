use chrono::TimeDelta;
use serde_json::json;
use service::staff::Role;

use super::{assert_refused, assert_saved, audited};
use crate::support::{Page, World};

const HOTELS: &str = "select hotels.name from hotels join towns on towns.id = town_id where towns.name = 'Nar' order by hotels.id";

/// The page of a new town with these hotels.
async fn add_town(world: &World, hotels: &str) -> Page {
    let office = world.staff(Role::Office).await;
    let town = [("name", "Nar"), ("lead_minutes", "100"), ("hotels", hotels)];
    assert_saved(&office.get("/admin/flights/towns/new").await.submit("#town", &town).await);
    office
        .get(&format!("/admin/flights/towns/{}", world.value("select max(id) from towns").await))
        .await
}

#[tokio::test]
async fn a_pasted_list_is_tidied_and_its_twins_are_merged() {
    let world = World::demo().await;
    let town = add_town(
        &world,
        "\u{feff}Işık  Konağı\t\r\n\r\n• ISIK KONAGI\r\n- Kaya\u{a0}Evi \r\nışık konağı",
    )
    .await;
    assert_eq!(world.column(HOTELS).await, ["Işık Konağı", "Kaya Evi"]);

    assert_saved(&town.submit("#town", &[("hotels", "Kaya Evi\nTaş Ev")]).await);
    assert_eq!(world.column(HOTELS).await, ["Kaya Evi", "Taş Ev"]);
    assert_eq!(
        audited(&world, "hotels-changed").await,
        json!([{"hotels": "Işık Konağı"}, {"town": "Nar", "hotels": "Taş Ev"}])
    );
    assert!(world.browser().get("/en/book").await.body.contains("Taş Ev"));
}

#[tokio::test]
async fn what_would_be_ambiguous_or_lose_a_colleagues_work_is_refused() {
    let world = World::demo().await;
    let town = add_town(&world, "Kaya Evi").await;
    let endless: String = (0..501).map(|number| format!("Hotel {number}\n")).collect();
    for (change, words) in [
        (("name", "URGUP"), "Ürgüp is already on the list"),
        (("hotels", "sample cave hotel goreme"), "already listed in Göreme"),
        (("hotels", "Kaya Evi\nTaş Ev\tNar"), "Line 2"),
        (("hotels", &endless), "at most 500"),
    ] {
        assert_refused(&town.submit("#town", &[change]).await, words);
    }
    assert_saved(&town.submit("#town", &[("hotels", "Taş Ev")]).await);
    assert_refused(&town.submit("#town", &[("lead_minutes", "90")]).await, "Somebody changed");
    assert_eq!(world.column(HOTELS).await, ["Taş Ev"]);
}

#[tokio::test]
async fn a_town_is_deleted_only_when_it_has_no_hotels_and_nobody_to_pick_up() {
    let world = World::demo().await;
    let town = add_town(&world, "Kaya Evi").await;
    world.book(world.day(2).await, &[("pickup_hotel", "Kaya Evi")]).await;
    let delete = "form[action$='/delete']";
    assert_refused(&town.submit(delete, &[]).await, "still has hotels");
    assert_saved(&town.submit("#town", &[("hotels", "")]).await);
    assert_refused(&town.submit(delete, &[]).await, "still to be picked up");

    world.wait(TimeDelta::days(3)).await;
    assert_saved(&world.staff(Role::Office).await.get(town.path()).await.submit(delete, &[]).await);
    assert_eq!(world.value("select count(*) from towns where name = 'Nar'").await, "0");
}
