//! The demo's stand-ins for a bank and a mailbox.

use domain::money::Money;
use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::{Page, notice};

pub fn bank(visit: Visit, description: String, price: Money) -> AnyView {
    let lang = visit.lang;
    let content = view! {
        {notice(t!(lang, "demo-bank-intro"))}
        <form id="bank" class="card" method="post">
            <p>{description}</p>
            <p class="total"><span>{t!(lang, "fact-total")}</span><b id="total">{lang.money(price)}</b></p>
            <p class="actions">
                <button id="approve" class="button primary" name="decision" value="approve">{t!(lang, "demo-approve")}</button>
                <button id="decline" class="button" name="decision" value="decline">{t!(lang, "demo-decline")}</button>
            </p>
        </form>
    };
    Page::private(t!(lang, "demo-bank"), "").around(&visit, content.into_any())
}

pub struct Mail {
    pub subject: String,
    /// To whom, and when.
    pub envelope: String,
    pub text: String,
    pub has_calendar: bool,
}

pub fn outbox(visit: Visit, mails: Vec<Mail>) -> AnyView {
    let lang = visit.lang;
    let own_link = |line: &str| {
        line.strip_prefix(&visit.installation.origin)
            .filter(|path| path.starts_with('/') && !path.starts_with("//"))
            .map(String::from)
    };
    let mail = |mail: Mail| {
        let lines = mail.text.lines().map(|line| match own_link(line) {
            Some(path) => view! { <a href=path>{line.to_owned()}</a>"\n" }.into_any(),
            None => format!("{line}\n").into_any(),
        });
        view! {
            <article class="card prose">
                <h2>{mail.subject.clone()}</h2>
                <p class="quiet">{mail.envelope.clone()}{mail.has_calendar.then_some(" · flight.ics")}</p>
                <p>{lines.collect_view()}</p>
            </article>
        }
    };
    let content = view! { {notice(t!(lang, "demo-outbox-intro"))}{mails.into_iter().map(mail).collect_view()} };
    Page::private(t!(lang, "demo-outbox"), "").around(&visit, content.into_any())
}
