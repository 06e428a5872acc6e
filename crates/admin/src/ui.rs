//! Pieces that staff pages share.

use domain::calendar::TimeOfDay;
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Message, message};

/// On a phone each row becomes a small card, with its headings beside its cells.
/// A heading that starts with `>` is for a column of figures, and is aligned right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<AnyView>>) -> AnyView {
    let columns: Vec<(String, Option<&str>)> = headings
        .iter()
        .map(|heading| {
            heading
                .strip_prefix('>')
                .map_or(((*heading).into(), None), |text| (text.into(), Some("number")))
        })
        .collect();
    let head = columns.iter().map(|(text, class)| match text.is_empty() {
        true => view! { <td></td> }.into_any(),
        false => view! { <th scope="col" class=*class>{text.clone()}</th> }.into_any(),
    });
    let row = |cells: Vec<AnyView>| {
        let cells = cells.into_iter().zip(&columns).map(
            |(cell, (text, class))| view! { <td data-label=text.clone() class=*class>{cell}</td> },
        );
        view! { <tr>{cells.collect_view()}</tr> }
    };
    view! { <table class="list"><thead><tr>{head.collect_view()}</tr></thead><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}

pub fn text(text: impl ToString) -> AnyView {
    text.to_string().into_any()
}

pub fn link(href: impl Into<String>, label: impl Into<String>) -> AnyView {
    view! { <a href=href.into()>{label.into()}</a> }.into_any()
}

#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Waiting,
    Bad,
    Plain,
}

pub fn badge(tone: Tone, label: impl Into<String>) -> AnyView {
    let class = ["badge good", "badge waiting", "badge bad", "badge"][tone as usize];
    view! { <span class=class>{label.into()}</span> }.into_any()
}

pub fn card(title: impl Into<String>, content: impl IntoView + 'static) -> AnyView {
    view! { <section class="card"><h2>{title.into()}</h2>{content}</section> }.into_any()
}

/// Links between the pages of one subject: paths and labels.
pub fn tabs(current_path: &str, links: &[(&str, &str)]) -> AnyView {
    let tab = |(path, label): &(&str, &str)| {
        let here = path.split('?').next() == Some(current_path);
        view! { <a href=(*path).to_owned() aria-current=here.then_some("page")>{(*label).to_owned()}</a> }
    };
    view! { <p class="tabs">{links.iter().map(tab).collect_view()}</p> }.into_any()
}

/// A form that is only a button, for a change that needs no typing. `values` are hidden.
pub fn action(
    path: impl Into<String>,
    label: impl Into<String>,
    values: Vec<(&'static str, String)>,
) -> AnyView {
    let values = values
        .into_iter()
        .map(|(name, value)| app::pages::parts::hidden(name, value))
        .collect_view();
    view! { <form class="action" method="post" action=path.into()>{values}<button class="button">{label.into()}</button></form> }.into_any()
}

/// A `Posted` parser for an amount as staff type it: `229,50`, `€ 1.450,00`.
pub fn amount(text: &str) -> Result<Amount, Message> {
    sheets::typed::amount(text).map_err(|_| message!("problem-amount"))
}

/// A `Posted` parser for a clock time.
pub fn time(text: &str) -> Result<TimeOfDay, Message> {
    TimeOfDay::parse(text).ok_or(message!("problem-time"))
}
