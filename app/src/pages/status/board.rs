//! The part of the status page that stays current.

use chrono::NaiveDate;
use domain::calendar::next_day;
use domain::status::{Board, Flag, Morning, SectorStatus, Source};
use leptos::prelude::*;
use locale::{Lang, t};

use crate::pages::parts::flag::{flag, flag_name, headline, sign};

pub fn html(board: &Board, lang: Lang) -> String {
    let last_read = board.last_read_at.map(|at| {
        t!(lang, "status-last-read", time = format!("{} {}", lang.short_date(at.date), at.time))
    });
    view! {
        <p id="answer">{headline(board, lang)}</p>
        {board.stale.then(|| view! { <p class="notice warning">{t!(lang, "status-stale")}</p> })}
        {last_read.map(|text| view! { <p class="quiet">{text}</p> })}
        {board.mornings.iter().map(|each| morning(each, board, lang)).collect_view()}
    }
    .to_html()
}

fn morning(morning: &Morning, board: &Board, lang: Lang) -> AnyView {
    let today = board.today;
    let title = match morning.date {
        date if date == today => t!(lang, "status-today", date = lang.date(date)),
        date if date == next_day(today) => t!(lang, "status-tomorrow", date = lang.date(date)),
        date => lang.date(date),
    };
    view! {
        <section class="morning" data-date=morning.date.to_string()>
            <h2>{title}</h2>
            <p class="quiet">{t!(lang, "status-sun", sunrise = morning.sunrise.to_string(), sunset = morning.sunset.to_string())}</p>
            {morning.decision.map(|decision| view! { <p class="notice">{t!(lang, decision.key())}</p> })}
            <div class="sectors">{morning.sectors.iter().map(|status| sector(status, morning.date, board, lang)).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn sector(status: &SectorStatus, date: NaiveDate, board: &Board, lang: Lang) -> AnyView {
    let today = board.today;
    let mut lines: Vec<String> = Vec::new();
    if date == today && status.now != status.morning_flag() {
        lines.push(t!(lang, "status-now", flag = flag_name(status.now, lang)));
    }
    if let Some(ruling) = &status.morning {
        let issued = ruling.issued_at;
        let day =
            if issued.date == date { String::new() } else { lang.short_date(issued.date) + " " };
        lines.push(t!(lang, "status-issued", time = format!("{day}{}", issued.time)));
        lines.push(t!(
            lang,
            "status-valid",
            from = ruling.valid_from.time.to_string(),
            until = ruling.valid_until.time.to_string()
        ));
        lines.extend((!ruling.note.is_empty()).then(|| format!("“{}”", ruling.note)));
        lines.extend(match ruling.source {
            Source::Authority => None,
            Source::Staff => Some(t!(lang, "source-staff").into()),
            Source::Sample => Some(t!(lang, "source-sample").into()),
        });
    } else if date >= today {
        lines.push(t!(lang, "status-waiting").into());
    }
    // A green that has lapsed, or that we cannot confirm, is a record and no longer a green light.
    let lapsed = status.now != Some(Flag::Green)
        && status.morning.as_ref().is_some_and(|ruling| {
            ruling.flag == Flag::Green && (ruling.expired || board.stale || status.now.is_some())
        });
    let shown = if lapsed {
        sign(None, t!(lang, "status-was-green"))
    } else {
        flag(status.morning_flag(), lang)
    };
    let letter = status.sector.letter();
    view! {
        <article class="card" data-sector=letter>
            <h3>{t!(lang, "status-sector", sector = letter)}</h3>
            <p class="quiet">{t!(lang, &format!("sector-{letter}"))}</p>
            {shown}
            <div class="lines">{lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view()}</div>
        </article>
    }
    .into_any()
}
