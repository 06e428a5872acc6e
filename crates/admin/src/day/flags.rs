//! The authority's flags as we have them, and a bulletin entered by hand.

use app::pages::parts::flag;
use app::pages::parts::{Posted, facts};
use domain::status::{Board, Flag, Morning, Sector, SectorStatus, Source, flag_word};
use leptos::prelude::*;
use locale::{Lang, t};
use service::status::polling::Health;

use crate::Screen;
use crate::ui::{self, Tone};

pub const FLAGS: [Flag; 3] = [Flag::Green, Flag::Yellow, Flag::Red];

pub fn page(screen: Screen, health: Option<Health>, board: Board, posted: Posted) -> AnyView {
    let lang = screen.lang();
    let mornings = board.mornings.iter().map(|one| morning(lang, &board, one)).collect_view();
    let content = view! {
        {source(&screen, health)}
        <div class="columns">{mornings}</div>
        {form(lang, &posted)}
    };
    screen.page(t!(lang, "menu-status"), content.into_any())
}

fn source(screen: &Screen, health: Option<Health>) -> AnyView {
    let lang = screen.lang();
    let (tone, key) = match &health {
        None => (Tone::Plain, "flags-source-off"),
        Some(Health { stale: true, .. }) => (Tone::Bad, "flags-source-stale"),
        Some(Health { last_error: Some(_), .. }) => (Tone::Waiting, "flags-source-missed"),
        Some(Health { last_read_at: None, .. }) => (Tone::Waiting, "flags-source-starting"),
        Some(_) => (Tone::Good, "flags-source-well"),
    };
    let details = match health {
        None => view! { <p class="quiet">{t!(lang, "flags-source-off-hint")}</p> }.into_any(),
        Some(Health { last_read_at, last_error, .. }) => facts(vec![
            (
                t!(lang, "flags-last-read"),
                last_read_at.map(|at| screen.instant(at)).unwrap_or_default(),
            ),
            (t!(lang, "flags-last-error"), last_error.unwrap_or_default()),
        ]),
    };
    let content = view! { <p id="health">{ui::badge(tone, t!(lang, key))}</p>{details} };
    ui::card(t!(lang, "flags-source"), content)
}

fn morning(lang: Lang, board: &Board, morning: &Morning) -> AnyView {
    let key = if morning.date == board.today { "status-today" } else { "status-tomorrow" };
    let sectors = morning.sectors.iter().map(|status| sector(lang, status)).collect_view();
    let content = view! {
        <ul id=format!("morning-{}", morning.date) class="day-parties">{sectors}</ul>
        {morning.decision.map(|decision| view! { <p>{t!(lang, decision.key())}</p> })}
        <a class="button" href=super::path(morning.date, "")>{t!(lang, "menu-day")}</a>
    };
    ui::card(t!(lang, key, date = lang.date(morning.date)), content.into_any())
}

fn sector(lang: Lang, status: &SectorStatus) -> AnyView {
    let mut notes = Vec::new();
    if let Some(ruling) = &status.morning {
        let (from, until) =
            (ruling.valid_from.time.to_string(), ruling.valid_until.time.to_string());
        let issued =
            format!("{} {}", lang.short_date(ruling.issued_at.date), ruling.issued_at.time);
        notes.push(t!(lang, "status-valid", from = from, until = until));
        notes.push(t!(lang, "status-issued", time = issued));
        match ruling.source {
            Source::Authority => {}
            Source::Staff => notes.push(t!(lang, "source-staff").into()),
            Source::Sample => notes.push(t!(lang, "source-sample").into()),
        }
        notes.extend((!ruling.note.is_empty()).then(|| ruling.note.clone()));
    }
    let shown = status.morning_flag();
    if status.now.is_some() && status.now != shown {
        notes.push(t!(lang, "status-now", flag = flag::flag_name(status.now, lang)));
    }
    view! {
        <li class="day-party">
            <div>
                <b>{t!(lang, "status-sector", sector = status.sector.letter())}</b>
                {flag::flag(shown, lang)}
                <p class="quiet">{notes.join(" · ")}</p>
            </div>
        </li>
    }
    .into_any()
}

fn form(lang: Lang, posted: &Posted) -> AnyView {
    let choice = |kind: &'static str, name: &'static str, value: &'static str, label: AnyView| {
        let checked = posted.all(name).any(|chosen| chosen == value);
        view! { <label class="day-choice"><input type=kind name=name value=value checked=checked required={kind == "radio"} />{label}</label> }
    };
    let flags =
        FLAGS.map(Some).map(|one| choice("radio", "flag", flag_word(one), flag::flag(one, lang)));
    let sectors = Sector::ALL.map(Sector::letter).map(|letter| {
        choice("checkbox", "sector", letter, ui::text(t!(lang, "status-sector", sector = letter)))
    });
    let control = |name: &str| {
        let hint = t!(lang, &format!("flags-{name}-hint"));
        posted.control(lang, name, t!(lang, &format!("flags-{name}"))).hint(hint)
    };
    let fields = vec![
        posted.control(lang, "date", t!(lang, "field-date")).required().input("date"),
        control("from").input("time"),
        control("until").input("time"),
        control("note").input("text"),
    ];
    view! {
        <form id="bulletin" class="card" method="post" action="/admin/status">
            <h2>{t!(lang, "flags-enter")}</h2>
            {posted.refusal(lang)}
            <p class="quiet">{t!(lang, "flags-enter-hint")}</p>
            <fieldset class="day-choices"><legend>{t!(lang, "flags-flag")}</legend>{Vec::from(flags)}</fieldset>
            <fieldset class="day-choices"><legend>{t!(lang, "flags-sectors")}</legend>{Vec::from(sectors)}</fieldset>
            <div class="details">{fields}</div>
            <button class="button primary">{t!(lang, "flags-publish")}</button>
        </form>
    }
    .into_any()
}
