//! iyzico's Checkout Form.

mod answers;
mod form;
mod report;
mod signing;

use std::time::Duration;

use async_trait::async_trait;
use chrono::{DateTime, Utc};
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE};
use http::{HeaderMap, Method};
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use url::Url;

use self::answers::{Detail, Refunded, Started, Verdict};
use self::report::Report;
pub use self::signing::IyzicoKeys;
use crate::transport::{Reply, Transport, send};
use crate::{
    Bank, BankError, Checkout, Forged, Notice, Order, Outcome, RefundOrder, RefundOutcome,
};

#[derive(Debug)]
pub struct Iyzico {
    keys: IyzicoKeys,
    transport: Transport,
}

impl Iyzico {
    pub const LIVE_URL: &str = "https://api.iyzipay.com";
    pub const SANDBOX_URL: &str = "https://sandbox-api.iyzipay.com";

    pub fn new(keys: IyzicoKeys, api_url: Url) -> Self {
        Self { keys, transport: Transport::new(api_url) }
    }

    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.transport.timeout = timeout;
        self
    }

    fn signed(&self, method: Method, path: &str, body: &str) -> Result<RequestBuilder, BankError> {
        let nonce = rand::random::<u64>().to_string();
        Ok(self
            .transport
            .request(method, path)?
            .header(AUTHORIZATION, self.keys.authorization(&nonce, path, body))
            .header("x-iyzi-rnd", nonce)
            .header(ACCEPT, "application/json")
            .header(CONTENT_TYPE, "application/json"))
    }

    async fn post(&self, path: &str, body: Value) -> Result<Reply, BankError> {
        let body = body.to_string();
        send(self.signed(Method::POST, path, &body)?.body(body)).await
    }
}

#[async_trait]
impl Bank for Iyzico {
    fn name(&self) -> &'static str {
        "iyzico"
    }

    fn checkout_origins(&self) -> Vec<String> {
        let sandbox = self.transport.api_url.origin().ascii_serialization() == Self::SANDBOX_URL;
        self.transport.checkout_origins(if sandbox {
            "https://sandbox-cpp.iyzipay.com"
        } else {
            "https://cpp.iyzipay.com"
        })
    }

    fn needs_billing(&self) -> bool {
        true
    }

    async fn start(&self, order: &Order) -> Result<Checkout, BankError> {
        let path = "/payment/iyzipos/checkoutform/initialize/auth/ecom";
        let reply = self.post(path, form::checkout_form(order)?).await?;
        reply.json::<Verdict>()?.require_success()?;
        reply.json::<Started>()?.checkout(&self.keys, &order.reference)
    }

    async fn look_up(&self, reference: &str, session: &str) -> Result<Outcome, BankError> {
        let question = json!({ "locale": "en", "conversationId": reference, "token": session });
        let reply = self.post("/payment/iyzipos/checkoutform/auth/ecom/detail", question).await?;
        match reply.json::<Verdict>()?.unpaid_outcome()? {
            Some(outcome) => Ok(outcome),
            None => reply.json::<Detail>()?.outcome(&self.keys, session),
        }
    }

    /// iyzico has no call for this. Its page stays payable until the token times out.
    async fn close(&self, _session: &str) -> Result<(), BankError> {
        Ok(())
    }

    fn read_webhook(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        _now: DateTime<Utc>,
    ) -> Result<Notice, Forged> {
        self.keys.read_webhook(headers, body)
    }

    async fn refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        let request = json!({
            "locale": "en",
            "conversationId": refund.reference,
            "paymentId": refund.charge,
            "price": refund.amount.amount.to_string(),
            "currency": refund.amount.currency.code(),
        });
        let reply = self.post("/v2/payment/refund", request).await?;
        reply.json::<Verdict>()?.require_success()?;
        reply.json::<Refunded>()?.outcome(&self.keys, refund)
    }

    async fn look_up_refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        let request = self.signed(Method::GET, "/v2/reporting/payment/details", "")?;
        let reply = send(request.query(&[("paymentId", &refund.charge)])).await?;
        reply.json::<Verdict>()?.require_success()?;
        Ok(reply.json::<Report>()?.settle(refund))
    }
}
