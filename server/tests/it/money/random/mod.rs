//! A seeded day of everything at once. The seed fixes the steps, and the steps of a round race.

mod steps;

use std::collections::BTreeMap;

use bank_simulators::Provider;
use chrono::TimeDelta;
use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::steps::{KINDS, Step};
use super::shop::{Shop, minutes};

const ROUNDS: usize = 110;

/// Counted from bookings, so a fault in `tariffs.taken` cannot hide anything.
const SEATS_SOLD: &str = "(select coalesce(sum(passengers), 0) from bookings
    where state = 'confirmed' and (date, flight_id) = (tariffs.date, tariffs.flight_id))";

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn seats_and_money_add_up_with_iyzico() {
    live_a_day(Provider::Iyzico, 1).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn seats_and_money_add_up_with_stripe() {
    live_a_day(Provider::Stripe, 2).await;
}

async fn live_a_day(provider: Provider, seed: u64) {
    let (shop, mut random) = (Shop::open(provider).await, StdRng::seed_from_u64(seed));
    let (first, last) = (shop.morning, shop.later(20));
    shop.sql(&format!(
        "delete from tariffs where date not between '{first}' and '{last}' or seats <> 28;
         update tariffs set seats = 9, price = 10000 + 1525 * ((date - '{first}') % 3)"
    ))
    .await;

    let mut happened = BTreeMap::<&str, usize>::new();
    for round in 0..ROUNDS {
        let steps: Vec<Step> =
            (0..random.random_range(1..=10)).map(|_| Step::draw(&mut random)).collect();
        for event in join_all(steps.iter().map(|step| step.take(&shop))).await.into_iter().flatten()
        {
            *happened.entry(event).or_default() += 1;
        }
        let oversold = format!("select date from tariffs where {SEATS_SOLD} > seats");
        assert_eq!(shop.column(&oversold).await, [""; 0], "round {round}: {steps:?}");
        // Between rounds only: no request outlasts the minutes that a lost refund is given.
        shop.service.clock.advance(minutes(random.random_range(0..8)));
        shop.sql("delete from jobs where lane = 'mail'").await;
    }

    let_the_queue_go_quiet(&shop).await;
    assert_money_matches_the_providers(&shop).await;
    let miscounted = format!("select date from tariffs where {SEATS_SOLD} <> taken");
    assert_eq!(shop.column(&miscounted).await, [""; 0]);

    println!("{happened:?}");
    for event in KINDS.iter().flat_map(|(.., events)| *events) {
        assert!(happened.contains_key(event), "never {event}: {happened:?}");
    }
    for evidence in [
        "select id from payments where state = 'expired'",
        "select id from payments where state = 'paid' and purpose = 'move'",
        "select id from groundings",
        "select id from refunds",
    ] {
        assert!(!shop.column(evidence).await.is_empty(), "nothing in: {evidence}");
    }
}

async fn let_the_queue_go_quiet(shop: &Shop) {
    shop.bank.recover();
    for session in shop
        .column("select session from payments where state = 'pending' and session is not null")
        .await
    {
        shop.bank.approve(&session);
    }
    for _ in 0..20 {
        shop.wait(TimeDelta::hours(50)).await;
        shop.sql("delete from jobs where lane = 'mail'").await;
        if shop.column("select id from jobs where job->>'kind' <> 'remind'").await.is_empty() {
            return;
        }
    }
    panic!("still queued: {:?}", shop.column("select (job, last_error) from jobs").await);
}

async fn assert_money_matches_the_providers(shop: &Shop) {
    let payments: Vec<(i64, String, i64, i64)> = sqlx::query_as(
        "select booking_id, reference, case state when 'paid' then amount else 0 end,
                (select coalesce(sum(amount), 0) from refunds where payment_id = payments.id and state = 'done')::bigint
         from payments",
    )
    .fetch_all(shop.db())
    .await
    .unwrap();
    let mut kept = BTreeMap::<i64, i64>::new();
    for (booking_id, reference, charged, refunded) in payments {
        let at_provider = (shop.bank.charged(&reference), shop.bank.refunded(&reference));
        assert_eq!((charged, refunded), at_provider, "booking {booking_id}");
        *kept.entry(booking_id).or_default() += at_provider.0 - at_provider.1;
    }
    for (booking_id, kept) in kept {
        let booking = service::bookings::by_id(shop.db(), booking_id).await.unwrap();
        assert_eq!(booking.owed().0, kept, "{booking:?}");
    }
}
