use chrono::TimeDelta;
use locale::Lang;
use reqwest::StatusCode;
use service::staff::Role;

use super::{cancel, counts, day_path, review, walk_in};
use crate::support::{PASSWORD, World};

#[tokio::test]
async fn staff_see_what_is_affected_and_give_their_password_before_anything_happens() {
    let world = World::demo().await;
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    world.set_tariff(date, 200, 28).await;
    world.book(date, &[]).await;
    walk_in(&world, date, "standard", 3).await;
    let spared = walk_in(&world, date, "comfort", 1).await;
    world.hold(date, &[]).await;
    world
        .sql("update staff_sessions set password_given_at = password_given_at - interval '2 hours'")
        .await;

    let choice = office.get(&day_path(date, "/cancel")).await;
    choice.submit("#choose", &[("flight", "")]).await.assert_says("Choose at least one flight");
    let shown = choice.submit("#choose", &[("flight", "1")]).await;
    assert_eq!(
        shown.texts("#cancel-morning dd"),
        ["Standard", "2", "5", "€400", "€100", "1", "1", "1"]
    );
    let refused = shown.submit("#cancel-morning", &[("password", "not my password")]).await;
    assert_eq!(refused.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert_eq!(world.value("select count(outcome) from tariffs").await, "0");

    let board = refused.submit("#cancel-morning", &[("password", PASSWORD)]).await;
    board.assert_says("still to be written to: 2");
    world.run_jobs().await;
    assert_eq!(
        world.column("select id from bookings where state = 'confirmed'").await,
        [spared.to_string()]
    );
}

#[tokio::test]
async fn a_second_click_tells_nobody_twice() {
    let world = World::demo().await;
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    let id = world.book(date, &[]).await.id;
    let shown = review(&office, date).await;
    tokio::join!(shown.submit("#cancel-morning", &[]), shown.submit("#cancel-morning", &[]));
    world.run_jobs().await;
    let board = shown.submit("#cancel-morning", &[]).await;
    world.run_jobs().await;
    assert_eq!(counts(board.assert_says("Email sent")), [0, 1, 0, 0]);
    assert_eq!(world.mail_about(id).await, ["confirmed", "grounded"]);
    assert_eq!(
        world.value("select count(*) from audit where action = 'morning-cancelled'").await,
        "1"
    );
}

#[tokio::test]
async fn a_guest_who_was_at_the_bank_gets_no_seat_and_their_money_back() {
    let world = World::demo().await;
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    let (quick, slow) = (world.hold(date, &[]).await, world.hold(date, &[]).await);
    cancel(&office, date).await;
    quick.submit("#bank", &[("decision", "approve")]).await;
    world.run_jobs().await;
    slow.submit("#bank", &[("decision", "approve")]).await;
    world.wait(TimeDelta::hours(1)).await;

    assert_eq!(world.seats_taken(date).await, 0);
    assert_eq!(world.value("select count(*) from bookings where state = 'confirmed'").await, "0");
    let taken =
        world.value("select sum(amount) from practice_checkouts where state = 'approved'").await;
    assert_ne!(taken, "");
    assert_eq!(world.value("select sum(amount) from practice_refunds").await, taken);
}

#[tokio::test]
async fn a_cash_guest_without_email_is_called_and_then_refunded_by_hand() {
    let world = World::demo().await;
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    let id = walk_in(&world, date, "standard", 2).await;
    cancel(&office, date).await;
    world.run_jobs().await;

    let board = office.get(&day_path(date, "/board")).await;
    assert_eq!(counts(board.assert_says("No email: call them")), [1, 1, 0, 0]);
    assert!(board.has(&format!("a[href='/admin/bookings/{id}/move']")));
    let board = board.submit(&format!("#guest-{id} form"), &[]).await;
    assert_eq!(counts(board.assert_says("Told by staff")), [0, 1, 0, 0]);

    world.wait(TimeDelta::hours(49)).await;
    let board = world.staff(Role::Office).await.get(&day_path(date, "/board")).await;
    assert_eq!(counts(board.assert_says("Pay €100 back by hand")), [1, 0, 0, 1]);
}

#[tokio::test]
async fn a_guest_cancelled_three_mornings_running_is_on_each_board_and_refunded_once() {
    let world = World::demo().await;
    let dates = [world.day(5).await, world.day(6).await, world.day(7).await];
    for (date, price) in dates.into_iter().zip([200, 250, 150]) {
        world.set_tariff(date, price, 28).await;
    }
    let booked = world.book(dates[0], &[]).await;
    for (index, date) in dates.into_iter().enumerate() {
        cancel(&world.staff(Role::Office).await, date).await;
        world.run_jobs().await;
        if let Some(next) = dates.get(index + 1) {
            let choice =
                world.browser().get(&format!("{}/move?date={next}", booked.page.path())).await;
            choice.submit("#confirm-move", &[]).await.assert_says("Your flight is confirmed");
        }
        world.wait(TimeDelta::hours(24)).await;
    }
    // The first two deadlines have passed by now, and the third has not.
    assert_eq!(world.value("select state from bookings").await, "grounded");
    world.wait(TimeDelta::hours(25)).await;

    world.sql("update mail set sent_at = null, last_error = 'refused' where id = (select min(id) from mail where kind = 'grounded')").await;
    let office = world.staff(Role::Office).await;
    let rebooked = |date| format!("Rebooked: {}", Lang::english().date(date));
    let expected = [
        (rebooked(dates[1]), "Email not delivered"),
        (rebooked(dates[2]), "Email sent"),
        ("Refunded €400".into(), "Email sent"),
    ];
    for (date, (fate, told)) in dates.into_iter().zip(expected) {
        office.get(&day_path(date, "/board")).await.assert_says(&fate).assert_says(told);
    }
    assert_eq!(world.column("select amount from practice_refunds").await, ["40000"]);
    assert_eq!(world.value("select count(*) from mail where kind = 'grounded'").await, "3");
}
