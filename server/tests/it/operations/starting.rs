use reqwest::StatusCode;

use super::{assert_refused, assert_succeeded, next_week, run_on, start_on};
use crate::support::{Browser, Running, TestDatabase, daybreak};

#[tokio::test]
async fn a_database_is_the_demo_s_or_real_for_good() {
    for (first, second, cause) in
        [("demo", "serve", "demo's samples"), ("serve", "demo", "real business")]
    {
        let database = TestDatabase::create().await;
        assert!(start_on(&database, &[first]).await.stop().await);
        assert_refused(&run_on(&database, &[second, "--listen=127.0.0.1:0"]).await, cause);
    }
}

async fn start_together(command: &str) {
    let (database, command) = (TestDatabase::create().await, [command]);
    let instances = futures_util::future::join_all([(); 3].map(|()| start_on(&database, &command)));
    for instance in instances.await {
        assert_eq!(Browser::new(&instance.url).get("/en/book").await.status, StatusCode::OK);
    }
}

#[tokio::test]
async fn instances_can_start_together_on_an_empty_database() {
    start_together("serve").await;
}

#[tokio::test]
async fn demos_can_start_together_on_an_empty_database() {
    start_together("demo").await;
}

#[tokio::test]
async fn the_private_postgres_is_shared_survives_a_crash_and_stops_with_its_last_user() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = format!("--data-dir={}", folder.path().display());
    let pid_file = folder.path().join("postgres/cluster/postmaster.pid");
    let postgres =
        || std::fs::read_to_string(&pid_file).unwrap().lines().next().unwrap().to_owned();
    let mut first = Running::start(&["demo", &data_dir]).await;
    let summary = Browser::new(&first.url).fill_in(next_week(), &[]).await;
    let booked =
        summary.submit("#confirm", &[]).await.submit("#bank", &[("decision", "approve")]).await;

    let (before, file) = (postgres(), folder.path().join("backup"));
    assert_succeeded(&daybreak(&["backup", file.to_str().unwrap(), &data_dir]).await);
    assert_eq!(postgres(), before);

    first.child.kill().await.unwrap();
    let kill = tokio::process::Command::new("kill").args(["-KILL", &before]).status();
    assert!(kill.await.unwrap().success());
    let second = Running::start(&["demo", &data_dir]).await;
    let page = Browser::new(&second.url).get(booked.path()).await;
    assert_ne!(postgres(), before);
    assert!(second.stop().await);
    page.assert_says("Your flight is confirmed");
    assert!(!pid_file.exists());
}
