use domain::booking::{Booking, CancellationQuote};
use domain::money::Amount;
use leptos::prelude::*;
use locale::t;

use super::{basics, subpage};
use crate::pages::Visit;
use crate::pages::parts::{Posted, contacts, facts, hidden, notice};

/// States the exact refund before anything is cancelled.
pub fn page(
    visit: Visit,
    booking: Booking,
    quote: Option<CancellationQuote>,
    posted: Posted,
) -> AnyView {
    let lang = visit.lang;
    let money = |amount: Amount| lang.money(booking.money(amount));
    let content = match quote {
        None => view! { {notice(t!(lang, "refused-too-late-to-cancel"))}{contacts(&visit.catalog.settings)} }.into_any(),
        Some(quote) => {
            let mut rows = basics(&visit, &booking);
            rows.extend([(t!(lang, "fact-paid"), money(quote.kept + quote.refund)), (t!(lang, "fact-fee"), money(quote.kept))]);
            view! {
                {posted.refusal(lang)}
                <form id="cancellation" class="card" method="post" action=format!("{}/cancel", booking.path(lang.code()))>
                    {facts(rows)}
                    <p class="total"><span>{t!(lang, "cancel-refund")}</span><b id="refund">{money(quote.refund)}</b></p>
                    <p>{t!(lang, "cancel-final")}</p>
                    {hidden("refund", quote.refund)}
                    <button id="confirm-cancel" class="button primary">{t!(lang, "cancel-confirm")}</button>
                </form>
            }
            .into_any()
        }
    };
    subpage(&visit, &booking, t!(lang, "cancel-title"), "/cancel", content)
}
