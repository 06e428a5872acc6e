use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use super::{next_week, start_on};
use crate::support::{Browser, TestDatabase, World, booking_form};

async fn connect(url: &str) -> std::io::Result<TcpStream> {
    TcpStream::connect(url.trim_start_matches("http://")).await
}

async fn next_status(socket: &mut TcpStream) -> String {
    let mut answer = [0; 4096];
    let length = socket.read(&mut answer).await.unwrap();
    String::from_utf8_lossy(&answer[..length]).split(' ').nth(1).unwrap().into()
}

#[tokio::test]
async fn a_request_in_hand_is_finished_before_stopping() {
    let database = TestDatabase::create().await;
    let site = start_on(&database, &["demo"]).await;
    let (url, form) =
        (site.url.clone(), serde_urlencoded::to_string(booking_form(next_week(), &[])).unwrap());
    let head = format!(
        "POST /en/book HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n",
        form.len()
    );
    let mut socket = connect(&url).await.unwrap();
    socket.write_all(head.as_bytes()).await.unwrap();
    assert_eq!(next_status(&mut socket).await, "100");

    let stopped = tokio::spawn(site.stop());
    while connect(&url).await.is_ok() {
        sleep(Duration::from_millis(20)).await;
    }
    socket.write_all(form.as_bytes()).await.unwrap();
    assert_eq!(next_status(&mut socket).await, "303");
    assert!(stopped.await.unwrap());
}

#[tokio::test]
async fn the_log_is_json_with_request_ids_and_nothing_about_the_guest() {
    let database = TestDatabase::create().await;
    let site = start_on(&database, &["demo", "--log=debug"]).await;
    let browser = Browser::new(&site.url);
    let summary = browser.fill_in(next_week(), &[]).await;
    let booked =
        summary.submit("#confirm", &[]).await.submit("#bank", &[("decision", "approve")]).await;
    booked.assert_says("Your flight is confirmed");
    browser.get(&format!("{}/mistyped", booked.path())).await;
    browser.post("/en/find-booking", &[("email", "guest@example.com")]).await;

    let log = site.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = lines.iter().find(|line| line["id"] == booked.header("x-request-id")).unwrap();
    assert_eq!((&line["route"], &line["status"]), (&"/{lang}/booking/{token}".into(), &200.into()));
    let token = booked.path().rsplit('/').next().unwrap();
    for private in ["Test Guest", "guest@example.com", "333 123", "3331234567", token] {
        assert!(!log.contains(private), "{private} is in the log");
    }
}

#[tokio::test]
async fn an_outage_of_the_database_is_explained_counted_and_recovered_from() {
    let database = TestDatabase::create().await;
    let free = TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap();
    let site = start_on(&database, &["demo", &format!("--metrics-listen={free}")]).await;
    let (browser, monitor) = (Browser::new(&site.url), Browser::new(&format!("http://{free}")));
    let assert_metrics = async |expected: &[&str]| {
        let text = monitor.get("/metrics").await.body;
        for line in expected {
            assert!(text.contains(&format!("\ndaybreak_{line}\n")), "no {line} in {text}");
        }
    };
    assert_eq!(browser.get("/metrics").await.status, StatusCode::NOT_FOUND);
    browser.get("/en/book").await;

    database.set_reachable(false).await;
    let page = browser.get("/en/book").await;
    assert_eq!((page.status, page.header("retry-after")), (StatusCode::SERVICE_UNAVAILABLE, "10"));
    page.assert_says("Bookings and payments are safe");
    assert_eq!(browser.get("/healthz").await.status, StatusCode::SERVICE_UNAVAILABLE);
    assert_eq!(browser.get("/api/v1/dates").await.json()["errors"][0]["code"], "unavailable");
    let counts = [r#"requests_total{status="2xx"} 1"#, r#"requests_total{status="5xx"} 3"#];
    assert_metrics(&[counts[0], counts[1], "request_duration_seconds_count 5", "database_up 0"])
        .await;

    database.set_reachable(true).await;
    // Past this, a pooled connection is tested before it is used.
    sleep(Duration::from_secs(1)).await;
    assert_eq!(browser.get("/en/book").await.status, StatusCode::OK);
    assert_metrics(&["database_up 1", "jobs_waiting 0", "refunds_waiting_for_staff 0"]).await;
}

#[tokio::test]
async fn the_backlog_counts_what_is_late_and_what_needs_a_person() {
    let world = World::demo().await;
    world.book(world.day(9).await, &[]).await;
    world.run_jobs().await;
    assert_eq!(service::operations::backlog(&world.service).await.unwrap().jobs, 0);

    world.sql("update jobs set run_at = '2020-01-01' where job ->> 'kind' = 'remind'").await;
    world.sql("update jobs set failures = 2 where job ->> 'kind' = 'check_payment'").await;
    let backlog = service::operations::backlog(&world.service).await.unwrap();
    assert_eq!((backlog.jobs, backlog.failing, backlog.due_since.is_some()), (2, 1, true));

    let refunds = "insert into refunds (reference, payment_id, state, amount, created_at)
                   select state::text, (select id from payments), state, 1, now() from unnest(enum_range(null::refund_state)) state";
    world.sql(refunds).await;
    assert_eq!(service::operations::refunds_waiting_for_staff(&world.service).await.unwrap(), 3);
}

#[tokio::test]
async fn oversized_bodies_and_headers_are_refused() {
    let world = World::demo().await;
    let (browser, padding) = (world.browser(), "x".repeat(70_000));
    let page = browser.post("/en/book", &[("special_requests", &padding)]).await;
    assert_eq!(page.status, StatusCode::PAYLOAD_TOO_LARGE);
    page.assert_says("over our size limit");

    let request = browser.request(Method::GET, "/en/book").header("x-padding", padding.repeat(2));
    // The refusal can be overtaken by the connection's reset.
    let status = request.send().await.map(|response| response.status());
    assert!(status.ok().is_none_or(|status| status == StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE));
    assert_eq!(browser.get("/en/book").await.status, StatusCode::OK);
}

#[tokio::test]
async fn a_client_that_dribbles_its_headers_is_dropped() {
    let world = World::serve(&[]).await;
    let mut socket = connect(&world.url).await.unwrap();
    socket.write_all(b"GET /healthz HTTP/1.1\r\nX-Slow: ").await.unwrap();
    for _ in 0..600 {
        if socket.write_all(b"x").await.is_err() {
            return;
        }
        sleep(Duration::from_millis(100)).await;
    }
    panic!("the connection is still open");
}
