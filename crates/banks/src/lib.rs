//! Payment providers behind one interface. The guest pays on the provider's own page, so card
//! data never reaches us.

mod iyzico;
mod signature;
mod stripe;
mod transport;

use std::net::IpAddr;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use domain::money::{Amount, Money};
use http::HeaderMap;
use url::Url;

pub use crate::iyzico::{Iyzico, IyzicoKeys};
pub use crate::stripe::{Stripe, StripeKeys};

#[async_trait]
pub trait Bank: Send + Sync {
    /// Stored with each payment, and the last segment of the webhook's path.
    fn name(&self) -> &'static str;

    /// Where checkout sends the browser, as sources for the CSP's `form-action`.
    fn checkout_origins(&self) -> Vec<String>;

    /// Whether `start` needs `Buyer::billing`.
    fn needs_billing(&self) -> bool {
        false
    }

    /// Opens a hosted payment page, with 3-D Secure requested.
    async fn start(&self, order: &Order) -> Result<Checkout, BankError>;

    /// Asks the provider what became of a checkout. This is the only answer that counts.
    async fn look_up(&self, reference: &str, session: &str) -> Result<Outcome, BankError>;

    /// Stops a checkout from being paid, where the provider can. A finished one is no error.
    async fn close(&self, session: &str) -> Result<(), BankError>;

    /// Says what a webhook is about. It is only ever a reason to ask the provider.
    fn read_webhook(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: DateTime<Utc>,
    ) -> Result<Notice, Forged>;

    /// Sends a refund once. It is never retried unless the provider makes that safe.
    async fn refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError>;

    /// Finds out what became of a refund that may have been sent, without sending it. Leave a few
    /// minutes after a lost answer: a request still on its way is in nobody's records.
    async fn look_up_refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError>;
}

#[derive(Clone, Debug)]
pub struct Order {
    /// Our name for this payment, unique across bookings.
    pub reference: String,
    pub price: Money,
    pub description: String,
    pub language: String,
    pub buyer: Buyer,
    /// Where the browser comes back, paid or not: by GET, or by a POST without cookies.
    pub return_url: Url,
    pub hold_ends_at: DateTime<Utc>,
}

#[derive(Clone, Debug)]
pub struct Buyer {
    pub id: String,
    pub full_name: String,
    /// May be empty, unless the provider `needs_billing`.
    pub email: String,
    /// May be empty.
    pub phone: String,
    /// In English.
    pub country: String,
    pub address: IpAddr,
    pub billing: Option<Billing>,
}

/// Passed to the provider and never stored.
#[derive(Clone, Debug)]
pub struct Billing {
    pub identity_number: String,
    pub street: String,
    pub city: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkout {
    /// The provider's name for the checkout.
    pub session: String,
    pub url: Url,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Not paid, and it still can be.
    Open,
    /// The guest has finished, and the provider has yet to decide.
    UnderReview,
    /// The caller compares reference and price with its own before believing it.
    Paid { charge: String, reference: String, price: Money },
    /// The last attempt failed. iyzico's page may still take another card until it times out.
    Declined,
    /// Only Stripe says so. An abandoned iyzico checkout stays `Open`.
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Payment { session: String },
    Refund { reference: String },
    Irrelevant,
}

#[derive(Clone, Debug)]
pub struct RefundOrder {
    /// Our name for this attempt, unique across bookings.
    pub reference: String,
    /// From `Outcome::Paid`.
    pub charge: String,
    pub amount: Money,
    /// The whole charge, and the part that earlier refunds are known to have returned.
    pub charged: Amount,
    pub already_refunded: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefundOutcome {
    Done,
    /// Accepted, and it may still fail.
    Pending,
    Failed {
        reason: String,
    },
    /// The provider is certain that it has no such refund.
    NeverReceived,
    /// The provider's records cannot settle it. A person has to look.
    Unknown,
}

/// No variant's text holds personal data or a secret.
#[derive(Debug, thiserror::Error)]
pub enum BankError {
    /// The provider certainly did nothing, and may accept the same request later.
    #[error("the provider did not take the request: {0}")]
    NotTaken(String),
    /// The provider certainly did nothing, and would refuse again.
    #[error("the provider refused the request: {0}")]
    Refused(String),
    /// The request may or may not have taken effect.
    #[error("the provider gave no trustworthy answer: {0}")]
    NoAnswer(String),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the webhook's signature is missing, wrong or too old")]
pub struct Forged;
