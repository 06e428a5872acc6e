//! The island of a page that is only read: the status page, and the guest's own.
//!
//! The server sends a piece of HTML together with the facts that it was drawn from. The page shows
//! the one and the tool reads the other, from the same signal.

use std::sync::Arc;

use domain::status::Board;
use domain::tools::{Answer, Input, my_booking, status};
use domain::trip::Trip;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::live::{Live, fetch};
use super::packed::{receive, unpack, when_hydrated};
use super::tab;
use crate::ui::words::Words;
use crate::webmcp::{Agent, AgentOptions};

#[derive(Default, Serialize, Deserialize)]
pub struct Panel {
    pub html: String,
    pub facts: Facts,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Facts {
    #[default]
    NotFetched,
    Board(Board),
    Trip(Trip),
}

/// Where a panel comes from.
#[derive(Serialize, Deserialize)]
pub struct Feed {
    pub url: String,
    /// What the server draws at first. The browser already has it in the page.
    #[serde(skip)]
    pub first_html: String,
}

impl Feed {
    pub(super) fn live(self) -> Live<Panel> {
        Live::new(Arc::new(Panel { html: self.first_html, facts: Facts::NotFetched }), self.url)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub feed: Feed,
    pub is_booking: bool,
    pub words: Arc<Words>,
    pub options: AgentOptions,
}

#[island]
pub fn PanelIsland() -> impl IntoView {
    let Start { feed, is_booking, words, options } = receive().expect("the page hands it over");
    let (panel, agent) = (feed.live(), Agent::new(options));
    when_hydrated(move || {
        panel.follow();
        if is_booking {
            tab::forget_booking();
            agent
                .offer(&my_booking::TOOL, Box::new(move |input| Box::pin(read_trip(panel, input))));
        } else {
            offer_status(agent, panel);
        }
    });
    (show(panel), agent.activity(StoredValue::new(words)))
}

pub(super) fn show(panel: Live<Panel>) -> impl IntoView {
    view! { <div class="panel" inner_html=move || panel.get().html.clone()></div> }
}

pub(super) fn offer_status(agent: Agent, panel: Live<Panel>) {
    agent.offer(&status::TOOL, Box::new(move |input| Box::pin(read_status(panel, input))));
}

async fn read_status(panel: Live<Panel>, input: Input) -> Option<Answer> {
    let Facts::Board(shown) = &panel.refresh().await?.facts else { return None };
    let date = status::date_asked(&input, shown.today);
    if shown.morning(date).is_some() {
        return Some(status::run(input, shown));
    }
    // Another morning is looked up without moving the page to it.
    let other: Panel = unpack(&fetch(&format!("{}&date={date}", panel.url())).await?)?;
    let Facts::Board(board) = &other.facts else { return None };
    Some(status::run(input, board))
}

async fn read_trip(panel: Live<Panel>, input: Input) -> Option<Answer> {
    let Facts::Trip(trip) = &panel.refresh().await?.facts else { return None };
    Some(my_booking::run(input, trip))
}
