use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::Page;

pub fn page(visit: Visit, status: u16) -> AnyView {
    let lang = visit.lang;
    let kind = match status {
        403 => "forbidden",
        404 => "not-found",
        413 => "too-large",
        429 => "too-many",
        503 => "unavailable",
        500.. => "server",
        _ => "request",
    };
    let content = view! {
        <section class="card">
            <p>{t!(lang, &format!("error-{kind}-text"))}</p>
            <p><a class="button" href=visit.href("")>{t!(lang, "error-home")}</a></p>
        </section>
    };
    Page::private(t!(lang, &format!("error-{kind}")), "").around(&visit, content.into_any())
}
