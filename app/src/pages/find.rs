use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::{Page, Posted, notice};

/// "Send me my link again." What it says afterwards is the same for every address.
pub fn page(visit: Visit, posted: Posted, sent: bool) -> AnyView {
    let lang = visit.lang;
    let content = view! {
        {sent.then(|| notice(t!(lang, "find-sent")))}
        <form id="find" class="card" method="post" action=visit.href("/find-booking") novalidate>
            <p>{t!(lang, "find-intro")}</p>
            {posted.control(lang, "email", t!(lang, "field-email")).required().autocomplete("email").input("email")}
            <button class="button primary">{t!(lang, "find-send")}</button>
        </form>
    };
    Page::private(t!(lang, "nav-find"), "/find-booking").around(&visit, content.into_any())
}
