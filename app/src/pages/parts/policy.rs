//! The operator's terms in plain sentences, drawn from its settings.

use domain::settings::Settings;
use domain::terms::Cancellation;
use leptos::prelude::*;
use locale::{Lang, t};

pub fn cancellation(tiers: &Cancellation, lang: Lang) -> Vec<String> {
    let sentences = tiers.tiers().iter().map(|tier| match tier.refund_percent {
        100 => t!(lang, "policy-free", hours = tier.hours_before),
        percent => t!(lang, "policy-tier", hours = tier.hours_before, percent = percent),
    });
    let last =
        if tiers.tiers().is_empty() { t!(lang, "policy-never") } else { t!(lang, "policy-later") };
    sentences.chain([last.to_owned()]).collect()
}

/// Questions, and the sentences that answer each.
pub fn questions(settings: &Settings, lang: Lang) -> [(&'static str, Vec<String>); 5] {
    let terms = &settings.terms;
    let who = [
        Some(t!(lang, "policy-age", age = terms.min_age)),
        terms.max_weight_kg.map(|kg| t!(lang, "policy-weight", kg = kg)),
        (!terms.pregnant_may_fly).then(|| t!(lang, "policy-pregnancy").into()),
    ];
    [
        (t!(lang, "question-weather"), vec![t!(lang, "policy-weather").into()]),
        (t!(lang, "question-cancel"), cancellation(&terms.cancellation, lang)),
        (t!(lang, "question-who"), who.into_iter().flatten().collect()),
        (
            t!(lang, "question-pickup"),
            vec![t!(lang, "policy-pickup", minutes = settings.default_lead_minutes)],
        ),
        (
            t!(lang, "question-deadline"),
            vec![t!(lang, "policy-deadline", time = terms.sales_close_at.to_string())],
        ),
    ]
}

pub fn questions_and_answers(settings: &Settings, lang: Lang) -> AnyView {
    let entry = |(question, answer): (&'static str, Vec<String>)| view! { <details><summary>{question}</summary><p>{answer.join(" ")}</p></details> };
    view! {
        <section class="questions">
            <h2>{t!(lang, "questions-title")}</h2>
            {questions(settings, lang).map(entry).collect_view()}
        </section>
    }
    .into_any()
}
