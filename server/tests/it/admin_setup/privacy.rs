use chrono::TimeDelta;
use reqwest::StatusCode;
use service::staff::Role;
use service::{Actor, jobs, mornings};

use super::assert_refused;
use crate::support::{Booked, Browser, PASSWORD, Page, World};

const GUEST: [(&str, &str); 5] = [
    ("full_name", "Şule Quillfeather"),
    ("email", "Wrenhollow@example.com"),
    ("phone", "+90 555 987 65 43"),
    ("pickup_hotel", "Marrowgate Inn"),
    ("special_requests", "A zimmerframe"),
];
const TRACES: [&str; 8] = [
    "quillfeather",
    "wrenhollow",
    "9876543",
    "marrowgate",
    "zimmerframe",
    "larkspur",
    "xk7712345",
    "1961-04-17",
];
const ERASE: [(&str, &str); 2] = [("intent", "erase"), ("understood", "on")];

/// With passenger details, and a change of hotel in its history.
async fn book_in_full(world: &World, days_ahead: u64) -> Booked {
    let booked = world.book(world.day(days_ahead).await, &GUEST).await;
    booked.page.submit("#hotel", &[("pickup_hotel", "Larkspur House")]).await;
    let passenger = [
        ("full_name-1", "Şule Quillfeather"),
        ("passport-1", "XK7712345"),
        ("born_on-1", "1961-04-17"),
    ];
    booked
        .page
        .click("#passengers")
        .await
        .submit("#manifest", &passenger)
        .await
        .assert_says("Saved");
    booked
}

async fn find(owner: &Browser, who: &str) -> Page {
    owner.get("/admin/settings/guests").await.submit("#find", &[("who", who)]).await
}

/// Each of `traces` that is anywhere in the database, with its table.
async fn traces_left(world: &World, traces: &[&str]) -> Vec<String> {
    let mut left = Vec::new();
    for table in
        world.column("select tablename from pg_tables where schemaname = current_schema").await
    {
        let rows = world
            .column(&format!("select to_jsonb(t) from {table} t"))
            .await
            .concat()
            .to_lowercase();
        left.extend(
            traces
                .iter()
                .filter(|trace| rows.contains(&trace.to_lowercase()))
                .map(|trace| format!("{trace} in {table}")),
        );
    }
    left
}

#[tokio::test]
async fn a_guest_is_found_however_they_name_themselves_and_nobody_else_is() {
    let world = World::demo().await;
    let (day, owner) = (world.day(10).await, world.staff(Role::Owner).await);
    world.book(day, &GUEST).await;
    world
        .book(world.day(11).await, &[("full_name", "SULE QUILLFEATHER"), GUEST[1], GUEST[2]])
        .await;
    world.book(world.day(12).await, &[("phone", "+90 532 987 65 43")]).await;
    let references = world
        .column(
            "select reference from bookings where email <> 'guest@example.com' order by id desc",
        )
        .await;

    for who in [
        " wrenhollow@EXAMPLE.com",
        "0555 987 65 43",
        "0090 555 9876543",
        "+90 (0)555 987 65 43",
        &references[0].to_lowercase(),
    ] {
        assert_eq!(find(&owner, who).await.texts("#guest td label"), references, "{who}");
    }
    for nobody in ["%", "example.com", "543"] {
        assert_refused(&find(&owner, nobody).await, "No booking has");
    }
}

#[tokio::test]
async fn an_export_has_all_of_one_guests_data_and_not_their_link() {
    let world = World::demo().await;
    let booked = book_in_full(&world, 10).await;
    world.book(world.day(11).await, &[]).await;
    let file = find(&world.staff(Role::Owner).await, GUEST[1].1)
        .await
        .submit("#guest", &[("intent", "export")])
        .await;

    assert!(file.header("content-disposition").starts_with("attachment"));
    assert_eq!(TRACES.map(|trace| file.body.to_lowercase().contains(trace)), [true; 8]);
    assert_eq!(file.json()["bookings"][0]["payments"][0]["state"], "paid");
    let token = booked.page.path().rsplit('/').next().unwrap();
    assert!(!file.body.contains(token) && !file.body.contains("guest@example.com"));
    assert_eq!(
        world.column("select booking_id from audit where action = 'guest-exported'").await,
        [booked.id.to_string()]
    );
}

#[tokio::test]
async fn erasure_leaves_no_trace_in_any_table_and_the_accounts_as_they_were() {
    let world = World::demo().await;
    let (flown, cancelled) = (book_in_full(&world, 2).await, book_in_full(&world, 20).await);
    cancelled.page.click("#cancel").await.submit("#cancellation", &[]).await;
    world.browser().fill_in(world.day(9).await, &GUEST).await;
    let other = world.book(world.day(10).await, &[]).await;
    world.wait(TimeDelta::days(3)).await;
    let token = flown.page.path().rsplit('/').next().unwrap();
    let traces = [&TRACES[..], &[token]].concat();
    let accounts = "select (b.reference, b.date, b.total, b.state, p.amount, p.paid_at, r.amount) from bookings b
                    left join payments p on p.booking_id = b.id left join refunds r on r.payment_id = p.id order by b.id";
    let (before, left) =
        (world.column(accounts).await, traces_left(&world, &traces).await.concat());
    assert!(traces.iter().all(|trace| left.contains(trace)), "{left}");

    let found = find(&world.staff(Role::Owner).await, GUEST[1].1).await;
    found.submit("#guest", &ERASE).await.assert_says("has been erased");

    assert_eq!(traces_left(&world, &traces).await, [""; 0]);
    assert_eq!(world.column(accounts).await, before);
    assert_eq!(world.column("select booking_id from payments where client is not null or checkout_url is not null").await, [other.id.to_string()]);
    assert_eq!(
        world
            .value("select count(after -> 'amount') from audit where action = 'payment-received'")
            .await,
        "3"
    );
    assert_eq!(world.browser().get(flown.page.path()).await.status, StatusCode::NOT_FOUND);
    world.browser().get(other.page.path()).await.assert_says("Test Guest");
}

#[tokio::test]
async fn erasure_waits_for_the_bank_the_flight_the_guests_answer_and_the_refund() {
    let world = World::demo().await;
    let (day, owner) = (world.day(10).await, world.staff(Role::Owner).await);
    let refused_as = async |obstacle: &str| {
        let page = find(&owner, GUEST[1].1).await.submit("#guest", &ERASE).await;
        assert_refused(&page, "Nothing was erased");
        assert_eq!(page.text("#guest .badge"), obstacle);
    };
    let bank = world.hold(day, &GUEST).await;
    refused_as("Payment not settled").await;
    let trip = bank.submit("#bank", &[("decision", "approve")]).await;
    refused_as("Still to fly").await;
    let flight = world.value("select flight_id from bookings").await.parse().unwrap();
    mornings::cancel(&world.service, Actor::System, day, &[flight]).await.unwrap();
    world.run_jobs().await;
    refused_as("Choosing a date or a refund").await;
    trip.click("#cancel").await.submit("#cancellation", &[]).await;
    refused_as("Refund outstanding").await;
    world.run_jobs().await;
    find(&owner, GUEST[1].1).await.submit("#guest", &ERASE).await.assert_says("has been erased");
}

#[tokio::test]
async fn erasure_needs_the_password_and_a_tick_and_spares_an_unticked_booking() {
    let world = World::demo().await;
    let (day, owner) = (world.day(10).await, world.staff(Role::Owner).await);
    world.browser().fill_in(day, &GUEST).await;
    let companion =
        world.browser().fill_in(day, &[("full_name", "Test Companion"), GUEST[2]]).await;
    let untick = format!("booking_{}", world.booking_id(&companion).await);
    world.wait(TimeDelta::minutes(11)).await;

    let found = find(&owner, GUEST[2].1).await;
    assert_refused(&found.submit("#guest", &[("intent", "export")]).await, "enter your password");
    assert_refused(
        &found.submit("#guest", &[ERASE[0], ERASE[1], ("password", "a guess")]).await,
        "not your password",
    );
    assert_refused(
        &found.submit("#guest", &[ERASE[0], ("password", PASSWORD)]).await,
        "tick this to erase",
    );
    found.submit("#guest", &[ERASE[0], ERASE[1], ("password", PASSWORD), (&untick, "")]).await;
    assert_eq!(
        world.column("select full_name from bookings order by id").await,
        ["", "Test Companion"]
    );
}

#[tokio::test]
async fn passenger_details_go_on_the_set_day_after_the_flight_unless_the_guest_may_yet_fly() {
    let world = World::demo().await;
    let ids = [book_in_full(&world, 2).await.id, book_in_full(&world, 3).await.id]
        .map(|id| id.to_string());
    let held_after = async |days| {
        world.service.clock.advance(TimeDelta::days(days));
        jobs::tidy(&world.service).await.unwrap();
        world.column("select distinct booking_id from passengers order by 1").await
    };
    assert_eq!(held_after(31).await, ids);
    assert_eq!(held_after(1).await, ids[1..]);
    world.sql(&format!("update bookings set state = 'grounded' where id = {}", ids[1])).await;
    assert_eq!(held_after(1).await, ids[1..]);
    assert_eq!(world.value("select count(*) from bookings where full_name <> ''").await, "2");
}
