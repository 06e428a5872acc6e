use super::finding::examine;
use crate::{Actor, Result, Service, Work, refuse, token};

/// What a booking's timeline keeps. Any other key goes, so one that is added later is erased too.
const IMPERSONAL: [&str; 13] = [
    "agency",
    "amount",
    "attendance",
    "complete",
    "currency",
    "date",
    "flight",
    "kind",
    "method",
    "passengers",
    "pickup_time",
    "state",
    "total",
];

/// All of these bookings or none. References, dates and amounts stay, so the accounts still add up.
pub async fn erase(service: &Service, actor: Actor, ids: &[i64]) -> Result<()> {
    let mut work = service.begin(actor).await?;
    sqlx::query!("select id from bookings where id = any ($1) order by id for update", ids)
        .fetch_all(work.db())
        .await?;
    let today = work.today();
    let found = examine(work.db(), ids, today).await?;
    if let Some(needed) = found.iter().find(|found| found.obstacle.is_some()) {
        return Err(refuse!(
            "setup-refused-erasure",
            reference = needed.booking.reference.as_str()
        ));
    }
    for found in found {
        erase_booking(&mut work, found.booking.id).await?;
        work.audit("guest-erased", Some(found.booking.id), (), ()).await?;
    }
    work.commit().await
}

async fn erase_booking(work: &mut Work<'_>, id: i64) -> Result<()> {
    // A bank can report a payment late. It must then be refunded, and not seat a guest with no name.
    sqlx::query!(
        "update bookings set state = 'cancelled', total = 0
         where id = $1 and state = 'unpaid' and exists (select from payments where booking_id = $1)",
        id
    )
    .execute(work.db())
    .await?;
    sqlx::query!(
        "with passengers as (delete from passengers where booking_id = $1),
              mail as (delete from mail where booking_id = $1),
              paid as (update payments set client = null, checkout_url = null where booking_id = $1 returning id, session),
              refunded as (update refunds set failure = null where payment_id in (select id from paid)),
              practised as (update practice_checkouts set description = '', return_url = '' where session in (select session from paid))
         update bookings set token = $2, full_name = '', email = '', phone = '', country = '', pickup_hotel = '', special_requests = '',
             town_id = null
         where id = $1",
        id,
        token::unguessable(),
    )
    .execute(work.db())
    .await?;
    sqlx::query!(
        "update audit set before = only_keys(before, $2), after = only_keys(after, $2) where booking_id = $1",
        id,
        &IMPERSONAL as &[&str] as _,
    )
    .execute(work.db())
    .await?;
    Ok(())
}
