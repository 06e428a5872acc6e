//! What the accountant is given.

use chrono::NaiveDate;
use domain::calendar::{TimeOfDay, next_day};
use locale::{Message, message};

use super::{Account, accounts};
use crate::{Result, Service};

/// Any financial year fits.
const MOST_DAYS: i64 = 366;

/// Both ends are included.
#[derive(Clone, Copy)]
pub struct Period {
    from: NaiveDate,
    until: NaiveDate,
}

impl Period {
    pub fn new(from: NaiveDate, until: NaiveDate) -> Result<Self, Message> {
        match (until - from).num_days() {
            ..0 => Err(message!("office-period-backwards")),
            MOST_DAYS.. => Err(message!("office-period-too-long", days = MOST_DAYS)),
            _ => Ok(Self { from, until }),
        }
    }

    pub fn contains(self, date: NaiveDate) -> bool {
        (self.from..=self.until).contains(&date)
    }
}

/// Bookings for those mornings, without unpaid drafts.
pub async fn flying_in(service: &Service, period: Period) -> Result<Vec<Account>> {
    let query = sqlx::query_scalar!(
        "select id from bookings where date between $1 and $2 and state <> 'unpaid' order by date, id",
        period.from,
        period.until,
    );
    accounts(service, &query.fetch_all(&service.db).await?).await
}

/// Bookings with a payment received, or a refund granted, on those days.
pub async fn moving_money_in(service: &Service, period: Period) -> Result<Vec<Account>> {
    let catalog = service.site().await?.catalog;
    let midnight = |date: NaiveDate| catalog.settings.instant(date, TimeOfDay::at(0, 0));
    let query = sqlx::query_scalar!(
        r#"select booking_id as "id!" from payments where paid_at >= $1 and paid_at < $2
           union select booking_id from refunds join payments on payments.id = payment_id
           where refunds.created_at >= $1 and refunds.created_at < $2"#,
        midnight(period.from),
        midnight(next_day(period.until)),
    );
    accounts(service, &query.persistent(false).fetch_all(&service.db).await?).await
}
