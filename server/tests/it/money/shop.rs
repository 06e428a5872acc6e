//! The sample operator with a real provider's client, and that provider's simulator.

use std::ops::Deref;
use std::time::Duration;

use bank_simulators::{self as simulators, Provider, Session, Simulator};
use chrono::{Days, NaiveDate, TimeDelta};
use domain::ledger::Ledger;
use domain::money::Amount;
use reqwest::header::HeaderMap;
use reqwest::{Method, StatusCode};
use service::bookings::cancelling;
use service::{Actor, payments};

use crate::support::{Page, World};

pub const PROVIDERS: [Provider; 2] = [Provider::Iyzico, Provider::Stripe];
pub const BILLING: [(&str, &str); 3] =
    [("identity_number", "YA1234567"), ("street", "Via Roma 1"), ("city", "Torino")];
pub const CONFIRMED: &str = "Your flight is confirmed";
pub const PAST_THE_HOLD: TimeDelta = TimeDelta::minutes(21);

/// For its first 40 days, a seat on the standard flight costs €100.
pub struct Shop {
    world: World,
    pub bank: Simulator,
    /// The morning that most tests book.
    pub morning: NaiveDate,
    provider: Provider,
}

/// One visit to the provider's page.
pub struct Checkout {
    pub booking_id: i64,
    /// Of the booking's own page.
    pub path: String,
    pub session: Session,
}

impl Deref for Shop {
    type Target = World;
    fn deref(&self) -> &World {
        &self.world
    }
}

fn name(provider: Provider) -> String {
    format!("{provider:?}").to_lowercase()
}

fn flags(provider: Provider, bank: &Simulator, more: &[&str]) -> Vec<String> {
    let bank = [
        format!("--payment-provider={}", name(provider)),
        format!("--payment-api-url={}", bank.url()),
        format!("--iyzico-api-key={}", simulators::IYZICO_API_KEY),
        format!("--iyzico-secret-key={}", simulators::IYZICO_SECRET_KEY),
        format!("--stripe-secret-key={}", simulators::STRIPE_SECRET_KEY),
        format!("--stripe-webhook-secret={}", simulators::STRIPE_WEBHOOK_SECRET),
    ];
    more.iter().map(ToString::to_string).chain(bank).collect()
}

pub fn borrowed(flags: &[String]) -> Vec<&str> {
    flags.iter().map(String::as_str).collect()
}

pub fn minutes(count: i64) -> TimeDelta {
    TimeDelta::minutes(count)
}

/// For what happens on another task or in another process.
pub async fn until(what: &str, happened: impl AsyncFn() -> bool) {
    for _ in 0..2000 {
        if happened().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("this never happened: {what}");
}

impl Shop {
    pub async fn open(provider: Provider) -> Self {
        Self::open_with(provider, &["--rate-limits=off"]).await
    }

    pub async fn open_with(provider: Provider, more: &[&str]) -> Self {
        let bank = Simulator::start(provider).await;
        let world = World::serve(&borrowed(&flags(provider, &bank, more))).await;
        let world = world.with_samples().await;
        let (morning, last) = (world.day(10).await, world.day(40).await);
        world.sql(&format!("update tariffs set price = 10000 where date <= '{last}'")).await;
        Self { world, bank, morning, provider }
    }

    pub fn flags(&self, more: &[&str]) -> Vec<String> {
        flags(self.provider, &self.bank, more)
    }

    pub async fn twin(&self, more: &[&str]) -> World {
        self.another_instance(false, &borrowed(&self.flags(more))).await
    }

    pub fn later(&self, days: u64) -> NaiveDate {
        self.morning + Days::new(days)
    }

    /// Presses a form's button, which must lead to the provider's page.
    pub async fn go_to_bank(&self, page: &Page, form: &str) -> Checkout {
        let bank_page = page.submit(form, &BILLING).await;
        assert!(bank_page.has("#approve"), "not the bank: {:?}", bank_page.texts("main"));
        let id = self.bank.session_of(&bank_page.url);
        Checkout {
            booking_id: self.booking_id(page).await,
            path: page.path().split('/').take(4).collect::<Vec<_>>().join("/"),
            session: self.bank.sessions().into_iter().find(|session| session.id == id).unwrap(),
        }
    }

    /// Two seats unless `changes` say otherwise, held and not yet paid.
    pub async fn reserve(&self, date: NaiveDate, changes: &[(&'static str, &str)]) -> Checkout {
        self.go_to_bank(&self.browser().fill_in(date, changes).await, "#confirm").await
    }

    pub async fn buy(&self, date: NaiveDate, changes: &[(&'static str, &str)]) -> Checkout {
        let checkout = self.reserve(date, changes).await;
        self.pay(&checkout).await.assert_says(CONFIRMED);
        checkout
    }

    pub async fn pay(&self, checkout: &Checkout) -> Page {
        assert!(self.bank.approve(&checkout.session.id), "the provider's page is closed");
        self.come_back(checkout).await
    }

    /// As the provider sends a browser back: from another site, and with no cookies.
    pub async fn come_back(&self, Checkout { session, .. }: &Checkout) -> Page {
        let browser = self.browser();
        let request = match self.provider {
            Provider::Iyzico => browser
                .request(Method::POST, &session.return_url)
                .header("origin", self.bank.url().origin().ascii_serialization())
                .form(&[("token", &session.id)]),
            Provider::Stripe => browser.request(Method::GET, &session.return_url),
        };
        browser.send(request.header("sec-fetch-site", "cross-site")).await.followed().await
    }

    /// `subpage` is empty or starts with a slash.
    pub async fn page(&self, checkout: &Checkout, subpage: &str) -> Page {
        self.browser().get(&format!("{}{subpage}", checkout.path)).await
    }

    pub async fn move_page(&self, checkout: &Checkout, date: NaiveDate) -> Page {
        self.page(checkout, &format!("/move?date={date}")).await
    }

    pub async fn cancel(&self, checkout: &Checkout) -> Page {
        self.page(checkout, "/cancel").await.submit("#cancellation", &[]).await
    }

    pub async fn refund_part(&self, checkout: &Checkout, euros: i64) {
        let (id, paid) = (checkout.booking_id, self.ledger(checkout).await.paid());
        cancelling::refund_part(&self.service, Actor::CommandLine, id, Amount::whole(euros), paid)
            .await
            .unwrap();
    }

    pub async fn cancel_morning(&self, date: NaiveDate) {
        let catalog = self.service.site().await.unwrap().catalog;
        let flights: Vec<i64> = catalog.flights.iter().map(|flight| flight.id).collect();
        service::mornings::cancel(&self.service, Actor::CommandLine, date, &flights).await.unwrap();
    }

    pub async fn deliver(&self, (headers, body): (HeaderMap, Vec<u8>)) -> StatusCode {
        let browser = self.browser();
        let request = browser.request(Method::POST, &format!("/webhooks/{}", name(self.provider)));
        browser.send(request.headers(headers).body(body)).await.status
    }

    pub async fn ledger(&self, checkout: &Checkout) -> Ledger {
        payments::ledger(&mut self.db().acquire().await.unwrap(), checkout.booking_id)
            .await
            .unwrap()
    }

    pub async fn state(&self, checkout: &Checkout) -> String {
        self.value(&format!("select state from bookings where id = {}", checkout.booking_id)).await
    }

    pub async fn refund_states(&self) -> Vec<String> {
        self.column("select state from refunds order by id").await
    }

    /// What the provider has charged and refunded for this checkout, in euros.
    pub fn books(&self, Checkout { session, .. }: &Checkout) -> (f64, f64) {
        let euros = |cents: i64| cents as f64 / 100.0;
        (
            euros(self.bank.charged(&session.reference)),
            euros(self.bank.refunded(&session.reference)),
        )
    }
}
