//! What needs attention, and how the coming mornings stand.

use domain::calendar::weekday_index;
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Lang, t};
use service::office::attention::{Concern, Remedy};
use service::office::outlook::Morning;
use service::setup::Checklist;

use super::{aside, button_link, path};
use crate::setup::checklist;
use crate::{Screen, ui};

pub fn page(
    screen: Screen,
    checklist: Checklist,
    concerns: Vec<Concern>,
    mornings: Vec<Morning>,
) -> AnyView {
    let lang = screen.lang();
    let shortcuts = view! {
        <p class="actions">
            {button_link("/admin/bookings/new".into(), t!(lang, "office-new"))}
            {button_link("/admin/bookings".into(), t!(lang, "office-find"))}
        </p>
    };
    let content = (
        checklist::card(&screen, &checklist),
        shortcuts,
        attention(lang, &concerns),
        chart(&screen, &mornings),
    );
    screen.page(t!(lang, "menu-home"), content)
}

fn attention(lang: Lang, concerns: &[Concern]) -> AnyView {
    let item = |Concern { what, remedy }: &Concern| {
        let href = match *remedy {
            Remedy::Booking(id) => path(id),
            Remedy::CancelMorning(date) => format!("/admin/day/{date}/cancel"),
            Remedy::GroundedGuests(date) => {
                format!("/admin/bookings?state=grounded&from={date}&until={date}")
            }
            Remedy::Tariffs => "/admin/tariffs".into(),
            Remedy::Flags => "/admin/status".into(),
            Remedy::Elsewhere => return view! { <li>{what.say(lang)}</li> }.into_any(),
        };
        view! { <li>{ui::link(href, what.say(lang))}</li> }.into_any()
    };
    let list = match concerns {
        [] => aside(t!(lang, "office-all-well")),
        _ => view! { <ul id="attention" class="office-concerns">{concerns.iter().map(item).collect_view()}</ul> }
            .into_any(),
    };
    ui::card(t!(lang, "office-attention"), list)
}

/// A table with a bar in each cell, so it reads the same by eye and by screen reader.
fn chart(screen: &Screen, mornings: &[Morning]) -> AnyView {
    let lang = screen.lang();
    let best = mornings.iter().map(|morning| morning.revenue).max().unwrap_or_default();
    let heading = |key: &str| view! { <th scope="col">{t!(lang, key)}</th> };
    let table = view! {
        <table id="outlook" class="office-chart">
            <thead><tr>{["field-date", "office-load", "office-revenue"].map(heading)}</tr></thead>
            <tbody>{mornings.iter().map(|morning| row(screen, morning, best)).collect_view()}</tbody>
        </table>
    };
    let sum = |figure: fn(&Morning) -> i64| mornings.iter().map(figure).sum::<i64>();
    let summary = t!(
        lang,
        "office-outlook-sum",
        taken = sum(|morning| morning.taken),
        seats = sum(|morning| morning.seats),
        revenue = screen.money(Amount(sum(|morning| morning.revenue.0))),
    );
    ui::card(t!(lang, "office-outlook"), (aside(summary), table))
}

fn row(screen: &Screen, morning: &Morning, best: Amount) -> AnyView {
    let (lang, date) = (screen.lang(), morning.date);
    let weekday = &lang.formats().short_weekdays[weekday_index(date)];
    let day =
        ui::link(format!("/admin/day/{date}"), format!("{weekday} {}", lang.short_date(date)));
    let load = match morning.seats {
        _ if morning.cancelled => t!(lang, "office-morning-cancelled").into(),
        0 => t!(lang, "office-no-seats").into(),
        seats => format!("{} / {seats}", morning.taken),
    };
    view! {
        <tr>
            <th scope="row">{day}</th>
            {bar("load", morning.taken, morning.seats, load)}
            {bar("revenue", morning.revenue.0, best.0, screen.money(morning.revenue))}
        </tr>
    }
    .into_any()
}

fn bar(class: &'static str, part: i64, whole: i64, label: String) -> AnyView {
    let width = format!("{}%", part * 100 / whole.max(1));
    view! {
        <td class=class>
            <div>
                <svg aria-hidden="true"><rect width=width height="100%" rx="4"></rect></svg>
                <span>{label}</span>
            </div>
        </td>
    }
    .into_any()
}
