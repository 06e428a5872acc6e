use chrono::NaiveDate;
use domain::booking::{Attendance, Booking, BookingState};
use domain::ledger::{Ledger, PaymentState, RefundState};
use sheets::typed::fold;
use sqlx::PgConnection;

use crate::{Result, Service, bookings, payments};

/// An agency's address or a hotel's number can be on thousands of bookings.
pub const MOST_FOUND: usize = 100;

pub struct Found {
    pub booking: Booking,
    pub obstacle: Option<Obstacle>,
}

/// Why the operator still needs to reach a booking's guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Upcoming,
    Grounded,
    AtTheBank,
    RefundOutstanding,
}

/// By email address, phone number or reference, newest first. Other bookings with the same address
/// and name come too, since they are the same guest's.
pub async fn find(service: &Service, who: &str) -> Result<Vec<Found>> {
    let (today, mut db) = (service.site().await?.today(), service.db.acquire().await?);
    let reference: String =
        fold(who).to_uppercase().chars().filter(char::is_ascii_alphanumeric).collect();
    let ids = sqlx::query_scalar!(
        r#"select id as "id!" from bookings where lower(email) = lower($1) and email <> ''
           union select id from bookings where reference = $2
           union select id from bookings, regexp_replace(phone, '[^0-9]', '', 'g') digits
               where right(regexp_replace(phone, '[^0-9]', '', 'g'), 7) = right($3, 7)
                   and (digits like '%' || $3 or $3 like '%' || ltrim(digits, '0'))
           order by 1 desc limit $4"#,
        who,
        reference,
        phone_digits(who),
        MOST_FOUND as i64,
    );
    let mut ids = ids.fetch_all(&mut *db).await?;
    let same_address = sqlx::query!(
        "select other.id, other.full_name, found.full_name as found_name
         from (select distinct lower(email) as email, full_name from bookings where id = any ($1) and email <> '') found
         join bookings other on lower(other.email) = found.email",
        &ids
    );
    let same_address = same_address.fetch_all(&mut *db).await?.into_iter();
    ids.extend(
        same_address
            .filter(|other| fold(&other.full_name) == fold(&other.found_name))
            .map(|other| other.id),
    );
    ids.sort_unstable_by(|left, right| right.cmp(left));
    ids.dedup();
    ids.truncate(MOST_FOUND);
    examine(&mut db, &ids, today).await
}

/// Without the zeros that are dialled before a country or area code.
fn phone_digits(who: &str) -> Option<String> {
    let digits: String = who
        .replace("(0)", "")
        .chars()
        .filter(char::is_ascii_digit)
        .skip_while(|digit| *digit == '0')
        .collect();
    (digits.len() >= 7 && !who.contains(char::is_alphabetic)).then_some(digits)
}

pub(super) async fn examine(
    db: &mut PgConnection,
    ids: &[i64],
    today: NaiveDate,
) -> Result<Vec<Found>> {
    let mut ledgers = payments::ledgers(db, ids).await?;
    let found = bookings::by_ids(db, ids).await?.into_iter().map(|booking| Found {
        obstacle: obstacle(&booking, &ledgers.remove(&booking.id).unwrap_or_default(), today),
        booking,
    });
    Ok(found.collect())
}

fn obstacle(booking: &Booking, ledger: &Ledger, today: NaiveDate) -> Option<Obstacle> {
    // All of today counts: a morning can be called off after its hour has passed.
    let may_yet_fly = booking.date >= today
        && matches!(booking.attendance, Attendance::Expected | Attendance::CheckedIn);
    let unsettled = |state| matches!(state, PaymentState::Pending | PaymentState::Mismatched);
    match booking.state {
        BookingState::Confirmed if may_yet_fly => Some(Obstacle::Upcoming),
        BookingState::Grounded => Some(Obstacle::Grounded),
        _ if ledger.payments.iter().any(|payment| unsettled(payment.state)) => {
            Some(Obstacle::AtTheBank)
        }
        _ if ledger.refunds.iter().any(|refund| refund.state != RefundState::Done) => {
            Some(Obstacle::RefundOutstanding)
        }
        _ => None,
    }
}
