//! A booking's money. One rule covers cancellations, moves, late and duplicate payments:
//! whatever has been paid beyond what is owed goes back.

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;

use crate::money::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "payment_purpose", rename_all = "snake_case")
)]
pub enum Purpose {
    Booking,
    Move,
    Balance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "payment_state", rename_all = "snake_case")
)]
pub enum PaymentState {
    Pending,
    Paid,
    Failed,
    Expired,
    /// The provider reports money that is not what we asked for.
    Mismatched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(
    feature = "sqlx",
    derive(sqlx::Type),
    sqlx(type_name = "refund_state", rename_all = "snake_case")
)]
pub enum RefundState {
    Queued,
    /// It may have reached the provider, so it is looked up and never just sent again.
    Sending,
    /// The provider has it, and may yet fail it.
    Accepted,
    Done,
    Failed,
    /// The provider's records could not say whether it went through.
    Unknown,
    /// The money came as cash or a transfer, and must go back the same way.
    ByHand,
}

impl RefundState {
    pub fn needs_staff(self) -> bool {
        matches!(self, Self::Failed | Self::Unknown | Self::ByHand)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub id: i64,
    pub reference: String,
    pub booking_id: i64,
    /// A provider's name, `cash` or `transfer`.
    pub method: String,
    pub purpose: Purpose,
    pub state: PaymentState,
    pub amount: Amount,
    /// The morning that it is for. For a move, the new one.
    pub date: NaiveDate,
    pub session: Option<String>,
    pub charge: Option<String>,
    pub checkout_url: Option<String>,
    pub created_at: DateTime<Utc>,
    pub hold_ends_at: DateTime<Utc>,
    pub paid_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refund {
    pub id: i64,
    pub reference: String,
    pub payment_id: i64,
    pub state: RefundState,
    pub amount: Amount,
    pub failure: Option<String>,
    pub created_at: DateTime<Utc>,
    pub sent_at: Option<DateTime<Utc>>,
    pub done_at: Option<DateTime<Utc>>,
    /// The member of staff who returned the money outside the provider.
    pub settled_by: Option<i64>,
}

/// Both lists are oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    pub payments: Vec<Payment>,
    pub refunds: Vec<Refund>,
}

impl Ledger {
    pub fn received(&self) -> impl DoubleEndedIterator<Item = &Payment> {
        self.payments.iter().filter(|payment| payment.state == PaymentState::Paid)
    }

    pub fn pending(&self) -> Option<&Payment> {
        self.payments.iter().find(|payment| payment.state == PaymentState::Pending)
    }

    pub fn payment(&self, id: i64) -> Option<&Payment> {
        self.payments.iter().find(|payment| payment.id == id)
    }

    pub fn refunds_of(&self, payment_id: i64) -> impl Iterator<Item = &Refund> {
        self.refunds.iter().filter(move |refund| refund.payment_id == payment_id)
    }

    /// Received and not promised back. A refund counts from the moment it is owed, even one that
    /// has failed, so it is never owed twice.
    pub fn paid(&self) -> Amount {
        self.received().map(|payment| self.refundable(payment)).sum()
    }

    pub fn balance_due(&self, owed: Amount) -> Amount {
        (owed - self.paid()).max(Amount::ZERO)
    }

    /// The refunds that leave exactly `owed`, from `first` and then from the newest payment back.
    pub fn surplus(&self, owed: Amount, first: Option<i64>) -> Vec<(&Payment, Amount)> {
        let mut payments: Vec<&Payment> = self.received().rev().collect();
        payments.sort_by_key(|payment| Some(payment.id) != first);
        let mut left = self.paid() - owed;
        let shares = payments.into_iter().map(|payment| {
            let share = self.refundable(payment).min(left);
            left = left - share;
            (payment, share)
        });
        shares.filter(|(_, share)| *share > Amount::ZERO).collect()
    }

    fn refundable(&self, payment: &Payment) -> Amount {
        payment.amount - self.refunds_of(payment.id).map(|refund| refund.amount).sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn ledger(amounts: &[i64]) -> Ledger {
        let payment = |(id, amount): (i64, &i64)| Payment {
            id,
            reference: String::new(),
            booking_id: 1,
            method: "cash".into(),
            purpose: Purpose::Booking,
            state: PaymentState::Paid,
            amount: Amount(*amount),
            date: NaiveDate::MIN,
            session: None,
            charge: None,
            checkout_url: None,
            created_at: DateTime::UNIX_EPOCH,
            hold_ends_at: DateTime::UNIX_EPOCH,
            paid_at: Some(DateTime::UNIX_EPOCH),
        };
        Ledger { payments: (0..).zip(amounts).map(payment).collect(), refunds: Vec::new() }
    }

    fn shares(ledger: &Ledger, owed: i64, first: Option<i64>) -> Vec<(i64, i64)> {
        ledger
            .surplus(Amount(owed), first)
            .into_iter()
            .map(|(payment, share)| (payment.id, share.0))
            .collect()
    }

    #[test]
    fn the_newest_payment_goes_back_first_unless_another_is_named() {
        assert_eq!(shares(&ledger(&[500, 100]), 350, None), [(1, 100), (0, 150)]);
        assert_eq!(shares(&ledger(&[500, 500]), 500, Some(0)), [(0, 500)]);
        assert_eq!(shares(&ledger(&[500, 100]), 700, None), []);
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded())]

        #[test]
        fn settling_leaves_what_is_owed_and_overdraws_no_payment(
            amounts in prop::collection::vec(1..1000i64, 0..5),
            debts in prop::collection::vec(0..3000i64, 1..5),
        ) {
            let mut ledger = ledger(&amounts);
            for owed in debts {
                let before = ledger.paid();
                for (payment_id, share) in shares(&ledger, owed, None) {
                    ledger.refunds.push(Refund {
                        id: 0, reference: String::new(), payment_id, state: RefundState::Failed, amount: Amount(share),
                        failure: None, created_at: DateTime::UNIX_EPOCH, sent_at: None, done_at: None, settled_by: None,
                    });
                }
                prop_assert_eq!(ledger.paid(), before.min(Amount(owed)));
                prop_assert!(ledger.payments.iter().all(|payment| ledger.refundable(payment) >= Amount::ZERO));
            }
        }
    }
}
