pub mod board;

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use domain::calendar::Month;
use domain::history::History;
use domain::status::{Board, Flag, flag_word};
use leptos::prelude::*;
use locale::t;
use serde_json::{Value, json};

use super::Visit;
use super::parts::flag::{flag, flag_name};
use super::parts::{Page, Posted, panel};
use crate::islands::panel::Feed;

pub struct Status {
    pub board: Board,
    /// The morning asked for, if not today's.
    pub date: Option<NaiveDate>,
    /// The month of past mornings to show.
    pub month: Month,
    pub history: Arc<History>,
    pub posted: Posted,
}

pub fn page(visit: Visit, Status { board, date, month, history, posted }: Status) -> AnyView {
    let (lang, today) = (visit.lang, board.today);
    let page = Page {
        title: t!(lang, "status-title").into(),
        description: Some("status-description"),
        path: "/flight-status".into(),
        query: date.map(|date| format!("date={date}")).unwrap_or_default(),
        has_island: true,
        structured_data: date.map(|_| as_data(&board)),
        ..Page::default()
    };
    let feed = Feed {
        url: visit.href(&format!("/live/status?view=board&{}", page.query)),
        first_html: board::html(&board, lang),
    };
    let content = view! {
        {panel(&visit, feed, false)}
        <p class="quiet">{t!(lang, "status-explained")}</p>
        <div class="history" id="history">
            <section class="card">
                <h2>{t!(lang, "history-title")}</h2>
                {past_mornings(&visit, &history, month, today)}
                {lookup(&visit, &posted)}
            </section>
            <section class="card">
                <h2>{t!(lang, "history-odds")}</h2>
                {odds(&visit, &history)}
            </section>
        </div>
    };
    page.around(&visit, content.into_any())
}

/// A declarative tool's caller is handed the next page's JSON-LD, so the answer goes there.
fn as_data(board: &Board) -> Value {
    let morning = &board.mornings[0];
    let flags = morning.sectors.iter().map(|status| json!({"@type": "PropertyValue", "name": status.sector, "value": flag_word(status.morning_flag())}));
    let decision = morning
        .decision
        .map(|decision| json!({"@type": "PropertyValue", "name": "operator", "value": decision}));
    json!({
        "@context": "https://schema.org",
        "@type": "Observation",
        "name": "Morning flag by balloon sector",
        "observationDate": morning.date,
        "variableMeasured": flags.chain(decision).collect::<Vec<_>>(),
    })
}

fn lookup(visit: &Visit, posted: &Posted) -> AnyView {
    let (lang, tool) =
        (visit.lang, |text: &'static str| visit.installation.tools_on.then_some(text));
    view! {
        <form id="lookup" class="inline" action=visit.href("/flight-status")>
            {posted.control(lang, "date", t!(lang, "history-look-up")).required().for_agents(tool("The morning, as YYYY-MM-DD.")).input("date")}
            <button class="button">{t!(lang, "history-show")}</button>
        </form>
    }
    .attr("toolname", tool("show_past_morning"))
    .attr("tooldescription", tool("Open the record of one morning: each sector's flag, and whether the operator flew."))
    .attr("toolautosubmit", tool(""))
    .into_any()
}

fn past_mornings(visit: &Visit, history: &History, month: Month, today: NaiveDate) -> AnyView {
    let (lang, formats) = (visit.lang, visit.lang.formats());
    let path = visit.href("/flight-status");
    let day = |date: NaiveDate| {
        let (flag, decision) = (history.best_flag(date), history.decision(date));
        let Some(flag) = flag.map(Some).or(decision.map(|_| None)) else {
            return view! { <span>{date.day()}</span> }.into_any();
        };
        let (word, decided) =
            (flag_name(flag, lang), decision.map(|decision| t!(lang, decision.key())));
        view! {
            <a href=format!("{path}?date={date}") class=flag_word(flag) title=decided>
                {date.day()}
                <i>{format!("{word}. {}", decided.unwrap_or_default())}</i>
                {decision.map(|decision| view! { <em class=decision.key()></em> })}
            </a>
        }
        .into_any()
    };
    let arrow = |class: &'static str, label: &'static str, to: Month| view! { <a class=class href=format!("{path}?month={to}#history") aria-label=label rel="nofollow"></a> };
    let legend = [Flag::Green, Flag::Yellow, Flag::Red].map(Some);
    view! {
        <div class="calendar past">
            <div class="month">
                {arrow("arrow back", t!(lang, "calendar-previous"), month.previous())}
                <p>{formats.month(month)}</p>
                {(month < Month::of(today)).then(|| arrow("arrow", t!(lang, "calendar-next"), month.next()))}
            </div>
            <div class="weekdays" aria-hidden="true">{formats.week().map(|weekday| view! { <span>{weekday}</span> }).collect_view()}</div>
            <div class=format!("days skip-{}", month.leading_blanks(formats.first_weekday))>{month.days().map(day).collect_view()}</div>
            <p class="key">
                {legend.map(|colour| flag(colour, lang))}
                <span><em class="decision-flew"></em>{t!(lang, "history-flew")}</span>
                <span><em class="decision-cancelled"></em>{t!(lang, "history-cancelled")}</span>
            </p>
        </div>
    }
    .into_any()
}

fn odds(visit: &Visit, history: &History) -> AnyView {
    let lang = visit.lang;
    let months =
        lang.formats().months.iter().zip(history.odds).filter(|(_, odds)| odds.recorded > 0);
    let rows: Vec<_> = months
        .map(|(month, odds)| {
            view! {
                <tr>
                    <th scope="row">{month.as_str()}</th>
                    <td><progress max="100" value=odds.percent() aria-hidden="true"></progress></td>
                    <td class="number">{t!(lang, "history-share", percent = odds.percent(), green = odds.green, count = odds.recorded)}</td>
                </tr>
            }
        })
        .collect();
    match rows.is_empty() {
        true => view! { <p class="quiet">{t!(lang, "history-empty")}</p> }.into_any(),
        false => view! { <p class="quiet">{t!(lang, "history-odds-note")}</p><table class="odds"><tbody>{rows}</tbody></table> }.into_any(),
    }
}
