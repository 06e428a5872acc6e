//! What iyzico's answers mean. Its messages are never read, since they can quote the buyer.

use domain::money::{Amount, Currency};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use url::Url;

use super::signing::{IyzicoKeys, signed_form};
use crate::{BankError, Checkout, Outcome, RefundOrder, RefundOutcome};

const NO_PAYMENT_YET: u32 = 5122;
const RATE_LIMIT: u32 = 50000;
/// A system error, at iyzico or between it and the card's bank, or a timeout there.
const UNCERTAIN: [u32; 5] = [1, 10202, 10204, 10214, 10219];

/// A number or a string, as written. iyzico sends both kinds, and a float could round either.
pub struct Literal(pub String);

impl<'de> Deserialize<'de> for Literal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        Ok(Self(raw.get().trim_matches('"').to_owned()))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Literal")]
pub struct Price(pub Amount);

impl TryFrom<Literal> for Price {
    type Error = &'static str;

    fn try_from(literal: Literal) -> Result<Self, Self::Error> {
        Amount::parse_decimal(&literal.0).map(Self).ok_or("not an amount")
    }
}

/// The part that every answer has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    status: String,
    error_code: Option<Literal>,
    payment_status: Option<String>,
}

impl Verdict {
    fn code(&self) -> Option<u32> {
        self.error_code.as_ref()?.0.parse().ok()
    }

    pub fn require_success(&self) -> Result<(), BankError> {
        match (self.status.as_str(), self.code()) {
            ("success", _) => Ok(()),
            ("failure", Some(RATE_LIMIT)) => Err(BankError::NotTaken("rate limit".into())),
            ("failure", Some(code)) => {
                let kind = if UNCERTAIN.contains(&code) {
                    BankError::NoAnswer
                } else {
                    BankError::Refused
                };
                Err(kind(format!("iyzico error {code}")))
            }
            _ => Err(BankError::NoAnswer("neither a success nor an error code".into())),
        }
    }

    /// `None` when the answer claims a payment, which must then carry a signature.
    pub fn unpaid_outcome(&self) -> Result<Option<Outcome>, BankError> {
        if self.payment_status.as_deref() == Some("FAILURE") {
            return Ok(Some(Outcome::Declined));
        }
        if self.code() == Some(NO_PAYMENT_YET) {
            return Ok(Some(Outcome::Open));
        }
        self.require_success()?;
        Ok(match self.payment_status.as_deref() {
            Some("SUCCESS") | None => None,
            // Part-way through, as in INIT_THREEDS and CALLBACK_THREEDS.
            Some(_) => Some(Outcome::Open),
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Started {
    token: String,
    payment_page_url: Url,
    signature: String,
}

impl Started {
    pub fn checkout(self, keys: &IyzicoKeys, reference: &str) -> Result<Checkout, BankError> {
        require_signed(keys.signed_answer(&[reference, &self.token], &self.signature))?;
        Ok(Checkout { session: self.token, url: self.payment_page_url })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    payment_id: Literal,
    currency: Currency,
    basket_id: String,
    conversation_id: String,
    paid_price: Price,
    price: Price,
    fraud_status: i8,
    signature: String,
}

impl Detail {
    pub fn outcome(self, keys: &IyzicoKeys, token: &str) -> Result<Outcome, BankError> {
        let fields = [
            "SUCCESS",
            &self.payment_id.0,
            self.currency.code(),
            &self.basket_id,
            &self.conversation_id,
            &signed_form(self.paid_price.0),
            &signed_form(self.price.0),
            token,
        ];
        require_signed(keys.signed_answer(&fields, &self.signature))?;
        match self.fraud_status {
            // The conversation id only echoes our question. The basket id was kept with the payment.
            1 => Ok(Outcome::Paid {
                charge: self.payment_id.0,
                reference: self.basket_id,
                price: self.currency.of(self.paid_price.0),
            }),
            0 => Ok(Outcome::UnderReview),
            -1 => Ok(Outcome::Declined),
            other => Err(BankError::NoAnswer(format!("unknown fraud status {other}"))),
        }
    }
}

#[derive(Deserialize)]
pub struct Refunded {
    price: Price,
    signature: String,
}

impl Refunded {
    pub fn outcome(
        self,
        keys: &IyzicoKeys,
        refund: &RefundOrder,
    ) -> Result<RefundOutcome, BankError> {
        let RefundOrder { charge, reference, amount, .. } = refund;
        // iyzico signs a refund over four fields or, in its Node SDK's sample for this call, two.
        let long = [charge, &signed_form(self.price.0), amount.currency.code(), reference];
        require_signed(
            keys.signed_answer(&long, &self.signature)
                || keys.signed_answer(&[charge, reference], &self.signature),
        )?;
        Ok(if self.price.0 == amount.amount { RefundOutcome::Done } else { RefundOutcome::Unknown })
    }
}

fn require_signed(signed: bool) -> Result<(), BankError> {
    signed.then_some(()).ok_or_else(|| BankError::NoAnswer("a wrong signature".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(json: &str) -> Verdict {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn only_a_definite_error_is_a_refusal() {
        let failure = |code: &str| {
            verdict(&format!(r#"{{"status":"failure","errorCode":{code}}}"#)).require_success()
        };
        assert!(matches!(failure(r#""5093""#), Err(BankError::Refused(_))));
        assert!(matches!(failure("50000"), Err(BankError::NotTaken(_))));
        for code in [r#""1""#, r#""10219""#, r#""words""#, "null"] {
            assert!(matches!(failure(code), Err(BankError::NoAnswer(_))), "{code}");
        }
    }

    #[test]
    fn a_guest_at_the_3d_secure_step_can_still_pay() {
        let answer = verdict(r#"{"status":"success","paymentStatus":"INIT_THREEDS"}"#);
        assert_eq!(answer.unpaid_outcome().unwrap(), Some(Outcome::Open));
    }

    #[test]
    fn prices_are_read_exactly_from_numbers_and_strings() {
        let read = |json| serde_json::from_str::<Price>(json).ok().map(|price| price.0);
        assert_eq!(read("1234.56000000"), Some(Amount(123456)));
        assert_eq!(read(r#""0.29""#), Some(Amount(29)));
        assert_eq!(read("498.000000000000000001"), None);
    }
}
