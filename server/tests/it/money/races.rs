use bank_simulators::Provider;
use futures_util::future::join_all;

use super::blockade::Blockade;
use super::shop::{BILLING, CONFIRMED, PAST_THE_HOLD, Shop, minutes};

/// Twenty buyers have all been told that the seat is free before any of them takes it. They use
/// two instances, since one has too few connections for so many to wait at once.
async fn seats_sold_when_twenty_race_for_one(shop: &Shop) -> usize {
    shop.set_tariff(shop.morning, 100, 1).await;
    let twin = shop.twin(&["--rate-limits=off"]).await;
    let browsers = [shop.browser(), twin.browser()];
    let forms = browsers.iter().cycle().take(20);
    let summaries =
        join_all(forms.map(|browser| browser.fill_in(shop.morning, &[("passengers", "1")]))).await;

    let blockade = Blockade::of(shop, &[shop.morning]).await;
    let presses = join_all(summaries.iter().map(|summary| summary.submit("#confirm", &BILLING)));
    for page in tokio::join!(presses, blockade.lift_for(20)).0 {
        if page.has("#approve") {
            shop.bank.approve(&shop.bank.session_of(&page.url));
        } else {
            page.assert_says("There are not enough seats left");
        }
    }
    shop.wait(minutes(2)).await;
    shop.column("select id from bookings where state = 'confirmed'").await.len()
}

#[tokio::test]
async fn twenty_buyers_race_for_the_last_seat_and_one_gets_it() {
    let shop = Shop::open(Provider::Stripe).await;
    assert_eq!(seats_sold_when_twenty_race_for_one(&shop).await, 1);
    assert_eq!(shop.bank.sessions().len(), 1);
}

#[tokio::test]
async fn the_same_race_oversells_without_the_constraint() {
    let shop = Shop::open(Provider::Stripe).await;
    shop.sql("alter table tariffs drop constraint seats_within_capacity").await;
    assert_eq!(seats_sold_when_twenty_race_for_one(&shop).await, 20);
}

#[tokio::test]
async fn of_two_late_payments_racing_for_the_last_seats_one_is_refunded() {
    let shop = Shop::open(Provider::Iyzico).await;
    let late = [shop.reserve(shop.morning, &[]).await, shop.reserve(shop.morning, &[]).await];
    shop.wait(PAST_THE_HOLD).await;
    shop.set_tariff(shop.morning, 100, 2).await;

    let blockade = Blockade::of(&shop, &[shop.morning]).await;
    tokio::join!(shop.pay(&late[0]), shop.pay(&late[1]), blockade.lift_for(2));
    shop.run_jobs().await;
    let states = shop.column("select state from bookings order by state").await;
    assert_eq!(states, ["confirmed", "cancelled"]);
    assert_eq!(shop.books(&late[0]).1 + shop.books(&late[1]).1, 200.0);
}

#[tokio::test]
async fn a_double_click_on_pay_opens_one_checkout() {
    let shop = Shop::open(Provider::Iyzico).await;
    let summary = shop.browser().fill_in(shop.morning, &[]).await;
    let blockade = Blockade::of(&shop, &[shop.morning]).await;
    let click = || shop.go_to_bank(&summary, "#confirm");
    tokio::join!(click(), click(), blockade.lift_for(2));
    assert_eq!((shop.bank.sessions().len(), shop.seats_taken(shop.morning).await), (1, 2));
}

#[tokio::test]
async fn two_guests_swap_dates_at_once() {
    let shop = Shop::open(Provider::Stripe).await;
    let dates = [shop.morning, shop.later(1)];
    let one = shop.move_page(&shop.buy(dates[0], &[]).await, dates[1]).await;
    let other = shop.move_page(&shop.buy(dates[1], &[("passengers", "3")]).await, dates[0]).await;

    let blockade = Blockade::of(&shop, &dates).await;
    let moves = join_all([&one, &other].map(|page| page.submit("#confirm-move", &[])));
    for page in tokio::join!(moves, blockade.lift_for(2)).0 {
        page.assert_says(CONFIRMED);
    }
    assert_eq!((shop.seats_taken(dates[0]).await, shop.seats_taken(dates[1]).await), (3, 2));
}

#[tokio::test]
async fn a_swap_with_a_morning_cancelled_a_moment_ago_does_not_deadlock() {
    let shop = Shop::open(Provider::Stripe).await;
    let (fine, stormy) = (shop.morning, shop.later(1));
    let arriving = shop.move_page(&shop.buy(fine, &[]).await, stormy).await;
    let leaving = shop.move_page(&shop.buy(stormy, &[]).await, fine).await;
    shop.cancel_morning(stormy).await;

    let blockade = Blockade::of(&shop, &[fine]).await;
    let second = async {
        blockade.until_waiting(1).await;
        tokio::join!(leaving.submit("#confirm-move", &[]), blockade.lift_for(2)).0
    };
    let (refused, moved) = tokio::join!(arriving.submit("#confirm-move", &[]), second);
    refused.assert_says("not on sale that morning");
    moved.assert_says(CONFIRMED);
}

#[tokio::test]
async fn a_move_and_a_hold_from_one_hotel_do_not_deadlock() {
    let shop = Shop::open_with(Provider::Stripe, &[]).await;
    let dearer = shop.later(1);
    shop.set_tariff(dearer, 130, 28).await;
    let moving = shop.move_page(&shop.buy(shop.morning, &[]).await, dearer).await;
    let summary = shop.browser().fill_in(dearer, &[]).await;

    let blockade = Blockade::of(&shop, &[dearer]).await;
    let second = async {
        blockade.until_waiting(1).await;
        tokio::join!(shop.go_to_bank(&summary, "#confirm"), blockade.lift_for(2))
    };
    tokio::join!(shop.go_to_bank(&moving, "#confirm-move"), second);
    assert_eq!(shop.seats_taken(dearer).await, 4);
}
