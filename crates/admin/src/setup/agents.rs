//! What guests' assistants have done on the site, as their browsers report it.

use leptos::prelude::*;
use locale::{Lang, t};
use service::tool_calls::usage::{Calls, Usage};

use super::fields::aside;
use crate::{Screen, ui};

pub const PATH: &str = "/admin/agents";
/// In days. The first is shown unless another is chosen.
pub const PERIODS: [i64; 4] = [7, 30, 90, 365];

pub fn page(screen: Screen, days: i64, usage: Usage) -> AnyView {
    let lang = screen.lang();
    let periods = PERIODS.map(|period| {
        let current = (period == days).then_some("page");
        view! { <a href=format!("{PATH}?days={period}") aria-current=current>{t!(lang, "setup-last-days", days = period)}</a> }
    });
    let anonymous_note = match screen.catalog().settings.report_tool_calls {
        true => t!(lang, "setup-anonymous-note"),
        false => t!(lang, "setup-anonymous-off"),
    };
    let content = view! {
        <p class="tabs">{periods}</p>
        {aside(t!(lang, "setup-as-reported"))}
        {share(lang, &usage)}
        <div class="columns">
            {calls(lang, "with-bookings", [t!(lang, "setup-with-bookings"), t!(lang, "setup-with-bookings-note")], &usage.with_bookings)}
            {calls(lang, "anonymous", [t!(lang, "setup-anonymous"), anonymous_note], &usage.anonymous)}
        </div>
    };
    screen.page(t!(lang, "menu-agents"), content)
}

fn share(lang: Lang, &Usage { web_bookings, with_an_agent, .. }: &Usage) -> AnyView {
    let figure = match web_bookings {
        0 => aside(t!(lang, "setup-no-web-bookings")),
        _ => {
            let percent = (with_an_agent * 100 + web_bookings / 2) / web_bookings;
            let words = t!(
                lang,
                "setup-share",
                percent = percent,
                part = with_an_agent,
                count = web_bookings
            );
            view! { <p id="share">{words}</p> }.into_any()
        }
    };
    ui::card(t!(lang, "setup-share-title"), figure)
}

fn calls(lang: Lang, id: &'static str, [title, note]: [&'static str; 2], calls: &Calls) -> AnyView {
    let tools = calls
        .tools
        .iter()
        .map(|used| vec![ui::text(&used.tool), ui::text(used.calls), ui::text(used.refused)]);
    let tools = match calls.tools.is_empty() {
        true => view! { <p>{t!(lang, "setup-no-calls")}</p> }.into_any(),
        false => ui::table(
            &[t!(lang, "setup-tool"), t!(lang, "setup-calls"), t!(lang, "setup-refused")],
            tools,
        ),
    };
    let dates = calls.unsold.iter().map(|asked| {
        let party = asked.largest_party.into_any();
        vec![
            ui::text(asked.date),
            ui::text(asked.too_few_seats),
            ui::text(asked.not_on_sale),
            party,
        ]
    });
    let headings = [
        t!(lang, "field-date"),
        t!(lang, "setup-too-few-seats"),
        t!(lang, "setup-not-on-sale"),
        t!(lang, "setup-max-party"),
    ];
    let unsold = (!calls.unsold.is_empty())
        .then(|| view! { <h3>{t!(lang, "setup-unsold")}</h3>{ui::table(&headings, dates)} });
    view! { <section id=id class="card"><h2>{title}</h2>{aside(note)}{tools}{unsold}</section> }
        .into_any()
}
