//! One change's before and after: a preview to apply, or a page of the history to undo.

use app::pages::parts::{Posted, notice};
use leptos::prelude::*;
use locale::{Lang, t};
use serde_json::{Value, json};
use service::tariffs::{Origin, Record, Run, Slip};

use super::{Place, Wording, change_href, frame, history, pager};
use crate::{Screen, ui};

const RUNS_PER_PAGE: usize = 200;
const SLIPS_SHOWN: usize = 10;
/// Of runs, of slips and of skipped days, so that an agent's result stays short.
const TOLD_TO_AGENTS: usize = 3;

/// `page` counts from 0.
pub fn page(
    screen: Screen,
    posted: Posted,
    record: Record,
    slips: Vec<Slip>,
    page: usize,
) -> AnyView {
    let (lang, Record { entry, plan }) = (screen.lang(), &record);
    let wording = Wording { lang, catalog: screen.catalog(), plan };
    let is_preview = entry.applied_at.is_none();
    let runs = plan.runs.chunks(RUNS_PER_PAGE).nth(page).unwrap_or_default();
    let flights = runs.chunk_by(|left, right| left.flight_id == right.flight_id);
    let has_more = plan.runs.len() > (page + 1) * RUNS_PER_PAGE;
    let content = view! {
        {posted.refusal(lang)}
        <p id="summary"><b>{wording.summary()}</b>" "{is_preview.then(|| t!(lang, "tariffs-not-yet"))}</p>
        <p class="quiet">{history::byline(&screen, entry)}</p>
        {doubts(&wording, &slips)}
        {plan.skipped.iter().map(|skipped| notice(wording.skipped(skipped))).collect_view()}
        {flights.map(|runs| flight(&wording, runs)).collect_view()}
        {pager(&screen, &change_href(entry.id), page, has_more)}
        {if is_preview { decision(&screen, &record, !slips.is_empty()) } else { aftermath(&screen, &record) }}
        {is_preview.then(|| summary_for_agents(Wording { lang: Lang::english(), ..wording }, &slips))}
    };
    let title =
        t!(lang, if is_preview { "tariffs-preview-title" } else { "tariffs-applied-title" });
    frame(
        &screen,
        title,
        None,
        view! { <div class="stack tariff-change">{content}</div> }.into_any(),
    )
}

fn doubts(wording: &Wording, slips: &[Slip]) -> Option<AnyView> {
    let shown = slips.iter().take(SLIPS_SHOWN).map(|slip| view! { <li>{wording.slip(slip)}</li> });
    (!slips.is_empty()).then(|| {
        view! {
            <section id="slips" class="notice warning">
                <h2>{t!(wording.lang, "tariffs-slips", count = slips.len())}</h2>
                <ul>{shown.collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}

fn flight(wording: &Wording, runs: &[Run]) -> AnyView {
    let row = |run: &Run| {
        let (before, after) = wording.sides(run);
        view! { <tr><td>{wording.days(run)}</td><td>{before}</td><td><b>{after}</b></td></tr> }
    };
    let headings = ["tariffs-days", "tariffs-before", "tariffs-after"]
        .map(|key| view! { <th scope="col">{t!(wording.lang, key)}</th> });
    let table = view! {
        <table class="tariff-runs">
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody>{runs.iter().map(row).collect_view()}</tbody>
        </table>
    };
    ui::card(wording.flight(runs[0].flight_id), table.into_any())
}

/// Applying is for a person, so this form is never a tool.
fn decision(screen: &Screen, Record { entry, plan }: &Record, has_slips: bool) -> AnyView {
    let lang = screen.lang();
    let back = match &entry.origin.0 {
        Origin::Range { form } => Some(format!("/admin/tariffs/range?{form}")),
        Origin::Day => first_place(screen, &plan.runs).map(|place| place.href("/day")),
        Origin::File { .. } => Some("/admin/tariffs/files".into()),
        Origin::Undo { of } => Some(change_href(*of)),
    };
    let apply = (!plan.runs.is_empty()).then(|| {
        let label = t!(lang, if has_slips { "tariffs-apply-anyway" } else { "tariffs-apply" });
        view! { <form id="apply" method="post" action=change_href(entry.id)><button class="button primary">{label}</button></form> }
    });
    view! {
        <p class="note">{t!(lang, "tariffs-sold-stay")}</p>
        <div class="actions tariff-decision">{apply}<a id="back" class="button" href=back>{t!(lang, "tariffs-back")}</a></div>
    }
    .into_any()
}

fn aftermath(screen: &Screen, Record { entry, plan }: &Record) -> AnyView {
    let lang = screen.lang();
    let calendar = first_place(screen, &plan.runs)
        .map(|place| view! { <a class="button" href=place.href("/month")>{t!(lang, "tariffs-see-month")}</a> });
    let undo = match entry.is_undone {
        true => history::undone(screen),
        false => view! {
            <form id="undo" method="post" action=format!("{}/undo", change_href(entry.id))>
                <button class="button">{t!(lang, "tariffs-undo")}</button>
            </form>
        }
        .into_any(),
    };
    view! { <div class="actions tariff-decision">{calendar}{undo}</div> }.into_any()
}

fn first_place(screen: &Screen, runs: &[Run]) -> Option<Place> {
    let run = runs.first()?;
    Some(Place { flight: screen.catalog().flight(run.flight_id)?.clone(), date: run.from })
}

fn summary_for_agents(wording: Wording, slips: &[Slip]) -> AnyView {
    fn few<T>(items: &[T], say: impl Fn(&T) -> String) -> Vec<String> {
        let rest = items.len().saturating_sub(TOLD_TO_AGENTS);
        let more = (rest > 0).then(|| format!("And {rest} more, on the page."));
        items.iter().take(TOLD_TO_AGENTS).map(say).chain(more).collect()
    }
    let plan = wording.plan;
    for_agents(json!({
        "ok": true,
        "applied": false,
        "tariffs_to_change": plan.extent().count,
        "already_as_asked": plan.unchanged,
        "changes": few(&plan.runs, |run| wording.line(run)),
        "likely_slips": few(slips, |slip| wording.slip(slip)),
        "skipped": few(&plan.skipped, |skipped| wording.skipped(skipped)),
        "next": "Nothing has changed. Ask the user to check this page and apply it themselves.",
    }))
}

/// A form tool's caller receives the JSON-LD of the page that the form leads to.
pub(super) fn for_agents(mut result: Value) -> AnyView {
    result["@context"] = "https://schema.org".into();
    result["@type"] = "UpdateAction".into();
    let json = result.to_string().replace('<', "\\u003c");
    view! { <script type="application/ld+json" inner_html=json></script> }.into_any()
}
