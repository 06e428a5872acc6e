//! The demo's bank. It sits behind the same interface as the real ones and moves no money.

use async_trait::async_trait;
use banks::{
    Bank, BankError, Checkout, Forged, Notice, Order, Outcome, RefundOrder, RefundOutcome,
};
use chrono::{DateTime, Utc};
use domain::money::{Amount, Currency};
use http::HeaderMap;
use sqlx::PgPool;

use crate::{Error, Result, token};

pub struct PracticeBank(pub PgPool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "practice_state", rename_all = "snake_case")]
pub enum State {
    Open,
    Approved,
    Declined,
    Closed,
}

pub struct PracticeCheckout {
    pub reference: String,
    pub amount: Amount,
    pub currency: Currency,
    pub description: String,
    pub language: String,
    pub return_url: String,
    pub state: State,
}

pub async fn checkout(db: &PgPool, session: &str) -> Result<PracticeCheckout> {
    if !token::is_well_formed(session) {
        return Err(Error::NotFound);
    }
    let query = sqlx::query_as!(
        PracticeCheckout,
        r#"select reference, amount, currency as "currency: _", description, language, return_url, state as "state: _"
           from practice_checkouts where session = $1"#,
        session
    );
    Ok(query.fetch_one(db).await?)
}

/// The first decision stands.
pub async fn decide(db: &PgPool, session: &str, state: State) -> Result<()> {
    sqlx::query!(
        "update practice_checkouts set state = $2 where session = $1 and state = 'open'",
        session,
        state as _
    )
    .execute(db)
    .await?;
    Ok(())
}

fn no_answer(error: impl ToString) -> BankError {
    BankError::NoAnswer(error.to_string())
}

#[async_trait]
impl Bank for PracticeBank {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn checkout_origins(&self) -> Vec<String> {
        Vec::new()
    }

    async fn start(&self, order: &Order) -> Result<Checkout, BankError> {
        let session = token::unguessable();
        sqlx::query!(
            "insert into practice_checkouts (session, reference, amount, currency, description, language, return_url)
             values ($1, $2, $3, $4, $5, $6, $7)",
            session,
            order.reference,
            order.price.amount.0,
            order.price.currency as _,
            order.description,
            order.language,
            order.return_url.as_str(),
        )
        .execute(&self.0)
        .await
        .map_err(no_answer)?;
        Ok(Checkout {
            url: order.return_url.join(&format!("/demo/bank/{session}")).map_err(no_answer)?,
            session,
        })
    }

    async fn look_up(&self, _reference: &str, session: &str) -> Result<Outcome, BankError> {
        let found = checkout(&self.0, session).await.map_err(no_answer)?;
        Ok(match found.state {
            State::Open => Outcome::Open,
            State::Approved => Outcome::Paid {
                charge: session.into(),
                reference: found.reference,
                price: found.currency.of(found.amount),
            },
            State::Declined => Outcome::Declined,
            State::Closed => Outcome::Expired,
        })
    }

    async fn close(&self, session: &str) -> Result<(), BankError> {
        decide(&self.0, session, State::Closed).await.map_err(no_answer)
    }

    fn read_webhook(&self, _: &HeaderMap, _: &[u8], _: DateTime<Utc>) -> Result<Notice, Forged> {
        Err(Forged)
    }

    async fn refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        sqlx::query!(
            "insert into practice_refunds (reference, session, amount) values ($1, $2, $3) on conflict do nothing",
            refund.reference,
            refund.charge,
            refund.amount.amount.0,
        )
        .execute(&self.0)
        .await
        .map_err(no_answer)?;
        Ok(RefundOutcome::Done)
    }

    async fn look_up_refund(&self, refund: &RefundOrder) -> Result<RefundOutcome, BankError> {
        let found = sqlx::query!(
            "select amount from practice_refunds where reference = $1",
            refund.reference
        );
        Ok(found
            .fetch_optional(&self.0)
            .await
            .map_err(no_answer)?
            .map_or(RefundOutcome::NeverReceived, |_| RefundOutcome::Done))
    }
}
