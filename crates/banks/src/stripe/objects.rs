//! What Stripe's sessions and refunds mean.

use domain::money::{Amount, Currency};
use serde::Deserialize;
use url::Url;

use crate::{BankError, Outcome, RefundOrder, RefundOutcome};

#[derive(Deserialize)]
pub struct Opened {
    pub id: String,
    pub url: Url,
}

#[derive(Deserialize)]
pub struct Session {
    status: Progress,
    payment_status: String,
    payment_intent: Option<String>,
    client_reference_id: Option<String>,
    amount_total: Amount,
    currency: String,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Progress {
    Open,
    Complete,
    Expired,
}

impl Session {
    pub fn is_finished(&self) -> bool {
        self.status != Progress::Open
    }

    pub fn outcome(self) -> Result<Outcome, BankError> {
        if self.payment_status != "paid" {
            return Ok(match self.status {
                Progress::Open => Outcome::Open,
                Progress::Complete => Outcome::UnderReview,
                Progress::Expired => Outcome::Expired,
            });
        }
        let lacking = |what| BankError::NoAnswer(format!("a paid session without {what}"));
        let currency =
            Currency::from_code(&self.currency).ok_or_else(|| lacking("a currency we sell in"))?;
        Ok(Outcome::Paid {
            charge: self.payment_intent.ok_or_else(|| lacking("a payment"))?,
            reference: self.client_reference_id.unwrap_or_default(),
            price: currency.of(self.amount_total),
        })
    }
}

#[derive(Deserialize)]
pub struct Refund {
    status: String,
    amount: Amount,
    failure_reason: Option<String>,
    metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    reference: Option<String>,
}

impl Refund {
    pub fn outcome(&self, order: &RefundOrder) -> RefundOutcome {
        match self.status.as_str() {
            _ if self.amount != order.amount.amount => RefundOutcome::Unknown,
            "succeeded" => RefundOutcome::Done,
            "pending" | "requires_action" => RefundOutcome::Pending,
            "failed" | "canceled" => RefundOutcome::Failed {
                reason: self.failure_reason.as_ref().unwrap_or(&self.status).clone(),
            },
            _ => RefundOutcome::Unknown,
        }
    }

    fn reference(&self) -> Option<&str> {
        self.metadata.as_ref()?.reference.as_deref()
    }
}

#[derive(Deserialize)]
pub struct Refunds {
    data: Vec<Refund>,
    has_more: bool,
}

impl Refunds {
    pub fn settle(&self, order: &RefundOrder) -> RefundOutcome {
        match self.data.iter().find(|refund| refund.reference() == Some(&order.reference)) {
            Some(refund) => refund.outcome(order),
            None if self.has_more => RefundOutcome::Unknown,
            None => RefundOutcome::NeverReceived,
        }
    }
}
