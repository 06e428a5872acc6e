//! Mail is written in the transaction of its cause and sent by a job, so an outage delays mail
//! and never a booking.

mod calendar;
mod letter;
mod news;
mod post;

pub use calendar::calendar_file;
use chrono::{DateTime, Utc};
use domain::booking::Booking;
use domain::money::Amount;
pub use letter::Letter;
pub use news::News;
pub use post::Post;
pub(crate) use post::deliver;
use serde_json::json;

use crate::jobs::Job;
use crate::{Actor, Result, Service, Work, bookings, payments, refuse, token};

/// Queues a letter to anyone. `kind` names it in lists of mail.
pub async fn queue(
    work: &mut Work<'_>,
    recipient: &str,
    kind: &str,
    booking_id: Option<i64>,
    letter: Letter,
) -> Result<()> {
    let catalog = work.catalog.clone();
    let mail_id = sqlx::query_scalar!(
        "insert into mail (message_id, booking_id, kind, recipient, subject, text, html, calendar, created_at)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9) returning id",
        token::unguessable(),
        booking_id,
        kind,
        recipient,
        letter.subject,
        letter.text(&catalog.settings),
        letter.html(&catalog.settings),
        letter.calendar,
        work.now,
    )
    .fetch_one(work.db())
    .await?;
    work.enqueue(Job::SendMail { mail_id }).await
}

/// Writes to a booking's guest in their language. A desk booking may have no address.
pub(crate) async fn tell(work: &mut Work<'_>, booking: &Booking, news: News) -> Result<()> {
    if booking.guest.email.is_empty() {
        return Ok(());
    }
    let due = payments::ledger(work.db(), booking.id).await?.balance_due(booking.owed());
    let letter = news.letter(work, booking, due);
    queue(work, &booking.guest.email, news.kind(), Some(booking.id), letter).await
}

/// A letter that staff ask for: the confirmation again, the link, a payment link or a reminder.
pub async fn send_on_request(
    service: &Service,
    actor: Actor,
    booking_id: i64,
    news: News,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let booking = bookings::store::lock(work.db(), booking_id).await?;
    check_sendable(&mut work, &booking, news).await?;
    tell(&mut work, &booking, news).await?;
    work.audit("mail-requested", Some(booking_id), (), json!({"kind": news.kind()})).await?;
    work.commit().await
}

pub(crate) async fn check_sendable(
    work: &mut Work<'_>,
    booking: &Booking,
    news: News,
) -> Result<()> {
    let due = payments::ledger(work.db(), booking.id).await?.balance_due(booking.owed());
    match news {
        _ if booking.guest.email.is_empty() => Err(refuse!("refused-no-email")),
        News::Link => Ok(()),
        _ if booking.state != domain::booking::BookingState::Confirmed => {
            Err(refuse!("refused-not-active"))
        }
        News::PaymentLink if work.service.bank.is_none() => Err(refuse!("refused-no-bank")),
        News::PaymentLink if due == Amount::ZERO => Err(refuse!("refused-nothing-due")),
        _ => Ok(()),
    }
}

/// Sends a stored mail once more, to the booking's present address. Returns the booking's id.
pub async fn send_again(service: &Service, actor: Actor, mail_id: i64) -> Result<Option<i64>> {
    let mut work = service.begin(actor).await?;
    let mail = sqlx::query!(
        "update mail set message_id = $2, sent_at = null, rejected = false, last_error = null,
             recipient = coalesce((select nullif(email, '') from bookings where id = booking_id), recipient)
         where id = $1 returning booking_id, kind",
        mail_id,
        token::unguessable(),
    )
    .fetch_one(work.db())
    .await?;
    work.enqueue(Job::SendMail { mail_id }).await?;
    work.audit("mail-requested", mail.booking_id, (), json!({"kind": mail.kind})).await?;
    work.commit().await?;
    Ok(mail.booking_id)
}

pub struct Sent {
    pub id: i64,
    pub recipient: String,
    pub subject: String,
    pub text: String,
    pub has_calendar: bool,
    pub created_at: DateTime<Utc>,
}

/// The latest mail, for the demo's outbox.
pub async fn latest(service: &Service) -> Result<Vec<Sent>> {
    let query = sqlx::query_as!(
        Sent,
        r#"select id, recipient, subject, text, calendar is not null as "has_calendar!", created_at from mail order by id desc limit 50"#
    );
    Ok(query.fetch_all(&service.db).await?)
}
