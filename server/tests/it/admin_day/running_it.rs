//! Pickups, manifests and attendance.

use domain::calendar::TimeOfDay;
use reqwest::StatusCode;
use service::staff::Role;

use super::{cancel, day_path, walk_in, world_with_fleet};

#[tokio::test]
async fn a_driver_sees_the_stops_in_order_with_links_and_the_cash_to_collect() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    let near = world.book(date, &[("pickup_hotel", "Sample Cave Hotel Göreme")]).await;
    world.book(date, &[("pickup_hotel", "Sample Cave Hotel Ürgüp")]).await;
    walk_in(&world, date, "comfort", 2).await;

    let list =
        crew.get(&day_path(date, "/pickups")).await.submit("#unplaced form.action", &[]).await;
    assert_eq!(list.texts("#run-3-1 h3"), ["Ürgüp", "Göreme", "Town unknown"]);
    assert_eq!(list.text(".cash"), "Cash to collect: €200");
    assert!(
        list.has("a[href='tel:+905551112233']") && list.has("a[href='https://wa.me/393331234567']")
    );

    let form = format!("#party-{} .retime", near.id);
    let wrong = list.submit(&form, &[("time", "25:00")]).await;
    assert!(wrong.text("details[open] .wrong").contains("a time like 05:30"));
    wrong.submit(&form, &[("time", "4.55")]).await.assert_says("04:55");
    let subjects = world.column("select subject from mail where kind = 'pickup'").await;
    assert!(subjects.len() == 1 && subjects[0].ends_with("is at 04:55"), "{subjects:?}");
}

#[tokio::test]
async fn crew_see_passports_only_on_the_manifest_and_no_price_or_way_to_cancel() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    let booked = world.book(date, &[]).await;
    let id = booked.id;
    world.sql(&format!("insert into passengers values ({id}, 1, 'Test Flyer', 'IT', '1990-05-04', 'YA7654321', 63)")).await;
    crew.get(&day_path(date, "")).await.submit("#unplaced form.action", &[]).await;

    let manifest = crew.get(&day_path(date, "/manifest")).await;
    assert_eq!(
        manifest.texts("tbody td")[..5],
        ["1. Test Flyer", "Italy", "1990-05-04", "YA7654321", "63"]
    );
    manifest.assert_says("148 kg, of at most 400 kg").assert_says("85 kg is assumed");
    let token = booked.page.path().rsplit('/').next().unwrap();
    for page in ["", "/pickups", "/manifest"] {
        let body = crew.get(&day_path(date, page)).await.body;
        for private in ["YA7654321", " kg"] {
            assert_eq!(body.contains(private), page == "/manifest", "{private} on {page}");
        }
        for forbidden in ["€", "/cancel", "/admin/bookings", token] {
            assert!(!body.contains(forbidden), "{forbidden} on {page}");
        }
    }
    let for_office = [
        day_path(date, "/cancel"),
        day_path(date, "/board"),
        "/admin/day/fleet".into(),
        "/admin/status".into(),
    ];
    for path in for_office {
        assert_eq!(crew.get(&path).await.status, StatusCode::FORBIDDEN);
        assert_eq!(crew.post(&path, &[("flight", "1")]).await.status, StatusCode::FORBIDDEN);
    }
    assert_eq!(crew.get("/admin/day/2027-02-30").await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn one_tap_asks_for_missing_details() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(5).await);
    let (id, unreachable) =
        (world.book(date, &[]).await.id, walk_in(&world, date, "standard", 1).await);
    let sheet =
        crew.get(&day_path(date, "")).await.submit(&format!("#missing-{id} form"), &[]).await;
    assert_eq!(world.mail_about(id).await, ["confirmed", "details"]);
    assert!(sheet.text(&format!("#missing-{id}")).contains("Last reminded"));
    assert!(sheet.text(&format!("#missing-{unreachable}")).contains("No email"));
}

#[tokio::test]
async fn a_flight_is_marked_as_flown_on_its_day_and_that_can_be_taken_back() {
    let world = world_with_fleet().await;
    let (crew, date) = (world.staff(Role::Crew).await, world.day(1).await);
    let mut ids = Vec::new();
    for flight in ["standard", "standard", "standard", "comfort"] {
        ids.push(walk_in(&world, date, flight, 2).await);
    }
    let early = crew.post(&day_path(date, "/flown"), &[("flight", "1"), ("flown", "on")]).await;
    early.assert_says("has not come yet");

    world.set_clock(date, TimeOfDay::at(5, 0)).await;
    let crew = world.staff(Role::Crew).await;
    let mut sheet = crew.get("/admin/day").await;
    for (id, state) in ids.iter().zip(["checked_in", "no_show"]) {
        sheet = sheet.submit(&format!("#party-{id} .attendance"), &[("attendance", state)]).await;
    }
    let attendance = || world.column("select attendance from bookings order by id");
    let flown = sheet.submit("#flight-standard form", &[]).await;
    sheet.submit("#flight-standard form", &[]).await;
    assert_eq!(attendance().await, ["flown", "no_show", "flown", "expected"]);
    assert_eq!(world.value("select count(*) from audit where action = 'flight-flown'").await, "1");
    world.browser().get("/en/flight-status").await.assert_says("We flew that morning");

    flown.submit("#flight-standard form", &[]).await;
    assert_eq!(attendance().await, ["checked_in", "no_show", "expected", "expected"]);
    assert_eq!(world.value("select count(outcome) from tariffs").await, "0");

    cancel(&world.staff(Role::Office).await, date).await;
    let late = sheet.submit("#flight-standard form", &[]).await;
    late.assert_says("has been cancelled").assert_says("Nobody is flying");
}
