//! Applied changes, newest first.

use leptos::prelude::*;
use locale::t;
use service::tariffs::{Entry, Origin};

use super::wording::period;
use super::{change_href, frame, pager};
use crate::Screen;
use crate::ui::{self, Tone};

pub const PER_PAGE: usize = 30;

/// `entries` has one more than fits, if there is a next page.
pub fn page(screen: Screen, entries: Vec<Entry>, page: usize) -> AnyView {
    let lang = screen.lang();
    let list = match entries.is_empty() {
        true => view! { <p>{t!(lang, "tariffs-history-empty")}</p> }.into_any(),
        false => {
            let lines = entries.iter().take(PER_PAGE).map(|entry| line(&screen, entry));
            view! { <ol class="tariff-history">{lines.collect_view()}</ol> }.into_any()
        }
    };
    let pager = pager(&screen, "/admin/tariffs/history", page, entries.len() > PER_PAGE);
    let content = view! { <section class="card">{list}{pager}</section> };
    frame(&screen, t!(lang, "tariffs-history"), None, content.into_any())
}

fn line(screen: &Screen, entry: &Entry) -> AnyView {
    let (lang, extent) = (screen.lang(), &entry.extent);
    let flights = Vec::from_iter(extent.flight_ids.iter().map(|id| screen.flight_name(*id)));
    let dates = extent.period.map(|(from, to)| period(lang, from, to)).unwrap_or_default();
    let count = t!(lang, "tariffs-count", count = extent.count);
    view! {
        <li>
            {ui::link(change_href(entry.id), format!("{dates} · {}", flights.join(", ")))}
            " "{entry.is_undone.then(|| undone(screen))}
            <p class="quiet">{format!("{count} · {}", byline(screen, entry))}</p>
        </li>
    }
    .into_any()
}

pub(super) fn undone(screen: &Screen) -> AnyView {
    ui::badge(Tone::Plain, t!(screen.lang(), "tariffs-undone"))
}

/// Where it came from and, once applied, who did that and when.
pub(super) fn byline(screen: &Screen, entry: &Entry) -> String {
    let lang = screen.lang();
    let origin = match &entry.origin.0 {
        Origin::Range { .. } => t!(lang, "tariffs-origin-range").into(),
        Origin::Day => t!(lang, "tariffs-origin-day").into(),
        Origin::File { name } => t!(lang, "tariffs-origin-file", name = name.as_str()),
        Origin::Undo { .. } => t!(lang, "tariffs-origin-undo").into(),
    };
    let who = entry.applied_by.as_deref().unwrap_or(t!(lang, "tariffs-command-line"));
    match entry.applied_at {
        Some(at) => format!("{origin} · {who} · {}", screen.instant(at)),
        None => origin,
    }
}
