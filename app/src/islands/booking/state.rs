//! The booking page's signals, and what the guest's actions do to them.

use std::sync::Arc;

use chrono::{NaiveDate, TimeDelta};
use domain::calendar::parse_date;
use domain::form::{Field, Form, card, country_code};
use domain::season::Season;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, SubmitEvent};

use super::{Draft, Mark, dom};
use crate::islands::live::Live;
use crate::islands::panel::{Feed, Panel};
use crate::islands::tab;
use crate::ui::words::Words;
use crate::webmcp::{self, Agent, AgentOptions};

#[derive(Clone)]
pub struct Page {
    pub draft: Draft,
    /// Each field that an agent has filled, with what it held before.
    pub agent_filled: Vec<(Field, String)>,
}

impl Page {
    pub fn filled_by_agent(&self, field: Field) -> bool {
        self.agent_filled.iter().any(|(filled, _)| *filled == field)
    }
}

#[derive(Clone, Copy)]
pub struct State {
    pub season: Live<Season>,
    pub board: Live<Panel>,
    pub page: RwSignal<Page>,
    pub words: StoredValue<Arc<Words>>,
    pub agent: Agent,
}

impl State {
    pub fn new(
        season: Arc<Season>,
        draft: Draft,
        headline: Feed,
        words: Arc<Words>,
        options: AgentOptions,
    ) -> Self {
        Self {
            season: Live::new(season, format!("/{}/live/season", words.language)),
            board: headline.live(),
            page: RwSignal::new(Page { draft, agent_filled: Vec::new() }),
            words: StoredValue::new(words),
            agent: Agent::new(options),
        }
    }

    pub fn word(self, key: &str) -> String {
        self.words.read_value().get(key)
    }

    pub fn form(self) -> Form {
        self.page.read().draft.form.clone()
    }

    /// Adopts what was typed before hydration, and what this tab remembers for fields not yet touched.
    pub fn take_over(self, mut typed: Form) {
        let (drawn, path) = (self.form(), window().location().pathname().unwrap_or_default());
        let reloaded_edit = path.ends_with("/change") && tab::recall("path") == path;
        tab::remember("path", &path);
        if reloaded_edit || Field::PERSONAL.iter().all(|field| drawn[*field].is_empty()) {
            for field in Field::PERSONAL.iter().copied() {
                if typed[field] == drawn[field] {
                    typed[field] = tab::recall(field.name());
                }
            }
        }
        if typed != drawn {
            self.change(&|page, season| {
                for field in Field::ALL.into_iter().filter(|field| typed[*field] != drawn[*field]) {
                    page.draft.set(field, typed[field].clone(), season);
                }
            });
        }
        self.season.follow();
        self.board.follow();
    }

    /// Every change goes through here, and on to the controls, the URL and the tab's memory.
    pub fn change(self, change: &dyn Fn(&mut Page, &Season)) {
        let season = self.season.get();
        self.page.update(|page| {
            change(page, &season);
            // If staff have retired the chosen flight, the form must name the one that it shows.
            let shown = season.flights.get(page.draft.form.choice(&season).flight);
            page.draft.form[Field::Flight] =
                shown.map(|offer| offer.code.clone()).unwrap_or_default();
        });
        let form = self.form();
        dom::write_form(&form);
        let page = self.page.read();
        for field in Field::ALL {
            dom::mark(&Mark::new(
                field,
                &page.draft,
                page.filled_by_agent(field),
                &self.words.read_value(),
            ));
        }
        dom::show_choice_in_links(&form.query(&season));
        for field in Field::PERSONAL {
            tab::remember(field.name(), &card::remove_from(&form[*field]));
        }
    }

    pub fn on_input(self, event: &Event) {
        let Some((name, value)) = event.target().map(|control| dom::name_and_value(&control))
        else {
            return;
        };
        // Our own events arrive here too, and change nothing.
        if let Some(field) = Field::named(&name).filter(|field| self.form()[*field] != value) {
            self.change(&|page, season| {
                page.draft.set(field, value.clone(), season);
                page.agent_filled.retain(|(filled, _)| *filled != field);
            });
        }
    }

    pub fn on_submit(self, event: &SubmitEvent) {
        let (name, instruction) =
            event.submitter().map(|button| dom::name_and_value(&button)).unwrap_or_default();
        // Until the whole season has arrived, only the server can turn the page or judge a date.
        if name == "go" && self.season.has_loaded() {
            event.prevent_default();
            return self.go(&instruction);
        }
        if name != "go" {
            self.change(&|page, season| {
                page.draft.problems = page
                    .draft
                    .form
                    .validate(season, &|code| country_code(code).map(String::from))
                    .err()
                    .unwrap_or_default();
                page.draft.tried = true;
            });
            // Seats are for the server to judge: the missing ones may be this guest's own hold.
            let page = self.page.read();
            if let Some(field) =
                page.draft.obstacle(&self.season.get()).filter(|_| !page.draft.problems.is_empty())
            {
                event.prevent_default();
                return dom::focus_soon(format!("#{}", field.name()));
            }
        }
        dom::write("agent_trail", &webmcp::trail());
    }

    /// Arrow keys move by a day or a week, across months too.
    pub fn on_calendar_key(self, event: &KeyboardEvent) {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -7,
            "ArrowDown" => 7,
            _ => return,
        };
        let Some(from) =
            event.target().and_then(|control| parse_date(&dom::name_and_value(&control).1))
        else {
            return;
        };
        event.prevent_default();
        let season = self.season.get();
        let flight = self.form().choice(&season).flight;
        let on_sale =
            |date: &NaiveDate| season.day(*date).and_then(|day| day.fare(flight)).is_some();
        if let Some(date) = (1..=60)
            .filter_map(|steps| from.checked_add_signed(TimeDelta::days(step * steps)))
            .find(on_sale)
        {
            self.go(&format!("date={date}"));
        }
    }

    fn go(self, instruction: &str) {
        self.change(&|page, season| {
            let before = page.draft.form.clone();
            page.draft.go(instruction, season);
            page.agent_filled.retain(|(field, _)| page.draft.form[*field] == before[*field]);
        });
        if instruction.starts_with("date=") {
            dom::focus_soon(".days :checked".into());
        }
    }

    pub fn undo_agent(self) {
        self.change(&|page, season| {
            for (field, before) in std::mem::take(&mut page.agent_filled) {
                page.draft.set(field, before, season);
            }
        });
        dom::focus_soon(".flights :checked".into());
    }
}
