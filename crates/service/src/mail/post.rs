//! Handing mail to the SMTP server.

use std::time::Duration;

use anyhow::{Context, anyhow};
use chrono::{DateTime, Utc};
use lettre::message::header::ContentType;
use lettre::message::{Attachment, Mailbox, MultiPart};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::{Host, Url};

use crate::{Result, Service};

pub enum Post {
    Smtp {
        transport: Box<AsyncSmtpTransport<Tokio1Executor>>,
        from: Address,
    },
    /// The demo: mail stays in the database, where the outbox page shows it.
    Outbox,
    /// Mail waits until a server is set.
    Unset,
}

impl Post {
    /// `smtps://` is TLS from the start. `smtp://` insists on STARTTLS, except on this machine.
    pub fn smtp(url: &str, from: &str) -> anyhow::Result<Self> {
        let mut url: Url = url.parse().context("DAYBREAK_SMTP_URL is not a URL")?;
        if url.scheme() == "smtp"
            && url.query_pairs().all(|(name, _)| name != "tls")
            && !matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"))
        {
            url.set_query(Some("tls=required"));
        }
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str())
            .context("DAYBREAK_SMTP_URL is not an SMTP URL")?;
        let from = from.parse().context("DAYBREAK_MAIL_FROM is not a mail address")?;
        Ok(Self::Smtp {
            transport: Box::new(transport.timeout(Some(Duration::from_secs(20))).build()),
            from,
        })
    }

    /// Connects and signs in, without sending anything.
    pub async fn test(&self) -> anyhow::Result<()> {
        match self {
            Self::Smtp { transport, .. } => {
                transport.test_connection().await?.then_some(()).context("the mail server hung up")
            }
            Self::Outbox => Ok(()),
            Self::Unset => Err(anyhow!("DAYBREAK_SMTP_URL is not set, so mail is waiting")),
        }
    }
}

struct Stored {
    message_id: String,
    recipient: String,
    subject: String,
    text: String,
    html: String,
    calendar: Option<String>,
    created_at: DateTime<Utc>,
}

enum Failure {
    ForNow(String),
    ForGood(String),
}

pub(crate) async fn deliver(service: &Service, mail_id: i64) -> Result<()> {
    let waiting = sqlx::query_as!(
        Stored,
        "select message_id, recipient, subject, text, html, calendar, created_at from mail where id = $1 and sent_at is null and not rejected",
        mail_id
    );
    let (mail, catalog) = (waiting.fetch_one(&service.db).await?, service.site().await?.catalog);
    let outcome = match &service.post {
        Post::Outbox => Ok(()),
        Post::Unset => Err(Failure::ForNow("No mail server is set.".into())),
        Post::Smtp { transport, from } => {
            let sender = Mailbox::new(Some(catalog.settings.display_name().into()), from.clone());
            match compose(mail, sender, catalog.settings.email.parse().ok()) {
                Ok(message) => transport.send(message).await.map(drop).map_err(classify),
                Err(error) => Err(Failure::ForGood(error.to_string())),
            }
        }
    };
    let (sent_at, rejected, error) = match &outcome {
        Ok(()) => (Some(service.clock.now()), false, None),
        Err(Failure::ForNow(error)) => (None, false, Some(error)),
        Err(Failure::ForGood(error)) => (None, true, Some(error)),
    };
    sqlx::query!(
        "update mail set sent_at = $2, rejected = $3, last_error = $4 where id = $1",
        mail_id,
        sent_at,
        rejected,
        error
    )
    .execute(&service.db)
    .await?;
    // The server's own words can quote the address, so they stay out of the log.
    if matches!(outcome, Err(Failure::ForNow(_))) {
        Err(anyhow!("the mail could not be handed over").into())
    } else {
        Ok(())
    }
}

/// A refused sign-in (53x) is our fault and not the letter's, so the letter waits.
fn classify(error: lettre::transport::smtp::Error) -> Failure {
    let about_this_letter = error.is_permanent()
        && error.status().is_some_and(|code| !code.to_string().starts_with("53"));
    let cannot_spell_address = error.is_client() && error.to_string().contains("SMTPUTF8");
    if about_this_letter || cannot_spell_address {
        Failure::ForGood(error.to_string())
    } else {
        Failure::ForNow(error.to_string())
    }
}

fn compose(mail: Stored, sender: Mailbox, reply_to: Option<Mailbox>) -> anyhow::Result<Message> {
    let mut body = MultiPart::alternative_plain_html(mail.text, mail.html);
    if let Some(calendar) = mail.calendar {
        let file = Attachment::new("flight.ics".into())
            .body(calendar, ContentType::parse("text/calendar; charset=utf-8")?);
        body = MultiPart::mixed().multipart(body).singlepart(file);
    }
    let message = Message::builder().message_id(Some(format!(
        "<{}@{}>",
        mail.message_id,
        sender.email.domain()
    )));
    let message = reply_to.into_iter().fold(message, |message, address| message.reply_to(address));
    // In punycode, a domain with accents needs no support from the mail server.
    let recipient: Address = mail.recipient.parse()?;
    let recipient = Address::new(recipient.user(), Host::parse(recipient.domain())?.to_string())?;
    Ok(message
        .from(sender)
        .to(recipient.into())
        // When it was written, so that letters held up by an outage still sort in order.
        .date(mail.created_at.into())
        .subject(mail.subject)
        .multipart(body)?)
}
