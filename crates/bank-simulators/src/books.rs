//! What a provider remembers, and the rules about money that both providers share.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use url::Url;

use crate::wire::Webhook;
use crate::{iyzico, stripe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Provider {
    Iyzico,
    Stripe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// HTTP 500, with no effect.
    ServerError,
    /// The same, with `Stripe-Should-Retry: false`.
    FinalServerError,
    RateLimit,
    /// Never answers, with no effect.
    Stall,
    /// Redirects to the same address, with no effect.
    Redirect,
    /// Takes effect, and never answers.
    StallAfterEffect,
    /// Takes effect, then answers HTTP 500.
    ErrorAfterEffect,
    /// Takes effect, then breaks the connection.
    DropAnswer,
    /// Takes effect, then answers with a web page.
    Garble,
    /// Takes effect, then answers with 2 MiB of padding.
    Oversize,
    /// Takes effect, then answers with a wrong signature. Only iyzico signs answers.
    BadSignature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreport {
    Amount,
    Currency,
    Reference,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SessionState {
    #[default]
    Open,
    UnderReview,
    Paid,
    Declined,
    /// Declined after a review.
    Rejected,
    Expired,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Session {
    pub id: String,
    /// The merchant's name for the payment.
    pub reference: String,
    /// The provider's name for the payment.
    pub charge: String,
    pub amount: i64,
    /// In capitals.
    pub currency: String,
    pub state: SessionState,
    pub three_d_secure: bool,
    pub locale: String,
    pub return_url: String,
    pub cancel_url: String,
    #[serde(skip)]
    pub(crate) refuses_refunds: bool,
    #[serde(skip)]
    pub(crate) misreport: Option<Misreport>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RefundRequest {
    /// The merchant's name for the refund.
    pub reference: String,
    pub charge: String,
    pub amount: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RefundState {
    Pending,
    Succeeded,
    Failed,
}

#[derive(Clone, Debug, Serialize)]
pub struct Refund {
    pub id: usize,
    #[serde(flatten)]
    pub request: RefundRequest,
    pub state: RefundState,
}

pub enum RefundRefusal {
    NoSuchPayment,
    AboveTheCharge,
    Blocked,
}

pub struct Books {
    pub provider: Provider,
    pub url: Url,
    pub sessions: Vec<Session>,
    pub refunds: Vec<Refund>,
    pub refund_requests: Vec<RefundRequest>,
    pub replays: HashMap<String, stripe::Replay>,
    pub faults: VecDeque<Fault>,
    pub refund_answers_to_drop: usize,
    pub refunds_start_pending: bool,
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<Books>>);

impl Shared {
    pub fn new(books: Books) -> Self {
        Self(Arc::new(Mutex::new(books)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Books> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Session {
    pub(crate) fn as_reported(&self) -> Self {
        let mut told = self.clone();
        match self.misreport {
            Some(Misreport::Amount) => told.amount -= 1,
            Some(Misreport::Currency) if self.currency == "TRY" => told.currency = "EUR".into(),
            Some(Misreport::Currency) => told.currency = "TRY".into(),
            Some(Misreport::Reference) => told.reference = "another-payment".into(),
            None => {}
        }
        told
    }
}

impl Books {
    pub fn new(provider: Provider, url: Url) -> Self {
        Self {
            provider,
            url,
            sessions: Vec::new(),
            refunds: Vec::new(),
            refund_requests: Vec::new(),
            replays: HashMap::new(),
            faults: VecDeque::new(),
            refund_answers_to_drop: 0,
            refunds_start_pending: false,
        }
    }

    pub fn page_url(&self, session: &str) -> String {
        format!("{}pay/{session}", self.url)
    }

    pub fn session(&self, id: &str) -> Option<&Session> {
        self.sessions.iter().find(|session| session.id == id)
    }

    pub fn session_mut(&mut self, id: &str) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id == id)
    }

    pub fn paid(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| session.state == SessionState::Paid)
    }

    pub fn advance(&mut self, id: &str, to: SessionState) -> Option<bool> {
        use SessionState::{Declined, Open, Paid, Rejected, UnderReview};
        let provider = self.provider;
        let session = self.session_mut(id)?;
        session.state = match (session.state, to) {
            (Open, Declined) if provider == Provider::Stripe => Open,
            (Open, _) | (UnderReview, Paid) => to,
            (UnderReview, Declined) => Rejected,
            _ => return Some(false),
        };
        Some(true)
    }

    pub fn refund(&mut self, request: RefundRequest) -> Result<Refund, RefundRefusal> {
        self.refund_requests.push(request.clone());
        let payment = self.paid().find(|session| session.charge == request.charge);
        let payment = payment.ok_or(RefundRefusal::NoSuchPayment)?;
        if payment.refuses_refunds {
            return Err(RefundRefusal::Blocked);
        }
        let promised = self.total(&request.charge, RefundState::Succeeded)
            + self.total(&request.charge, RefundState::Pending);
        if request.amount > payment.amount - promised {
            return Err(RefundRefusal::AboveTheCharge);
        }
        let pending = self.refunds_start_pending && self.provider == Provider::Stripe;
        let state = if pending { RefundState::Pending } else { RefundState::Succeeded };
        let refund = Refund { id: self.refunds.len() + 1, request, state };
        self.refunds.push(refund.clone());
        Ok(refund)
    }

    pub fn refunds_of(&self, charge: &str) -> impl DoubleEndedIterator<Item = &Refund> {
        self.refunds.iter().filter(move |refund| refund.request.charge == charge)
    }

    pub fn refund_named(&mut self, reference: &str) -> &mut Refund {
        let mut refunds = self.refunds.iter_mut();
        refunds.find(|refund| refund.request.reference == reference).expect("a known refund")
    }

    pub fn total(&self, charge: &str, state: RefundState) -> i64 {
        let refunds = self.refunds_of(charge).filter(|refund| refund.state == state);
        refunds.map(|refund| refund.request.amount).sum()
    }

    pub fn charged(&self, reference: &str) -> i64 {
        self.paid().filter(|paid| paid.reference == reference).map(|paid| paid.amount).sum()
    }

    pub fn refunded(&self, reference: &str) -> i64 {
        let payments = self.paid().filter(|paid| paid.reference == reference);
        payments.map(|paid| self.total(&paid.charge, RefundState::Succeeded)).sum()
    }

    pub fn webhook(&self, session: &str) -> Option<Webhook> {
        let session = self.session(session)?;
        Some(match self.provider {
            Provider::Iyzico => iyzico::webhook(session),
            Provider::Stripe => stripe::session_webhook(self, session),
        })
    }
}
