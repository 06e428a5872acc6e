//! Settles a refund whose answer was lost. iyzico would pay a repeated one twice, so anything
//! that the records leave open goes to a person.

use domain::money::Amount;
use serde::Deserialize;

use super::answers::{Literal, Price};
use crate::{RefundOrder, RefundOutcome};

#[derive(Deserialize)]
pub struct Report {
    payments: Vec<Payment>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Payment {
    payment_id: Literal,
    payment_refund_status: String,
    #[serde(default)]
    item_transactions: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    refunds: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    refund_conversation_id: Option<String>,
    refund_price: Price,
    refund_status: Literal,
}

impl Report {
    pub fn settle(&self, refund: &RefundOrder) -> RefundOutcome {
        let payment = self.payments.iter().find(|payment| payment.payment_id.0 == refund.charge);
        let Some(payment) = payment else { return RefundOutcome::Unknown };
        let (ours, others): (Vec<_>, Vec<_>) =
            payment.item_transactions.iter().flat_map(|item| &item.refunds).partition(|record| {
                record.refund_conversation_id.as_ref() == Some(&refund.reference)
            });

        let (amount, earlier) = (refund.amount.amount, refund.already_refunded);
        if !ours.is_empty() {
            let done = total_if_all_succeeded(&ours) == Some(amount);
            return if done { RefundOutcome::Done } else { RefundOutcome::Unknown };
        }
        let nothing_new = total_if_all_succeeded(&others) == Some(earlier);
        match payment.payment_refund_status.as_str() {
            "TOTALLY_REFUNDED" if earlier + amount == refund.charged => RefundOutcome::Done,
            "NOT_REFUNDED" if nothing_new && others.is_empty() => RefundOutcome::NeverReceived,
            "PARTIALLY_REFUNDED" if nothing_new && !others.is_empty() => {
                RefundOutcome::NeverReceived
            }
            _ => RefundOutcome::Unknown,
        }
    }
}

fn total_if_all_succeeded(records: &[&Record]) -> Option<Amount> {
    records.iter().map(|one| (one.refund_status.0 == "1").then_some(one.refund_price.0)).sum()
}

#[cfg(test)]
mod tests {
    use domain::money::Currency;
    use serde_json::json;

    use super::RefundOutcome::{Done, NeverReceived, Unknown};
    use super::*;

    /// Settles our refund of 40 from a charge of 100.
    fn settle(earlier: i64, status: &str, records: &[(&str, i64, u8)]) -> RefundOutcome {
        let refunds = records.iter().map(|(id, price, status)| {
            json!({ "refundConversationId": id, "refundPrice": price, "refundStatus": status })
        });
        let report = json!({ "payments": [{
            "paymentId": 7,
            "paymentRefundStatus": status,
            "itemTransactions": [{ "refunds": refunds.collect::<Vec<_>>() }],
        }] });
        serde_json::from_str::<Report>(&report.to_string()).unwrap().settle(&RefundOrder {
            reference: "ours".into(),
            charge: "7".into(),
            amount: Currency::Eur.of(Amount::whole(40)),
            charged: Amount::whole(100),
            already_refunded: Amount::whole(earlier),
        })
    }

    #[test]
    fn our_record_or_an_emptied_charge_proves_a_refund() {
        assert_eq!(settle(0, "PARTIALLY_REFUNDED", &[("ours", 40, 1)]), Done);
        assert_eq!(settle(60, "TOTALLY_REFUNDED", &[]), Done);
    }

    #[test]
    fn records_that_match_our_own_prove_that_it_never_arrived() {
        assert_eq!(settle(0, "NOT_REFUNDED", &[]), NeverReceived);
        assert_eq!(settle(40, "PARTIALLY_REFUNDED", &[("earlier", 40, 1)]), NeverReceived);
    }

    #[test]
    fn anything_else_is_for_a_person() {
        assert_eq!(settle(0, "PARTIALLY_REFUNDED", &[]), Unknown);
        assert_eq!(settle(0, "PARTIALLY_REFUNDED", &[("from the panel", 40, 1)]), Unknown);
        assert_eq!(settle(0, "PARTIALLY_REFUNDED", &[("ours", 39, 1)]), Unknown);
        assert_eq!(settle(0, "TOTALLY_REFUNDED", &[("ours", 40, 1), ("ours", 40, 1)]), Unknown);
        assert_eq!(settle(0, "NOT_REFUNDED", &[("ours", 40, 0)]), Unknown);
        assert_eq!(settle(0, "TOTALLY_REFUNDED", &[]), Unknown);
        assert_eq!(settle(20, "NOT_REFUNDED", &[]), Unknown);
    }
}
