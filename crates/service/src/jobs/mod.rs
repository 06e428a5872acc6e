//! A durable queue in Postgres. Any number of instances can work it, and every job is safe to run twice.

mod housekeeping;
mod worker;

use chrono::{DateTime, NaiveDate, Utc};
pub use housekeeping::tidy;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
pub use worker::{run_due, work};

use crate::{Result, Service, Work, bookings, mail, mornings, payments};

/// Stored as JSON, so a variant's name and fields are part of the database's format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    /// Asks the provider until the answer is final, and ends the hold on time.
    CheckPayment {
        payment_id: i64,
    },
    AdvanceRefund {
        refund_id: i64,
    },
    SendMail {
        mail_id: i64,
    },
    Remind {
        booking_id: i64,
        date: NaiveDate,
    },
    /// Tells one guest that their morning is cancelled.
    Ground {
        booking_id: i64,
    },
    RefundUnanswered {
        grounding_id: i64,
    },
}

pub(crate) enum Progress {
    Done,
    AgainAt(DateTime<Utc>),
}

const LANES: [&str; 3] = ["bookings", "bank", "mail"];

impl Job {
    /// Each lane has its own workers, so a stalled bank or mail server delays only its own.
    fn lane(&self) -> &'static str {
        match self {
            Self::Remind { .. } | Self::Ground { .. } | Self::RefundUnanswered { .. } => LANES[0],
            Self::CheckPayment { .. } | Self::AdvanceRefund { .. } => LANES[1],
            Self::SendMail { .. } => LANES[2],
        }
    }

    async fn run(&self, service: &Service) -> Result<Progress> {
        match *self {
            Self::CheckPayment { payment_id } => {
                return payments::follow_up(service, payment_id).await;
            }
            Self::AdvanceRefund { refund_id } => {
                return payments::refunds::advance(service, refund_id).await;
            }
            Self::SendMail { mail_id } => mail::deliver(service, mail_id).await?,
            Self::Remind { booking_id, date } => {
                bookings::remind(service, booking_id, date).await?
            }
            Self::Ground { booking_id } => mornings::ground(service, booking_id).await?,
            Self::RefundUnanswered { grounding_id } => {
                mornings::refund_unanswered(service, grounding_id).await?
            }
        }
        Ok(Progress::Done)
    }
}

impl Work<'_> {
    pub async fn enqueue(&mut self, job: Job) -> Result<()> {
        self.schedule(job, self.now).await
    }

    pub async fn schedule(&mut self, job: Job, run_at: DateTime<Utc>) -> Result<()> {
        let query = sqlx::query!(
            "insert into jobs (lane, job, run_at) values ($1, $2, $3)",
            job.lane(),
            Json(&job) as _,
            run_at
        );
        query.execute(self.db()).await?;
        Ok(())
    }
}
