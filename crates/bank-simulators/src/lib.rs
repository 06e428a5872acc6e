//! Loopback stand-ins for iyzico and Stripe, for tests. They check each request against the
//! provider's protocol, keep a ledger in minor units, and misbehave when told to.
//!
//! A method given a session or refund that does not exist panics, which fails the test.

mod books;
mod iyzico;
mod page;
mod server;
mod stripe;
mod wire;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::MutexGuard;

use axum::http::HeaderMap;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use url::Url;

use crate::books::{Books, Shared};
pub use crate::books::{
    Fault, Misreport, Provider, Refund, RefundRequest, RefundState, Session, SessionState,
};

pub const IYZICO_API_KEY: &str = "simulator-api-key";
pub const IYZICO_SECRET_KEY: &str = "simulator-secret-key";
pub const STRIPE_SECRET_KEY: &str = "simulator-stripe-key";
pub const STRIPE_WEBHOOK_SECRET: &str = "simulator-webhook-secret";

/// Stops listening when dropped.
pub struct Simulator {
    shared: Shared,
    server: JoinHandle<io::Result<()>>,
}

impl Simulator {
    pub async fn iyzico() -> Self {
        Self::start(Provider::Iyzico).await
    }

    pub async fn stripe() -> Self {
        Self::start(Provider::Stripe).await
    }

    pub async fn start(provider: Provider) -> Self {
        Self::listen(provider, (Ipv4Addr::LOCALHOST, 0).into()).await.expect("a free loopback port")
    }

    pub async fn listen(provider: Provider, address: SocketAddr) -> io::Result<Self> {
        if !address.ip().is_loopback() {
            return Err(io::Error::other("the simulator listens on loopback only"));
        }
        let listener = TcpListener::bind(address).await?;
        let url = format!("http://{}", listener.local_addr()?).parse().map_err(io::Error::other)?;
        let shared = Shared::new(Books::new(provider, url));
        let server =
            tokio::spawn(axum::serve(listener, server::router(shared.clone())).into_future());
        Ok(Self { shared, server })
    }

    pub fn url(&self) -> Url {
        self.books().url.clone()
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.shared.lock()
    }
}

/// What the guest and the provider do. Each returns false if the session was already past it.
impl Simulator {
    pub fn approve(&self, session: &str) -> bool {
        self.advance(session, SessionState::Paid)
    }

    /// At iyzico this ends the checkout. At Stripe the session stays open for another card.
    pub fn decline(&self, session: &str) -> bool {
        self.advance(session, SessionState::Declined)
    }

    /// The guest has paid, and the provider holds it until `approve` or `decline`.
    pub fn put_under_review(&self, session: &str) -> bool {
        self.advance(session, SessionState::UnderReview)
    }

    pub fn expire(&self, session: &str) -> bool {
        self.advance(session, SessionState::Expired)
    }

    fn advance(&self, session: &str, to: SessionState) -> bool {
        self.books().advance(session, to).expect("a known session")
    }

    /// The signed webhook for the session as it stands, for the test to deliver.
    pub fn webhook(&self, session: &str) -> (HeaderMap, Vec<u8>) {
        self.books().webhook(session).expect("a known session").into_parts()
    }

    /// Stripe's signed event for the refund with this reference, as it stands.
    pub fn refund_webhook(&self, reference: &str) -> (HeaderMap, Vec<u8>) {
        stripe::refund_webhook(self.books().refund_named(reference)).into_parts()
    }
}

/// The ledger.
impl Simulator {
    /// Oldest first.
    pub fn sessions(&self) -> Vec<Session> {
        self.books().sessions.clone()
    }

    pub fn session_of(&self, checkout_url: impl AsRef<str>) -> String {
        let books = self.books();
        let mut ids = books.sessions.iter().map(|session| &session.id);
        let id = ids.find(|id| books.page_url(id) == checkout_url.as_ref());
        id.expect("the URL of a payment page").clone()
    }

    /// Taken under this payment reference, before refunds.
    pub fn charged(&self, reference: &str) -> i64 {
        self.books().charged(reference)
    }

    /// Returned under this payment reference, without pending and failed refunds.
    pub fn refunded(&self, reference: &str) -> i64 {
        self.books().refunded(reference)
    }

    pub fn refunds(&self) -> Vec<Refund> {
        self.books().refunds.clone()
    }

    /// Every well-formed request to refund, refused ones included and idempotent replays not.
    pub fn refund_requests(&self) -> Vec<RefundRequest> {
        self.books().refund_requests.clone()
    }
}

/// Faults.
impl Simulator {
    /// Spoils the next API calls, after any faults already queued. Our Stripe client tries a 500
    /// three times.
    pub fn fail_next(&self, calls: usize, fault: Fault) {
        self.books().faults.extend(std::iter::repeat_n(fault, calls));
    }

    /// Of those that `fail_next` queued.
    pub fn faults_left(&self) -> usize {
        self.books().faults.len()
    }

    /// Applies the next refund and then breaks the connection. Other calls pass.
    pub fn drop_next_refund_answer(&self) {
        self.books().refund_answers_to_drop += 1;
    }

    pub fn refuse_refunds(&self, session: &str, refuse: bool) {
        self.books().session_mut(session).expect("a known session").refuses_refunds = refuse;
    }

    /// The lie is correctly signed.
    pub fn misreport(&self, session: &str, lie: Misreport) {
        self.books().session_mut(session).expect("a known session").misreport = Some(lie);
    }

    /// While set, Stripe's new refunds stay pending until `settle_refund`.
    pub fn leave_refunds_pending(&self, pending: bool) {
        self.books().refunds_start_pending = pending;
    }

    pub fn settle_refund(&self, reference: &str, state: RefundState) {
        self.books().refund_named(reference).state = state;
    }

    /// Lifts every fault.
    pub fn recover(&self) {
        let mut books = self.books();
        books.faults.clear();
        books.refund_answers_to_drop = 0;
        books.refunds_start_pending = false;
        for session in &mut books.sessions {
            (session.refuses_refunds, session.misreport) = (false, None);
        }
    }
}

impl Drop for Simulator {
    fn drop(&mut self) {
        self.server.abort();
    }
}
