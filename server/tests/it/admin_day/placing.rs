use chrono::NaiveDate;
use reqwest::StatusCode;
use service::staff::Role;

use super::{day_path, walk_in, world_with_fleet};
use crate::support::{Browser, Page, World};

async fn place(staff: &Browser, date: NaiveDate, booking: i64, craft: &str) -> Page {
    let sheet = staff.get(&day_path(date, "")).await;
    sheet.submit(&format!("#party-{booking} .placement"), &[("craft", craft)]).await
}

async fn balloons(world: &World) -> Vec<String> {
    world
        .column("select name from placements join fleet on id = craft_id order by booking_id")
        .await
}

#[tokio::test]
async fn the_first_assignment_keeps_parties_whole_and_leaves_out_whoever_cannot_fit() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    walk_in(&world, date, "private", 2).await;
    walk_in(&world, date, "standard", 5).await;
    let left_out = walk_in(&world, date, "standard", 4).await;
    walk_in(&world, date, "standard", 3).await;

    let sheet = crew.get("/admin/day").await.submit("#unplaced form.action", &[]).await;
    assert_eq!(balloons(&world).await, ["Small", "Big", "Big"]);
    assert_eq!(sheet.texts(".seats"), ["8 of 8 seats", "2 of 4 seats"]);
    assert!(sheet.has(&format!("#unplaced #party-{left_out}")));
    assert_eq!(world.value("select count(*) from audit where action = 'party-placed'").await, "3");
}

#[tokio::test]
async fn a_change_that_would_overload_is_refused_with_its_cause() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    let first = walk_in(&world, date, "standard", 2).await;
    place(&crew, date, first, "2").await;
    let heavy = walk_in(&world, date, "standard", 2).await;
    world
        .sql(&format!("insert into passengers select {heavy}, n, '', '', null, '', 120 from generate_series(1, 2) n"))
        .await;

    for (party, cause) in [
        (walk_in(&world, date, "standard", 3).await, "Too many passengers for Small"),
        (heavy, "Too heavy for Small"),
        (walk_in(&world, date, "comfort", 1).await, "different flights"),
        (walk_in(&world, date, "private", 2).await, "its basket to itself"),
    ] {
        let refused = place(&crew, date, party, "2").await;
        assert_eq!(refused.assert_says(cause).status, StatusCode::UNPROCESSABLE_ENTITY);
    }
    assert_eq!(place(&crew, date, heavy, "3").await.status, StatusCode::NOT_FOUND);
    assert_eq!(balloons(&world).await, ["Small"]);
    place(&crew, date, first, "").await;
    assert!(balloons(&world).await.is_empty());
}

#[tokio::test]
async fn of_many_who_reach_for_the_last_seats_one_gets_them() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    let mut parties = Vec::new();
    for _ in 0..6 {
        parties.push(walk_in(&world, date, "standard", 3).await);
    }
    futures_util::future::join_all(parties.iter().map(|id| place(&crew, date, *id, "2"))).await;
    assert_eq!(balloons(&world).await, ["Small"]);
}

#[tokio::test]
async fn a_place_does_not_follow_a_booking_to_another_date() {
    let world = world_with_fleet().await;
    let (crew, date, later) =
        (world.staff(Role::Crew).await, world.day(9).await, world.day(10).await);
    world.set_tariff(date, 200, 28).await;
    world.set_tariff(later, 200, 28).await;
    let booked = world.book(date, &[]).await;
    let stale = place(&crew, date, booked.id, "1").await;

    let choice = world.browser().get(&format!("{}/move?date={later}", booked.page.path())).await;
    choice.submit("#confirm-move", &[]).await;
    assert!(crew.get(&day_path(later, "")).await.has(&format!("#unplaced #party-{}", booked.id)));
    stale
        .submit(".placement", &[("craft", "2")])
        .await
        .assert_says("no longer on this morning’s sheet");
    assert!(balloons(&world).await.is_empty());
}

#[tokio::test]
async fn an_overload_that_arises_later_is_shown() {
    let world = world_with_fleet().await;
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    let party = walk_in(&world, date, "standard", 4).await;
    assert!(!place(&office, date, party, "2").await.has(".overload"));

    for (change, words) in [
        (("max_load_kg", "339"), "Too heavy for Small"),
        (("out_of_service", "on"), "Small is out of service"),
    ] {
        office.get("/admin/day/fleet").await.submit("#balloon-2", &[change]).await;
        for page in ["", "/manifest"] {
            assert!(office.get(&day_path(date, page)).await.text(".overload").contains(words));
        }
    }
}

#[tokio::test]
async fn the_fleet_form_keeps_what_was_typed_and_says_what_is_wrong() {
    let world = world_with_fleet().await;
    let fleet = world.staff(Role::Office).await.get("/admin/day/fleet").await;
    let typed = [("name", "Big"), ("seats", "twenty"), ("max_load_kg", "1800")];
    let wrong = fleet.submit("#balloon-0", &typed).await;
    assert!(wrong.text("#balloon-0 .wrong").contains("whole number"));
    let taken = wrong.submit("#balloon-0", &[("seats", "20")]).await;
    taken.assert_says("already called Big").submit("#balloon-0", &[("name", "TC-BRK")]).await;
    assert_eq!(
        world.value("select (seats, max_load_kg) from fleet where name = 'TC-BRK'").await,
        "(20,1800)"
    );
    assert_eq!(
        world.column("select action from audit where action like 'balloon%'").await,
        ["balloon-saved"]
    );
}

#[tokio::test]
async fn the_sample_fleet_is_seeded_once() {
    let world = World::demo().await;
    service::day_sheet::seed_sample_fleet(&world.service).await.unwrap();
    world.sql("update fleet set name = 'Renamed' where name = 'Sample Van'").await;
    service::day_sheet::seed_sample_fleet(&world.service).await.unwrap();
    assert_eq!(world.value("select count(*) from fleet").await, "8");
}
