//! A full morning is cancelled on the real binary, which is killed twice on the way.

use std::collections::HashSet;
use std::net::Ipv4Addr;
use std::time::Duration;

use bank_simulators::{IYZICO_API_KEY, IYZICO_SECRET_KEY, Simulator};
use banks::Billing;
use chrono::{NaiveDate, Utc};
use domain::booking::Guest;
use domain::money::Amount;
use futures_util::{StreamExt, stream};
use locale::Lang;
use service::bookings::{self, Party, checkout};
use service::payments::{self, Payer};
use service::staff::Role;

use super::mailbox::Mailbox;
use super::{counts, day_path, review};
use crate::support::{Running, World};

const GUESTS: usize = 300;
const PRICE: i64 = 200;

#[tokio::test(flavor = "multi_thread")]
async fn three_hundred_guests_are_told_once_and_refunded_once_through_kills_and_a_failing_refund() {
    let (bank, mailbox) = (Simulator::iyzico().await, Mailbox::open().await);
    let bank_flags = [
        "--payment-provider=iyzico".into(),
        format!("--payment-api-url={}", bank.url()),
        format!("--iyzico-api-key={IYZICO_API_KEY}"),
        format!("--iyzico-secret-key={IYZICO_SECRET_KEY}"),
        "--rate-limits=off".into(),
    ];
    let bank_flags = bank_flags.each_ref().map(String::as_str);
    let world = World::serve(&bank_flags).await.with_samples().await;
    world.service.clock.advance(Utc::now() - world.service.clock.now());
    let (office, date) = (world.staff(Role::Office).await, world.day(5).await);
    fill_the_morning(&world, &bank, date).await;
    for (page, row) in
        [("", "#unplaced li"), ("/pickups", "#unplaced li"), ("/manifest", "tbody tr")]
    {
        assert_eq!(office.get(&day_path(date, page)).await.texts(row).len(), GUESTS);
    }
    let unlucky = bank.sessions().swap_remove(GUESTS / 2);
    bank.refuse_refunds(&unlucky.id, true);
    let own_flags = [
        "serve",
        "--database-url",
        &world.database.url,
        "--smtp-url",
        &mailbox.url,
        "--mail-from=office@example.com",
    ];
    let command = [&own_flags[..], &bank_flags].concat();

    // One booking is kept locked, so that the first kill comes with guests still to be told.
    let mut obstacle = world.db().begin().await.unwrap();
    sqlx::query("select from bookings where id = 200 for no key update")
        .execute(&mut *obstacle)
        .await
        .unwrap();
    let running = Running::start(&command).await;
    review(&office, date).await.submit("#cancel-morning", &[]).await;
    until(&world, "count(*) >= 100 from groundings").await;
    kill(running, &world).await;
    obstacle.rollback().await.unwrap();
    let running = Running::start(&command).await;
    until(&world, &format!("count(*) = {GUESTS} from mail where sent_at is not null")).await;
    for guest in 0..GUESTS {
        assert_eq!(mailbox.count_for(&address(guest)), 1, "mails to guest {guest}");
    }

    // Nobody answers. One refund goes through unheard, so the second kill leaves it in doubt.
    bank.drop_next_refund_answer();
    world.sql("update jobs set run_at = now() where job ->> 'kind' = 'refund_unanswered'").await;
    until(&world, "count(*) >= 100 from refunds where state = 'done'").await;
    kill(running, &world).await;
    assert_ne!(world.value("select count(*) from refunds where state = 'sending'").await, "0");
    let _running = Running::start(&command).await;
    until(&world, &format!("count(*) = {GUESTS} from refunds where state in ('done', 'failed')"))
        .await;

    for session in bank.sessions() {
        let owed = if session.id == unlucky.id { 0 } else { Amount::whole(PRICE).0 };
        assert_eq!(bank.refunded(&session.reference), owed);
    }
    // The bank would refuse a second full refund, so count what it was asked for too.
    let mut asked: Vec<String> =
        bank.refund_requests().into_iter().map(|request| request.charge).collect();
    asked.retain(|charge| *charge != unlucky.charge);
    assert_eq!((asked.len(), asked.iter().collect::<HashSet<_>>().len()), (GUESTS - 1, GUESTS - 1));
    let told = "select count(*), count(distinct booking_id) from mail where kind = 'grounded'";
    assert_eq!(
        world.value(&format!("select told from ({told}) told")).await,
        format!("({GUESTS},{GUESTS})")
    );
    let board = office.get(&day_path(date, "/board")).await;
    assert_eq!(counts(&board), [1, 0, 0, GUESTS]);
    assert!(board.text("#guests li").contains("Refund of €200 failed"));
}

fn address(guest: usize) -> String {
    format!("guest{guest}@example.com")
}

/// Each guest has paid by card, and the letters about that are long gone.
async fn fill_the_morning(world: &World, bank: &Simulator, date: NaiveDate) {
    world.set_tariff(date, PRICE, GUESTS as i32).await;
    let (service, lang) = (&world.service, Lang::english());
    let check_out = async |number: usize| {
        let (full_name, phone) = (format!("Guest {number}"), "+393331234567".into());
        let guest = Guest {
            full_name,
            email: address(number),
            phone,
            country: "IT".into(),
            ..Guest::default()
        };
        let party = Party { flight_id: 1, date, passengers: 1, guest, lang };
        let token = checkout::draft(service, &party, &[]).await.unwrap();
        let id = bookings::by_token(service, &token).await.unwrap().id;
        let [identity_number, street, city] = ["YA1234567", "Via Roma 1", "Roma"].map(String::from);
        let billing = Some(Billing { identity_number, street, city });
        let payer = Payer { address: Ipv4Addr::LOCALHOST.into(), lang, billing };
        checkout::pay(service, id, Amount::whole(PRICE), payer).await.unwrap();
    };
    stream::iter(0..GUESTS).for_each_concurrent(4, &check_out).await;
    let pay = |session: bank_simulators::Session| async move {
        bank.approve(&session.id);
        payments::guest_returned(service, &session.reference).await.unwrap();
    };
    stream::iter(bank.sessions()).for_each_concurrent(4, pay).await;
    assert_eq!(
        world.value("select count(*) from bookings where state = 'confirmed'").await,
        GUESTS.to_string()
    );
    world.sql("delete from jobs where lane = 'mail'; delete from mail").await;
}

/// SIGKILL. Then, in place of waiting, the dead workers' leases and calls are made old.
async fn kill(mut running: Running, world: &World) {
    running.child.kill().await.unwrap();
    world
        .sql(
            "update jobs set run_at = now() where run_at between now() and now() + interval '3 minutes';
             update refunds set sent_at = sent_at - interval '3 minutes' where state = 'sending'",
        )
        .await;
}

async fn until(world: &World, condition: &str) {
    let waiting = async {
        while world.value(&format!("select {condition}")).await != "true" {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(100), waiting).await.expect(condition);
}
