//! Stripe Checkout.

mod api;
mod objects;
mod webhook;

use std::fmt;
use std::time::Duration;

use async_trait::async_trait;
use chrono::{DateTime, TimeDelta, Utc};
use http::HeaderMap;
use url::Url;

use self::objects::{Opened, Refund, Refunds, Session};
use crate::transport::Transport;
use crate::{
    Bank, BankError, Checkout, Forged, Notice, Order, Outcome, RefundOrder, RefundOutcome,
};

#[derive(Clone)]
pub struct StripeKeys {
    pub secret_key: String,
    pub webhook_secret: String,
}

impl fmt::Debug for StripeKeys {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("StripeKeys").finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub struct Stripe {
    keys: StripeKeys,
    transport: Transport,
}

impl Stripe {
    pub const URL: &str = "https://api.stripe.com";

    pub fn new(keys: StripeKeys, api_url: Url) -> Self {
        Self { keys, transport: Transport::new(api_url) }
    }

    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.transport.timeout = timeout;
        self
    }

    async fn session(&self, id: &str) -> Result<Session, BankError> {
        self.get(&format!("/v1/checkout/sessions/{id}"), &[]).await
    }
}

#[async_trait]
impl Bank for Stripe {
    fn name(&self) -> &'static str {
        "stripe"
    }

    fn checkout_origins(&self) -> Vec<String> {
        self.transport.checkout_origins("https://checkout.stripe.com")
    }

    async fn start(&self, order: &Order) -> Result<Checkout, BankError> {
        let expires_at = expiry(order.hold_ends_at, Utc::now()).timestamp().to_string();
        let form = [
            ("mode", "payment"),
            ("client_reference_id", &order.reference),
            ("customer_email", &order.buyer.email),
            ("locale", locale(&order.language)),
            ("success_url", order.return_url.as_str()),
            ("cancel_url", order.return_url.as_str()),
            ("expires_at", &expires_at),
            ("allowed_payment_method_types[0]", "card"),
            ("payment_method_options[card][request_three_d_secure]", "any"),
            ("payment_intent_data[metadata][reference]", &order.reference),
            ("line_items[0][quantity]", "1"),
            ("line_items[0][price_data][currency]", &order.price.currency.code().to_lowercase()),
            ("line_items[0][price_data][unit_amount]", &order.price.amount.0.to_string()),
            ("line_items[0][price_data][product_data][name]", &order.description),
        ];
        let key = format!("checkout-{}", order.reference);
        let Opened { id, url } = self.post("/v1/checkout/sessions", &key, &form).await?;
        Ok(Checkout { session: id, url })
    }

    async fn look_up(&self, _reference: &str, session: &str) -> Result<Outcome, BankError> {
        self.session(session).await?.outcome()
    }

    async fn close(&self, session: &str) -> Result<(), BankError> {
        // Closing twice is harmless, and a fixed key would replay a stored failure for a day.
        let key = format!("close-{}", rand::random::<u128>());
        let path = format!("/v1/checkout/sessions/{session}/expire");
        match self.post::<Session>(&path, &key, &[]).await {
            Err(BankError::Refused(_)) if self.session(session).await?.is_finished() => Ok(()),
            other => other.map(drop),
        }
    }

    fn read_webhook(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: DateTime<Utc>,
    ) -> Result<Notice, Forged> {
        webhook::read(&self.keys.webhook_secret, headers, body, now)
    }

    async fn refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        let form = [
            ("payment_intent", refund.charge.as_str()),
            ("amount", &refund.amount.amount.0.to_string()),
            ("metadata[reference]", &refund.reference),
        ];
        let key = format!("refund-{}", refund.reference);
        Ok(self.post::<Refund>("/v1/refunds", &key, &form).await?.outcome(refund))
    }

    async fn look_up_refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        let query = [("payment_intent", refund.charge.as_str()), ("limit", "100")];
        Ok(self.get::<Refunds>("/v1/refunds", &query).await?.settle(refund))
    }
}

/// Stripe takes 30 minutes to 24 hours ahead, by its own clock. Counting from the hold's end keeps
/// a repeated request identical, as its idempotency key requires.
fn expiry(hold_ends_at: DateTime<Utc>, now: DateTime<Utc>) -> DateTime<Utc> {
    let shortest = TimeDelta::minutes(35);
    (hold_ends_at + shortest).clamp(now + shortest, now + TimeDelta::hours(23))
}

fn locale(language: &str) -> &str {
    match language {
        "en" | "it" | "tr" | "de" | "es" | "ko" | "ja" | "zh" => language,
        _ => "auto",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expiry_is_within_stripes_bounds_whatever_the_hold() {
        let now = DateTime::UNIX_EPOCH;
        let ahead = |hold| (expiry(now + TimeDelta::minutes(hold), now) - now).num_minutes();
        assert_eq!([-600, 0, 15, 100_000].map(ahead), [35, 35, 50, 23 * 60]);
    }
}
