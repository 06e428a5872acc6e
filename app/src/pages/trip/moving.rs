use std::cmp::Ordering;
use std::sync::Arc;

use chrono::NaiveDate;
use domain::booking::Booking;
use domain::calendar::{Month, TimeOfDay};
use domain::form::Choice;
use domain::money::Amount;
use domain::season::Season;
use leptos::prelude::*;
use locale::t;

use super::subpage;
use crate::pages::Visit;
use crate::pages::parts::{Posted, contacts, facts, hidden, notice};
use crate::pages::summary::billing;
use crate::ui::calendar::{self, calendar};
use crate::ui::words::{Words, WordsCache};

pub enum Step {
    /// Too late, or the flight is no longer sold.
    Impossible,
    Choose {
        season: Arc<Season>,
        month: Month,
        choice: Choice,
    },
    Confirm {
        date: NaiveDate,
        pickup_time: TimeOfDay,
        difference: Amount,
        needs_billing: bool,
    },
}

pub fn page(visit: Visit, booking: Booking, step: Step, posted: Posted) -> AnyView {
    static WORDS: WordsCache = WordsCache::new();
    let (lang, action) = (visit.lang, format!("{}/move", booking.path(visit.lang.code())));
    let money = |amount: Amount| lang.money(booking.money(amount));
    let content = match step {
        Step::Impossible => view! { {notice(t!(lang, "refused-too-late-to-move"))}{contacts(&visit.catalog.settings)} }.into_any(),
        Step::Choose { season, month, choice } => {
            let difference = |price: Amount| match booking.move_difference(season.flights[choice.flight].pricing.total(price, booking.passengers)) {
                more if more > Amount::ZERO => format!("+{}", money(more)),
                less_or_same => money(less_or_same),
            };
            view! {
                <form id="new-date" class="card" action=action>
                    <button hidden></button>
                    <p>{t!(lang, "move-intro", date = lang.date(booking.date))}</p>
                    {calendar(&season, month, choice, &Words::cached(&WORDS, lang, &[calendar::WORDS]), &difference)}
                    <button id="continue" class="button primary">{t!(lang, "book-continue")}</button>
                </form>
            }
            .into_any()
        }
        Step::Confirm { date, pickup_time, difference, needs_billing } => {
            let rows = vec![
                (t!(lang, "move-from"), lang.date(booking.date)),
                (t!(lang, "move-to"), lang.date(date)),
                (t!(lang, "fact-pickup"), pickup_time.to_string()),
            ];
            let (sentence, label) = match difference.cmp(&Amount::ZERO) {
                Ordering::Greater => (t!(lang, "move-dearer", amount = money(difference)), t!(lang, "summary-pay", total = money(difference))),
                Ordering::Less => (t!(lang, "move-cheaper", amount = money(-difference)), t!(lang, "move-confirm").into()),
                Ordering::Equal => (t!(lang, "move-same").into(), t!(lang, "move-confirm").into()),
            };
            let possible = difference <= Amount::ZERO || visit.installation.takes_payment;
            view! {
                <form id="confirm-move" class="card" method="post" action=action novalidate>
                    {facts(rows)}
                    <p id="difference"><b>{sentence}</b></p>
                    {hidden("date", date)}
                    {hidden("difference", difference)}
                    {(needs_billing && difference > Amount::ZERO).then(|| billing(&posted, lang))}
                    {match possible {
                        true => view! { <button id="pay" class="button primary">{label}</button> }.into_any(),
                        false => view! { {notice(t!(lang, "book-by-contact"))}{contacts(&visit.catalog.settings)} }.into_any(),
                    }}
                </form>
            }
            .into_any()
        }
    };
    subpage(
        &visit,
        &booking,
        t!(lang, "move-title"),
        "/move",
        (posted.refusal(lang), content).into_any(),
    )
}
