//! A running site with a database of its own, and the people who use it.

mod browser;
mod database;
mod guests;
mod process;

use std::sync::Arc;

pub use browser::{Browser, Page};
use chrono::{Days, NaiveDate, TimeDelta};
use clap::Parser;
pub use database::TestDatabase;
use daybreak::admin::SESSION_COOKIE;
use daybreak::cli::Cli;
use daybreak::web::{self, App};
use domain::calendar::TimeOfDay;
use domain::money::Amount;
pub use guests::{Booked, booking_form};
pub use process::{Ran, Running, daybreak};
use service::mail::Post;
use service::payments::practice::PracticeBank;
use service::staff::Role;
use service::{Service, demo, jobs, staff};
use sqlx::PgPool;
use tokio::net::TcpListener;
use tokio_util::sync::{CancellationToken, DropGuard};

pub const PASSWORD: &str = "correct horse battery";

/// Its clock starts at noon on the operator's today. No job runs until `run_jobs`.
pub struct World {
    pub url: String,
    pub service: Arc<Service>,
    pub database: Arc<TestDatabase>,
    _stop: DropGuard,
}

impl World {
    /// The sample operator with the practice bank and no per-client limits.
    pub async fn demo() -> Self {
        Self::demo_with(&["--rate-limits=off"]).await
    }

    pub async fn demo_with(flags: &[&str]) -> Self {
        Self::start(Arc::new(TestDatabase::create().await), true, flags).await.with_samples().await
    }

    /// An empty `serve` database. Flags choose its provider and mail server.
    pub async fn serve(flags: &[&str]) -> Self {
        Self::start(Arc::new(TestDatabase::create().await), false, flags).await
    }

    /// The sample flights and tariffs, without bulletins.
    pub async fn with_samples(self) -> Self {
        demo::seed(&self.service).await.unwrap();
        self
    }

    /// A second instance on the same database, with the same time on its clock.
    pub async fn another_instance(&self, is_demo: bool, flags: &[&str]) -> Self {
        let other = Self::start(self.database.clone(), is_demo, flags).await;
        other.service.clock.advance(self.service.clock.now() - other.service.clock.now());
        other
    }

    async fn start(database: Arc<TestDatabase>, is_demo: bool, flags: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let options =
            Cli::parse_from([&["daybreak", "serve", "--listen", &address], flags].concat()).options;
        let mut service = Service::new(
            service::database::open(&database.url).await.unwrap(),
            options.public_url().unwrap(),
        );
        service.limits_holds = options.rate_limits == daybreak::options::Switch::On;
        (service.bank, service.post) = match is_demo {
            true => (Some(Arc::new(PracticeBank(service.db.clone())) as _), Post::Outbox),
            false => (options.bank().unwrap(), options.post().unwrap()),
        };
        let (service, stop) = (Arc::new(service), CancellationToken::new());
        tokio::spawn(web::serve(
            listener,
            App::new(service.clone(), &options, is_demo).unwrap(),
            stop.clone(),
        ));
        let world =
            Self { url: format!("http://{address}"), service, database, _stop: stop.drop_guard() };
        world.set_clock(world.day(0).await, TimeOfDay::at(12, 0)).await;
        world
    }

    pub fn db(&self) -> &PgPool {
        &self.service.db
    }

    /// For setting a scene that no page can.
    pub async fn sql(&self, statements: &str) {
        sqlx::raw_sql(sqlx::AssertSqlSafe(statements)).execute(self.db()).await.unwrap();
    }

    /// The first column of each row, as text.
    pub async fn column(&self, query: &str) -> Vec<String> {
        let as_text = format!("select coalesce(first::text, '') from ({query}) rows (first)");
        sqlx::query_scalar(sqlx::AssertSqlSafe(as_text)).fetch_all(self.db()).await.unwrap()
    }

    pub async fn value(&self, query: &str) -> String {
        self.column(query).await.swap_remove(0)
    }

    /// Counted from the operator's today.
    pub async fn day(&self, days_ahead: u64) -> NaiveDate {
        self.service.site().await.unwrap().today() + Days::new(days_ahead)
    }

    pub async fn set_clock(&self, date: NaiveDate, time: TimeOfDay) {
        let site = self.service.site().await.unwrap();
        self.service
            .clock
            .advance(site.catalog.settings.instant(date, time) - site.now + TimeDelta::seconds(1));
    }

    pub async fn run_jobs(&self) {
        jobs::run_due(&self.service).await.unwrap();
    }

    /// Lets time pass, and then runs the jobs that have come due.
    pub async fn wait(&self, time: TimeDelta) {
        self.service.clock.advance(time);
        self.run_jobs().await;
    }

    /// Sets the standard flight's price in whole euros, and its seats.
    pub async fn set_tariff(&self, date: NaiveDate, price: i64, seats: i32) {
        let price = Amount::whole(price).0;
        let standard = "(select id from flights where code = 'standard')";
        self.sql(&format!("update tariffs set price = {price}, seats = {seats} where date = '{date}' and flight_id = {standard}")).await;
    }

    /// On all of that morning's flights.
    pub async fn seats_taken(&self, date: NaiveDate) -> i32 {
        self.value(&format!("select sum(taken) from tariffs where date = '{date}'"))
            .await
            .parse()
            .unwrap()
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    /// Signed in a moment ago, as `owner@example.com`, `office@…` or `crew@…`, with `PASSWORD`.
    pub async fn staff(&self, role: Role) -> Browser {
        let email = format!("{role:?}@example.com").to_lowercase();
        let id = staff::provide_account(&self.service, &email, role, PASSWORD).await.unwrap();
        let browser = self.browser();
        browser.set_cookie(SESSION_COOKIE, &staff::start_session(&self.service, id).await.unwrap());
        browser
    }
}
