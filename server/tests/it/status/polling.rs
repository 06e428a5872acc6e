use std::sync::{Arc, Mutex};

use authority::sample::{self, PageLanguage};
use axum::http::StatusCode;
use chrono::TimeDelta;
use domain::calendar::TimeOfDay;
use domain::status::Flag;
use serde_json::Value;
use service::staff::Role;
use service::status::polling::Poller;

use super::all_sectors;
use crate::support::World;

const INTERVAL: TimeDelta = TimeDelta::minutes(5);

#[derive(Clone)]
enum Mood {
    Serves(String),
    Fails,
    Stalls,
}

/// The authority's site, on loopback, with a green flag for the rest of the day.
struct Authority {
    poller: Poller,
    green_page: String,
    state: Arc<Mutex<(Mood, usize)>>,
}

impl Authority {
    async fn start(world: &World) -> Self {
        let site = world.service.site().await.unwrap();
        let times = [6, 7, 23]
            .map(|hour| site.catalog.settings.instant(site.today(), TimeOfDay::at(hour, 0)));
        let green_page = sample::page(&all_sectors(Flag::Green, times), PageLanguage::Turkish);
        let state = Arc::new(Mutex::new((Mood::Serves(green_page.clone()), 0)));
        let shared = state.clone();
        let page = axum::routing::get(async move || {
            shared.lock().unwrap().1 += 1;
            let mood = shared.lock().unwrap().0.clone();
            match mood {
                Mood::Serves(page) => Ok(axum::response::Html(page)),
                Mood::Fails => Err(StatusCode::BAD_GATEWAY),
                Mood::Stalls => std::future::pending().await,
            }
        });
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let source = authority::Source::new(
            format!("http://{}", listener.local_addr().unwrap()).parse().unwrap(),
        );
        tokio::spawn(axum::serve(listener, axum::Router::new().route("/", page)).into_future());
        Self {
            poller: Poller {
                source: source.with_timeout(std::time::Duration::from_secs(3)),
                interval: INTERVAL,
            },
            green_page,
            state,
        }
    }

    /// The next read finds it in this mood. Returns what the tool then says.
    async fn read_as(&self, mood: Mood, world: &World) -> Value {
        self.state.lock().unwrap().0 = mood;
        world.service.clock.advance(INTERVAL);
        self.poller.read_if_due(&world.service).await.unwrap();
        status(world).await
    }
}

async fn status(world: &World) -> Value {
    world.browser().get("/api/v1/flight-status").await.json()
}

#[tokio::test]
async fn three_missed_reads_make_a_green_stale_and_alert_staff_once() {
    let world = World::serve(&[]).await;
    world.staff(Role::Office).await;
    let authority = Authority::start(&world).await;
    let fresh = authority.read_as(Mood::Serves(authority.green_page.clone()), &world).await;
    assert_eq!(fresh["sectors"][0]["now"], "green");

    assert_eq!(authority.read_as(Mood::Fails, &world).await["stale"], false);
    assert_eq!(authority.read_as(Mood::Stalls, &world).await["stale"], false);
    let redesigned = Mood::Serves(authority.green_page.replace("sector-div", "new-card"));
    let stale = authority.read_as(redesigned, &world).await;
    assert_eq!((&stale["stale"], &stale["sectors"][0]["now"]), (&true.into(), &"undecided".into()));
    assert_eq!(stale["last_read_at"], fresh["last_read_at"]);
    let page = world.browser().get("/en/flight-status").await;
    page.assert_says("We cannot tell just now").assert_says("Last read from the authority");
    assert!(!page.has(".panel .green"));

    authority.read_as(Mood::Fails, &world).await;
    assert_eq!(authority.state.lock().unwrap().1, 4, "once stale, it waits longer");
    assert_eq!(
        authority.read_as(Mood::Serves(authority.green_page.clone()), &world).await["stale"],
        false
    );
    assert_eq!(world.column("select recipient from mail").await, ["office@example.com"]);
    assert_eq!(world.value("select count(*) from bulletins").await, "3");
}

#[tokio::test]
async fn one_instance_reads_at_a_time_and_a_dead_reader_goes_stale() {
    let world = World::serve(&[]).await;
    let (other, authority) =
        (world.another_instance(false, &[]).await, Authority::start(&world).await);
    let reads = tokio::join!(
        authority.poller.read_if_due(&world.service),
        authority.poller.read_if_due(&other.service)
    );
    assert!(matches!(reads, (Ok(()), Ok(()))));
    assert_eq!(authority.state.lock().unwrap().1, 1);
    assert_eq!(status(&other).await["stale"], false);

    other.service.clock.advance(INTERVAL * 4);
    assert_eq!(status(&other).await["sectors"][0]["now"], "undecided");
}
