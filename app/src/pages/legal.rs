use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::{Page, contacts, policy};

/// The operator's own text, then the rules that the site enforces.
pub fn terms(visit: Visit) -> AnyView {
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let rules = policy::questions(settings, lang)
        .map(|(question, answer)| view! { <h2>{question}</h2><p>{answer.join(" ")}</p> });
    page(&visit, "legal-terms", "/terms", settings.terms_text.get(lang.code()), rules.into_any())
}

/// The operator's own text, then what the site itself does with data.
pub fn privacy(visit: Visit) -> AnyView {
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let facts = view! { <p>{t!(lang, "legal-data", days = settings.erase_after_days)}</p>{contacts(settings)} };
    page(
        &visit,
        "legal-privacy",
        "/privacy",
        settings.privacy_text.get(lang.code()),
        facts.into_any(),
    )
}

fn page(
    visit: &Visit,
    title_key: &'static str,
    path: &str,
    own_text: &str,
    ours: AnyView,
) -> AnyView {
    let paragraphs = own_text
        .split("\n\n")
        .map(|paragraph| view! { <p>{paragraph.to_owned()}</p> })
        .collect_view();
    let page =
        Page { description: Some(title_key), ..Page::private(t!(visit.lang, title_key), path) };
    page.around(
        visit,
        view! { <article class="card prose">{paragraphs}{ours}</article> }.into_any(),
    )
}
