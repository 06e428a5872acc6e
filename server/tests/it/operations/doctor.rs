use bank_simulators::{IYZICO_API_KEY, IYZICO_SECRET_KEY, STRIPE_SECRET_KEY, Simulator};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use super::{assert_refused, assert_succeeded, run_on};
use crate::support::{Ran, TestDatabase, World, daybreak};

#[track_caller]
fn verdict<'a>(ran: &'a Ran, check: &str) -> &'a str {
    let line = ran.stdout.lines().find(|line| line[6..].starts_with(check));
    line.unwrap_or_else(|| panic!("no {check} in {}{}", ran.stdout, ran.stderr))[..4].trim()
}

/// Agrees to everything, once.
async fn mail_server() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("--smtp-url=smtp://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let mut client = BufReader::new(listener.accept().await.unwrap().0);
        client.write_all(b"220 ready\r\n").await.unwrap();
        while client.read_line(&mut String::new()).await.is_ok_and(|length| length > 0) {
            _ = client.write_all(b"250 ok\r\n").await;
        }
    });
    url
}

#[tokio::test]
async fn a_business_that_is_ready_passes() {
    let world = World::serve(&[]).await.with_samples().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let source = format!("--status-url=http://{}", listener.local_addr().unwrap());
    let page = include_str!("../../../../crates/authority/tests/fixtures/english.html");
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(page)).into_future());

    let flags = ["doctor", &source, &mail_server().await, "--mail-from=us@example.com"];
    let ran = run_on(&world.database, &flags).await;
    assert_succeeded(&ran);
    let checks = ["database", "settings", "business", "mail", "status source", "payments"];
    assert_eq!(checks.map(|check| verdict(&ran, check)), ["ok", "ok", "ok", "ok", "ok", "skip"]);
}

#[tokio::test]
async fn payment_keys_are_tried_without_moving_money_or_showing_them() {
    let database = TestDatabase::create().await;
    for (bank, provider, secret, other) in [
        (Simulator::stripe().await, "stripe", STRIPE_SECRET_KEY, "--stripe-webhook-secret"),
        (Simulator::iyzico().await, "iyzico", IYZICO_SECRET_KEY, "--iyzico-api-key"),
    ] {
        for (key, expected) in [(secret, "ok"), ("mistyped-key", "FAIL")] {
            let flags = format!(
                "doctor --payment-provider={provider} --payment-api-url={} --{provider}-secret-key={key} {other}={IYZICO_API_KEY}",
                bank.url()
            );
            let ran = run_on(&database, &flags.split(' ').collect::<Vec<_>>()).await;
            assert_eq!(verdict(&ran, "payments"), expected, "{}", ran.stdout);
            assert!(!(ran.stdout + &ran.stderr).contains(key));
        }
        assert!(bank.sessions().is_empty());
    }
}

#[tokio::test]
async fn pending_migrations_are_counted_and_left_pending() {
    let database = TestDatabase::create().await;
    let ran = run_on(&database, &["doctor"]).await;
    let count = service::operations::MIGRATOR.iter().count();
    assert!(ran.stdout.contains(&format!("at the next start: {count}\n")), "{}", ran.stdout);
    assert!(service::operations::inspect(&database.url).await.unwrap().applied.is_empty());
}

#[tokio::test]
async fn every_fault_is_named_in_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let hangs_up = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = hangs_up.local_addr().unwrap();
    tokio::spawn(async move { while hangs_up.accept().await.is_ok() {} });
    let ran = daybreak(&[
        "doctor",
        &format!("--data-dir={}", folder.path().display()),
        "--public-url=https://book.example.com",
        &format!("--smtp-url=smtp://us:hunter2@{address}"),
        "--mail-from=us@example.com",
        "--payment-provider=stripe",
        &format!("--status-url=http://us:hunter2@{address}"),
        "--origin-trial=nonsense",
    ])
    .await;
    assert_refused(&ran, "6 of the checks failed");
    for check in ["database", "settings", "mail", "payments", "status source", "origin trial 1"] {
        assert_eq!(verdict(&ran, check), "FAIL", "{}", ran.stdout);
    }
    assert!(!ran.stdout.contains("hunter2"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
