//! The morning, as staff run it.

mod cancelling;
mod crash;
mod flags;
mod mailbox;
mod placing;
mod running_it;

use chrono::NaiveDate;
use domain::booking::Guest;
use domain::money::Amount;
use locale::Lang;
use service::bookings::Party;
use service::bookings::desk::{self, Sale, Tender};
use service::{Actor, token};

use crate::support::{Browser, Page, World};

fn day_path(date: NaiveDate, page: &str) -> String {
    format!("/admin/day/{date}{page}")
}

/// The sample operator with two balloons and a van: Big is 1, Small is 2 and Van is 3.
async fn world_with_fleet() -> World {
    let world = World::demo().await;
    world
        .sql(
            "truncate fleet restart identity cascade;
             insert into fleet (kind, name, seats, max_load_kg)
             values ('balloon', 'Big', 8, 700), ('balloon', 'Small', 4, 400), ('vehicle', 'Van', 12, null)",
        )
        .await;
    world
}

/// Sold at the desk for 300 with 100 down in cash, to a guest with a phone and no email.
async fn walk_in(world: &World, date: NaiveDate, flight: &str, passengers: i32) -> i64 {
    let flight_id = world.service.site().await.unwrap().catalog.flight_by_code(flight).unwrap().id;
    let guest =
        Guest { full_name: "Walk In".into(), phone: "+905551112233".into(), ..Guest::default() };
    let sale = Sale {
        token: token::unguessable(),
        party: Party { flight_id, date, passengers, guest, lang: Lang::english() },
        agency: String::new(),
        agreed_total: Some(Amount::whole(300)),
        deposit: Some((Tender::Cash, Amount::whole(100))),
        send_payment_link: false,
    };
    desk::sell(&world.service, Actor::CommandLine, sale).await.unwrap()
}

/// The last page before the morning is cancelled, with the flights that were offered.
async fn review(office: &Browser, date: NaiveDate) -> Page {
    office.get(&day_path(date, "/cancel")).await.submit("#choose", &[]).await
}

async fn cancel(office: &Browser, date: NaiveDate) -> Page {
    let board = review(office, date).await.submit("#cancel-morning", &[]).await;
    assert_eq!(board.path(), day_path(date, "/board"));
    board
}

/// Who needs staff, who is silent, who has rebooked and who has a refund.
fn counts(board: &Page) -> Vec<usize> {
    board.texts(".day-counts dd").iter().map(|count| count.parse().unwrap()).collect()
}
