//! What has been written to a booking's guest, and what staff can send.

use domain::booking::BookingState;
use domain::money::Amount;
use leptos::prelude::*;
use locale::t;
use service::mail::News;
use service::office::record::{Mail, Record};

use super::{aside, path};
use crate::Screen;
use crate::ui::{self, Tone};

pub fn card(screen: &Screen, record: &Record) -> AnyView {
    let (lang, booking) = (screen.lang(), &record.account.booking);
    let target = format!("{}/mail", path(booking.id));
    let headings =
        [t!(lang, "office-when"), t!(lang, "office-subject"), t!(lang, "office-state"), ""];
    let rows = record.mail.iter().map(|mail| row(screen, mail, &target));
    let table = (!record.mail.is_empty()).then(|| ui::table(&headings, rows));

    let confirmed = booking.state == BookingState::Confirmed;
    let payable = confirmed && record.takes_cards && record.account.due() > Amount::ZERO;
    let offers = [(News::Confirmed, confirmed), (News::Link, true), (News::PaymentLink, payable)];
    let buttons = offers.into_iter().filter(|(_, offered)| *offered).map(|(news, _)| {
        let label = t!(lang, &format!("office-send-{}", news.kind()));
        ui::action(&target, label, vec![("kind", news.kind().into())])
    });
    let actions = match booking.guest.email.is_empty() {
        true => aside(t!(lang, "refused-no-email")),
        false => view! { <div class="actions">{buttons.collect_view()}</div> }.into_any(),
    };
    ui::card(t!(lang, "office-mail"), (table, actions))
}

fn row(screen: &Screen, mail: &Mail, target: &str) -> Vec<AnyView> {
    let lang = screen.lang();
    let (tone, state) = match (mail.sent_at, mail.rejected) {
        (Some(_), _) => (Tone::Good, "office-mail-sent"),
        (None, true) => (Tone::Bad, "office-mail-rejected"),
        (None, false) => (Tone::Waiting, "office-mail-waiting"),
    };
    let error = mail.last_error.clone().filter(|_| mail.sent_at.is_none());
    let again = (mail.sent_at.is_some() || mail.rejected).then(|| {
        ui::action(format!("{target}/{}", mail.id), t!(lang, "office-send-again"), Vec::new())
    });
    vec![
        ui::text(screen.instant(mail.sent_at.unwrap_or(mail.created_at))),
        (mail.subject.clone(), aside(&mail.recipient)).into_any(),
        (ui::badge(tone, t!(lang, state)), error.map(aside)).into_any(),
        again.into_any(),
    ]
}
