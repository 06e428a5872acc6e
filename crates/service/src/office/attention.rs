//! What waits for a person. Nothing here acts by itself.

use chrono::{NaiveDate, TimeDelta};
use domain::calendar::next_day;
use domain::ledger::RefundState;
use domain::money::{Amount, Currency};
use domain::status::{Flag, Sector};
use locale::{Message, message};

use crate::mail::Post;
use crate::status::polling;
use crate::{Result, Service, Site};

/// Of one kind. The rest are counted.
const MOST_LISTED: i64 = 10;
const REFUND_UNSENT: TimeDelta = TimeDelta::days(1);
const REFUND_UNSETTLED: TimeDelta = TimeDelta::days(14);
const MAIL_LATE: TimeDelta = TimeDelta::hours(1);
/// A rejection is listed this long, and after that for as long as its flight is still to come.
const REJECTION_FRESH: TimeDelta = TimeDelta::days(7);
/// About five minutes of trying.
const JOB_FAILURES: i32 = 6;
const TARIFFS_AHEAD_DAYS: i32 = 60;

pub struct Concern {
    pub what: Message,
    pub remedy: Remedy,
}

/// Where it is put right.
#[derive(Clone, Copy)]
pub enum Remedy {
    Booking(i64),
    CancelMorning(NaiveDate),
    GroundedGuests(NaiveDate),
    Tariffs,
    Flags,
    /// Not on any staff page.
    Elsewhere,
}

impl Remedy {
    pub fn of(self, what: Message) -> Concern {
        Concern { what, remedy: self }
    }
}

/// The most urgent first.
pub async fn concerns(service: &Service, site: &Site<'_>) -> Result<Vec<Concern>> {
    let mut concerns = red_mornings(service, site).await?;
    concerns.extend(status_source(service).await?);
    concerns.extend(mismatches(service).await?);
    concerns.extend(refunds(service, site).await?);
    concerns.extend(unanswered(service).await?);
    concerns.extend(late_mail(service, site).await?);
    concerns.extend(rejected_mail(service, site).await?);
    concerns.extend(failing_jobs(service).await?);
    concerns.extend(unpriced(service, site).await?);
    Ok(concerns)
}

async fn red_mornings(service: &Service, site: &Site<'_>) -> Result<Vec<Concern>> {
    let (history, mut concerns) = (site.history().await?, Vec::new());
    for date in [site.today(), next_day(site.today())] {
        let is_red = |sector: Sector| history.morning_flag(date, sector) == Some(Flag::Red);
        let flights = site.catalog.flights.iter().filter(|flight| is_red(flight.sector));
        let flight_ids: Vec<i64> = flights.map(|flight| flight.id).collect();
        if flight_ids.is_empty() {
            continue;
        }
        let standing = sqlx::query_scalar!(
            r#"select count(*) as "count!" from bookings join tariffs using (date, flight_id)
               where date = $1 and flight_id = any ($2) and state = 'confirmed' and outcome is null"#,
            date,
            &flight_ids,
        );
        let count = standing.fetch_one(&service.db).await?;
        if count > 0 {
            let what = message!("office-alert-red", date = date, count = count);
            concerns.push(Remedy::CancelMorning(date).of(what));
        }
    }
    Ok(concerns)
}

async fn status_source(service: &Service) -> Result<Option<Concern>> {
    let what = polling::health(service).await?.and_then(|health| match health.last_error {
        Some(error) => Some(message!("office-alert-source-unreadable", error = error)),
        None => health.stale.then(|| message!("office-alert-source-stale")),
    });
    Ok(what.map(|what| Remedy::Flags.of(what)))
}

async fn mismatches(service: &Service) -> Result<Vec<Concern>> {
    let query = sqlx::query!(
        r#"select booking_id, bookings.reference, count(*) over () as "all!"
           from payments join bookings on bookings.id = booking_id
           where payments.state = 'mismatched' order by payments.id limit $1"#,
        MOST_LISTED,
    );
    let listed = query.map(|row| {
        let what = message!("office-alert-mismatch", reference = row.reference);
        (Remedy::Booking(row.booking_id).of(what), row.all)
    });
    Ok(with_the_rest(listed.fetch_all(&service.db).await?))
}

async fn refunds(service: &Service, site: &Site<'_>) -> Result<Vec<Concern>> {
    let query = sqlx::query!(
        r#"select booking_id, bookings.reference, currency as "currency: Currency", refunds.amount,
                  refunds.state as "state: RefundState", count(*) over () as "all!"
           from refunds join payments on payments.id = payment_id join bookings on bookings.id = booking_id
           where refunds.state <> 'done' and case refunds.state
               when 'queued' then refunds.created_at < $1 when 'sending' then refunds.created_at < $1
               when 'accepted' then refunds.created_at < $2 else true end
           order by refunds.created_at limit $3"#,
        site.now - REFUND_UNSENT,
        site.now - REFUND_UNSETTLED,
        MOST_LISTED,
    );
    let listed = query.map(|row| {
        let key = match row.state {
            RefundState::Failed => "office-alert-refund-failed",
            RefundState::Unknown => "office-alert-refund-unknown",
            RefundState::ByHand => "office-alert-refund-by-hand",
            _ => "office-alert-refund-overdue",
        };
        let amount = row.currency.of(Amount(row.amount));
        let what = message!(key, reference = row.reference, amount = amount);
        (Remedy::Booking(row.booking_id).of(what), row.all)
    });
    Ok(with_the_rest(listed.fetch_all(&service.db).await?))
}

async fn unanswered(service: &Service) -> Result<Vec<Concern>> {
    let query = sqlx::query!(
        r#"select date, count(*) as "count!" from groundings where answer is null group by date order by date"#
    );
    let concerns = query.map(|row| {
        let what = message!("office-alert-unanswered", date = row.date, count = row.count);
        Remedy::GroundedGuests(row.date).of(what)
    });
    Ok(concerns.fetch_all(&service.db).await?)
}

async fn late_mail(service: &Service, site: &Site<'_>) -> Result<Option<Concern>> {
    if matches!(service.post, Post::Unset) {
        return Ok(Some(Remedy::Elsewhere.of(message!("office-alert-no-mail-server"))));
    }
    let query = sqlx::query!(
        r#"select count(*) as "count!", coalesce(max(last_error), '') as "error!" from mail
           where sent_at is null and not rejected and created_at < $1"#,
        site.now - MAIL_LATE,
    );
    let late = query.fetch_one(&service.db).await?;
    let what = message!("office-alert-mail-late", count = late.count, error = late.error);
    Ok((late.count > 0).then(|| Remedy::Elsewhere.of(what)))
}

async fn rejected_mail(service: &Service, site: &Site<'_>) -> Result<Vec<Concern>> {
    let query = sqlx::query!(
        r#"select booking_id, recipient, count(*) over () as "all!" from mail
           where sent_at is null and rejected
             and (created_at > $1 or (select date from bookings where id = booking_id) >= $2)
           group by booking_id, recipient order by max(created_at) desc limit $3"#,
        site.now - REJECTION_FRESH,
        site.today(),
        MOST_LISTED,
    );
    let listed = query.map(|row| {
        let what = message!("office-alert-mail-rejected", recipient = row.recipient);
        (row.booking_id.map_or(Remedy::Elsewhere, Remedy::Booking).of(what), row.all)
    });
    Ok(with_the_rest(listed.fetch_all(&service.db).await?))
}

/// Mail has concerns of its own.
async fn failing_jobs(service: &Service) -> Result<Vec<Concern>> {
    let query = sqlx::query!(
        r#"select count(*) as "count!", coalesce(max(last_error), '') as "error!" from jobs
           where failures >= $1 and lane <> 'mail' group by lane order by lane"#,
        JOB_FAILURES,
    );
    let concerns = query.map(|row| {
        Remedy::Elsewhere.of(message!("office-alert-jobs", count = row.count, error = row.error))
    });
    Ok(concerns.fetch_all(&service.db).await?)
}

/// A closed tariff is a decision, and so no concern.
async fn unpriced(service: &Service, site: &Site<'_>) -> Result<Option<Concern>> {
    let flight_ids: Vec<i64> = site.catalog.on_sale().map(|flight| flight.id).collect();
    let query = sqlx::query!(
        r#"select min($1::date + ahead) as first, count(*) as "count!" from generate_series(0, $2::integer - 1) ahead
           where (select count(*) from tariffs where date = $1::date + ahead and flight_id = any ($3)) = 0"#,
        site.catalog.settings.opens_on(site.now),
        TARIFFS_AHEAD_DAYS,
        &flight_ids,
    );
    let gaps = query.fetch_one(&service.db).await?;
    Ok(gaps.first.filter(|_| !flight_ids.is_empty()).map(|date| {
        let (count, days) = (gaps.count, TARIFFS_AHEAD_DAYS);
        Remedy::Tariffs.of(message!(
            "office-alert-unpriced",
            count = count,
            days = days,
            date = date
        ))
    }))
}

/// Each concern comes with how many there are of its kind.
fn with_the_rest(listed: Vec<(Concern, i64)>) -> Vec<Concern> {
    let unlisted = listed.first().map_or(0, |(_, all)| all - MOST_LISTED);
    let rest = (unlisted > 0)
        .then(|| Remedy::Elsewhere.of(message!("office-alert-more", count = unlisted)));
    listed.into_iter().map(|(concern, _)| concern).chain(rest).collect()
}
