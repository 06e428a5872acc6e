//! What every page of one morning starts with.

use app::pages::parts::flag;
use app::pages::parts::{Posted, notice};
use chrono::NaiveDate;
use domain::status::{Board, Flag, SectorStatus};
use leptos::prelude::*;
use locale::t;
use service::day_sheet::{Departure, Outcome, Sheet};
use service::staff::Role;

use crate::{Screen, ui};

/// `page` is empty or starts with a slash.
pub fn path(date: NaiveDate, page: &str) -> String {
    format!("/admin/day/{date}{page}")
}

pub struct Day {
    pub screen: Screen,
    pub sheet: Sheet,
    /// With this morning first.
    pub flags: Board,
    /// The form that was just sent, if it was refused.
    pub posted: Posted,
}

impl Day {
    pub fn path(&self, page: &str) -> String {
        path(self.sheet.date, page)
    }

    pub fn has_come(&self) -> bool {
        self.sheet.date <= self.screen.today()
    }

    pub fn flag_of(&self, departure: &Departure) -> Option<Flag> {
        let sector = self.screen.catalog().flight(departure.flight_id)?.sector;
        let status = self.flags.mornings[0].sectors.iter().find(|status| status.sector == sector);
        status?.morning_flag()
    }

    pub fn page(&self, here: &str, content: impl IntoView + 'static) -> AnyView {
        let lang = self.screen.lang();
        let content = view! {
            {self.posted.refusal(lang)}
            {self.other_days()}
            {self.sector_flags()}
            {(here != "/cancel").then(|| self.red_prompt())}
            <div class="no-print">{self.tabs(here)}</div>
            {content.into_view().into_any()}
        };
        self.screen.page(lang.date(self.sheet.date), content.into_any())
    }

    fn other_days(&self) -> AnyView {
        let (lang, date) = (self.screen.lang(), self.sheet.date);
        let step = |date: Option<NaiveDate>, arrow: &'static str| {
            let date = date?;
            Some(
                view! { <a class="button" href=path(date, "") aria-label=lang.date(date)>{arrow}</a> },
            )
        };
        view! {
            <form class="day-picker no-print" action="/admin/day">
                {step(date.pred_opt(), "‹")}
                <input type="date" name="date" value=date.to_string() aria-label=t!(lang, "field-date") required />
                <button class="button">{t!(lang, "history-show")}</button>
                {step(date.succ_opt(), "›")}
            </form>
        }
        .into_any()
    }

    fn sector_flags(&self) -> AnyView {
        let (lang, morning) = (self.screen.lang(), &self.flags.mornings[0]);
        let sector = |status: &SectorStatus| {
            let shown = status.morning_flag();
            flag::sign(
                shown,
                format!("{} · {}", status.sector.letter(), flag::flag_name(shown, lang)),
            )
        };
        let is_doubtful = self.flags.stale && self.sheet.date >= self.flags.today;
        view! {
            <p id="flags" class="day-flags">
                {morning.sectors.iter().map(sector).collect_view()}
                <span class="quiet">{format!("{} {}", t!(lang, "fact-sunrise"), morning.sunrise)}</span>
            </p>
            {is_doubtful.then(|| notice(t!(lang, "status-stale")))}
        }
        .into_any()
    }

    /// A red flag asks. Only a person cancels.
    fn red_prompt(&self) -> Option<AnyView> {
        let lang = self.screen.lang();
        let undecided = self.sheet.departures.iter().filter(|departure| {
            departure.outcome.is_none() && self.flag_of(departure) == Some(Flag::Red)
        });
        let names: Vec<String> =
            undecided.map(|departure| self.screen.flight_name(departure.flight_id)).collect();
        if names.is_empty() || self.sheet.date < self.screen.today() {
            return None;
        }
        let next_step = match self.screen.may(Role::Office) {
            true => view! { <a class="button primary" href=self.path("/cancel")>{t!(lang, "day-red-review")}</a> }.into_any(),
            false => view! { <span>{t!(lang, "day-red-crew")}</span> }.into_any(),
        };
        let words = t!(lang, "day-red", flights = names.join(", "));
        Some(
            view! { <p id="red-prompt" class="notice day-alarm"><b>{words}</b>{next_step}</p> }
                .into_any(),
        )
    }

    fn tabs(&self, here: &str) -> AnyView {
        let (lang, is_office) = (self.screen.lang(), self.screen.may(Role::Office));
        let tabs = [
            (true, self.path(""), "day-tab-balloons"),
            (true, self.path("/pickups"), "day-tab-pickups"),
            (true, self.path("/manifest"), "day-tab-manifest"),
            (is_office && self.sheet.has(None), self.path("/cancel"), "day-tab-cancel"),
            (
                is_office && self.sheet.has(Some(Outcome::Cancelled)),
                self.path("/board"),
                "day-tab-board",
            ),
            (is_office, "/admin/day/fleet".into(), "fleet-title"),
        ];
        let shown = tabs.iter().filter(|(is_shown, ..)| *is_shown);
        let links: Vec<_> = shown.map(|(_, path, key)| (path.as_str(), t!(lang, key))).collect();
        ui::tabs(&self.path(here), &links)
    }
}
