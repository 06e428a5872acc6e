//! The status page's island: will it fly?

use std::sync::Arc;

use chrono::NaiveDate;
use domain::calendar::next_day;
use domain::status::{Board, Headline, Morning, SectorStatus, Source};
use domain::tools::{Answer, Input, status};
use leptos::prelude::*;

use super::live::{Live, fetch};
use crate::ui::flag::{self, flag};
use crate::ui::words::Words;
use crate::webmcp::{self, Agent, AgentOptions};

const OWN_WORDS: &[&str] = &[
    "status-today",
    "status-tomorrow",
    "status-sun",
    "status-sector",
    "status-issued",
    "status-valid",
    "status-now",
    "status-waiting",
    "status-no-record",
    "status-stale",
    "status-last-read",
    "source-staff",
    "source-sample",
    "sector-A",
    "sector-B",
    "sector-C",
    "decision-flew",
    "decision-partly",
    "decision-cancelled",
];
pub const WORDS: &[&[&str]] = &[OWN_WORDS, Headline::KEYS, flag::WORDS, webmcp::WORDS];

pub(super) fn url(date: Option<NaiveDate>) -> String {
    date.map_or_else(|| "/live/status".into(), |date| format!("/live/status?date={date}"))
}

/// `get_flight_status`, on any page that follows a board.
pub(super) fn offer_tool(agent: Agent, board: Live<Option<Board>>) {
    let run = move |input: Input| async move {
        let shown = board.refresh().await?;
        let shown = shown.as_ref().as_ref()?;
        let date = status::date_asked(&input, shown.today);
        if shown.morning(date).is_some() {
            return Some(status::run(input, shown));
        }
        // Another morning is looked up without moving the page to it.
        let other: Option<Board> = serde_json::from_str(&fetch(&url(Some(date))).await?).ok()?;
        Some(status::run(input, &other?))
    };
    agent.offer(
        &status::TOOL,
        Box::new(move |input| {
            Box::pin(async move { run(input).await.unwrap_or_else(Answer::unavailable) })
        }),
    );
}

#[island]
pub fn StatusIsland(
    board: Board,
    date: Option<NaiveDate>,
    words: Arc<Words>,
    options: AgentOptions,
) -> impl IntoView {
    let (board, words, agent) =
        (Live::new(Arc::new(Some(board)), url(date)), StoredValue::new(words), Agent::new(options));
    Effect::new(move || {
        untrack(|| {
            board.follow();
            offer_tool(agent, board);
        })
    });
    view! {
        {move || board.get().as_ref().as_ref().map(|board| mornings(board, &words.get_value()))}
        {agent.activity(words)}
    }
}

fn mornings(board: &Board, words: &Words) -> impl IntoView + use<> {
    let first = &board.mornings[0];
    let headline = board.headline(first);
    let answer = match headline {
        Headline::Undecided if first.date < board.today => words.get("status-no-record"),
        _ => words.get(headline.key()),
    };
    let last_read = board.last_read_at.map(|at| {
        words.fill(
            "status-last-read",
            &[("time", &format!("{} {}", words.formats.short_date(at.date), at.time))],
        )
    });
    view! {
        <p id="answer" aria-live="polite">{flag(headline.flag(), answer)}</p>
        <p class="notice warning" hidden=!board.stale>{if board.stale { words.get("status-stale") } else { String::new() }}</p>
        <p class="quiet" hidden=last_read.is_none()>{last_read.clone().unwrap_or_default()}</p>
        {board.mornings.iter().map(|morning| self::morning(morning, board.today, words)).collect_view()}
    }
}

fn morning(morning: &Morning, today: NaiveDate, words: &Words) -> impl IntoView + use<> {
    let date = words.formats.date(morning.date);
    let title = match morning.date {
        day if day == today => words.fill("status-today", &[("date", &date)]),
        day if day == next_day(today) => words.fill("status-tomorrow", &[("date", &date)]),
        _ => date,
    };
    let sun = words.fill(
        "status-sun",
        &[("sunrise", &morning.sunrise.to_string()), ("sunset", &morning.sunset.to_string())],
    );
    let decision = morning.decision.map(|decision| words.get(decision.key()));
    view! {
        <section class="morning" data-date=morning.date.to_string()>
            <h2>{title}</h2>
            <p class="quiet">{sun}</p>
            <p class="notice" hidden=decision.is_none()>{decision.clone().unwrap_or_default()}</p>
            <div class="sectors">{morning.sectors.iter().map(|status| sector(status, morning.date, today, words)).collect_view()}</div>
        </section>
    }
}

fn sector(
    status: &SectorStatus,
    date: NaiveDate,
    today: NaiveDate,
    words: &Words,
) -> impl IntoView + use<> {
    let mut lines = Vec::new();
    if let Some(ruling) = &status.morning {
        let issued = ruling.issued_at;
        let day = if issued.date == date {
            String::new()
        } else {
            words.formats.short_date(issued.date) + " "
        };
        lines.push(words.fill("status-issued", &[("time", &format!("{day}{}", issued.time))]));
        lines.push(words.fill(
            "status-valid",
            &[
                ("from", &ruling.valid_from.time.to_string()),
                ("until", &ruling.valid_until.time.to_string()),
            ],
        ));
        lines.extend((!ruling.note.is_empty()).then(|| format!("“{}”", ruling.note)));
        lines.extend(match ruling.source {
            Source::Authority => None,
            Source::Staff => Some(words.get("source-staff")),
            Source::Sample => Some(words.get("source-sample")),
        });
    } else if date >= today {
        lines.push(words.get("status-waiting"));
    }
    if date == today && status.now != status.morning_flag() {
        lines.insert(0, words.fill("status-now", &[("flag", &words.get(&flag::key(status.now)))]));
    }
    let letter = status.sector.letter();
    view! {
        <article class="card" data-sector=letter>
            <h3>{words.fill("status-sector", &[("sector", letter)])}</h3>
            <p class="quiet">{words.get(&format!("sector-{letter}"))}</p>
            {flag(status.morning_flag(), words.get(&flag::key(status.morning_flag())))}
            <div class="lines">{lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view()}</div>
        </article>
    }
}
