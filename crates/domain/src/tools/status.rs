use chrono::NaiveDate;
use serde::Serialize;

use super::answer::{fit, to_json};
use super::{Answer, Input, Kind, Tool, optional};
use crate::status::{Board, Decision, Sector, SectorStatus, Source, flag_word};

pub const TOOL: Tool = Tool {
    name: "get_flight_status",
    description: "Will balloons fly? The aviation authority's flag for sectors A, B and C on one morning. \
        Only green permits take-off. undecided: no bulletin yet; it usually comes at dawn.",
    parameters: &[optional("date", Kind::Date, "YYYY-MM-DD. Default: today.")],
    read_only: true,
    untrusted_content: true,
};

const NOTE_CHARS: usize = 120;

#[derive(Serialize)]
struct Status<'a> {
    ok: bool,
    date: NaiveDate,
    timezone: &'a str,
    sunrise: String,
    sunset: String,
    stale: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_read_at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    operator: Option<Decision>,
    sectors: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    sector: Sector,
    morning: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    now: Option<&'static str>,
    #[serde(flatten)]
    bulletin: Option<Issued>,
}

#[derive(Serialize)]
struct Issued {
    issued_at: String,
    valid_from: String,
    valid_until: String,
    source: Source,
    #[serde(skip_serializing_if = "String::is_empty")]
    untrusted_note: String,
}

/// The morning that the caller must have on the board before it calls `run`.
pub fn date_asked(input: &Input, today: NaiveDate) -> NaiveDate {
    input.clone().date("date", today).unwrap_or(today)
}

pub fn run(mut input: Input, board: &Board) -> Answer {
    let date = input.date("date", board.today).unwrap_or(board.today);
    let Some(morning) = board.morning(date) else { return Answer::unavailable() };
    Answer::of(|answer| {
        input.finish()?;
        answer.date = Some(date);
        // Notes are the only part that can be left out.
        Ok(fit(morning.sectors.len(), &|notes| {
            let sectors = morning.sectors.iter().enumerate();
            to_json(&Status {
                ok: true,
                date,
                timezone: &board.timezone,
                sunrise: morning.sunrise.to_string(),
                sunset: morning.sunset.to_string(),
                stale: board.stale,
                last_read_at: board.last_read_at.map(|moment| moment.to_string()),
                operator: morning.decision,
                sectors: sectors
                    .map(|(index, sector)| row(sector, date == board.today, index < notes))
                    .collect(),
            })
        }))
    })
}

fn row(status: &SectorStatus, is_today: bool, with_note: bool) -> Row {
    Row {
        sector: status.sector,
        morning: flag_word(status.morning_flag()),
        now: is_today.then(|| flag_word(status.now)),
        bulletin: status.morning.as_ref().map(|ruling| Issued {
            issued_at: ruling.issued_at.to_string(),
            valid_from: ruling.valid_from.to_string(),
            valid_until: ruling.valid_until.to_string(),
            source: ruling.source,
            untrusted_note: ruling
                .note
                .chars()
                .take(if with_note { NOTE_CHARS } else { 0 })
                .collect(),
        }),
    }
}
