//! The form that changes a range of days. It is a WebMCP tool too, which ends at the preview.

mod reading;

use app::pages::parts::Posted;
use domain::calendar::WEEKDAYS;
use leptos::prelude::*;
use locale::{Lang, Message, t};
pub use reading::{Problems, date, positive_amount, read};
use serde_json::json;

use super::change::for_agents;
use super::frame;
use crate::Screen;

const TOOL: &str = "Preview a change to prices, seats or sales over a range of dates. It changes \
    nothing: it opens a page of before and after, which a member of staff must check and apply. \
    Leave out whatever should stay as it is.";

/// `problems` are why the form has come back. An empty name stands for the form as a whole.
pub fn page(screen: Screen, posted: Posted, problems: Problems) -> AnyView {
    let error = |(field, problem): &(&str, Message)| json!({"code": "invalid_value", "field": field, "message": problem.to_string()});
    let errors = Vec::from_iter(problems.iter().map(error));
    let result = (!errors.is_empty()).then(|| for_agents(json!({"ok": false, "errors": errors})));
    let content = view! { <section class="card">{form(&screen, &posted)}</section>{result} };
    frame(&screen, t!(screen.lang(), "tariffs-range"), None, content.into_any())
}

pub(super) fn form(screen: &Screen, posted: &Posted) -> AnyView {
    let fields = Fields { screen, posted, lang: screen.lang() };
    view! {
        <form id="range" method="post" action="/admin/tariffs/range">
            {posted.refusal(fields.lang)}
            <div class="columns">{fields.days()}{fields.changes()}</div>
            <button class="button primary">{t!(fields.lang, "tariffs-preview")}</button>
        </form>
    }
    .attr("toolname", fields.tool("preview_tariff_change"))
    .attr("tooldescription", fields.tool(TOOL))
    .attr("toolautosubmit", fields.tool(""))
    .into_any()
}

struct Fields<'a> {
    screen: &'a Screen,
    posted: &'a Posted,
    lang: Lang,
}

impl Fields<'_> {
    fn tool(&self, text: &'static str) -> Option<&'static str> {
        self.screen.visit.installation.tools_on.then_some(text)
    }

    fn control(
        &self,
        name: &str,
        label: &str,
        for_agents: &'static str,
    ) -> app::pages::parts::Control {
        self.posted.control(self.lang, name, t!(self.lang, label)).for_agents(self.tool(for_agents))
    }

    fn days(&self) -> AnyView {
        let names = self.lang.formats().short_weekdays.iter().cloned();
        let weekdays = WEEKDAYS.iter().map(|day| day.to_lowercase()).zip(names).collect();
        let flights = self.screen.catalog().flights.iter().filter(|flight| {
            !flight.retired || self.posted.all("flights").any(|code| code == flight.code)
        });
        let flights =
            flights.map(|flight| (flight.code.clone(), self.screen.flight_name(flight.id)));
        view! {
            <div class="stack">
                <div class="tariff-pair">
                    {self.control("from", "tariffs-from", "The first date, as YYYY-MM-DD.").required().input("date")}
                    {self.control("to", "tariffs-to", "The last date, included, as YYYY-MM-DD.").required().input("date")}
                </div>
                {self.ticks("weekdays", "tariffs-weekdays", "Only these weekdays. None means every day.", weekdays)}
                {self.ticks("flights", "tariffs-flights", "Only these flights. None means every flight.", flights.collect())}
            </div>
        }
        .into_any()
    }

    /// `options` are values and their labels.
    fn ticks(
        &self,
        name: &'static str,
        legend: &str,
        for_agents: &'static str,
        options: Vec<(String, String)>,
    ) -> AnyView {
        let tick = |(value, label): (String, String)| {
            let checked = self.posted.all(name).any(|ticked| ticked == value);
            let input = view! { <input type="checkbox" name=name value=value checked=checked /> };
            view! { <label>{input}{label}</label> }
        };
        view! {
            <fieldset class="tariff-ticks">
                <legend>{t!(self.lang, legend)}" "<span class="note">{t!(self.lang, "tariffs-none-is-all")}</span></legend>
                {options.into_iter().map(tick).collect_view()}
            </fieldset>
        }
        .attr("toolparamdescription", self.tool(for_agents))
        .into_any()
    }

    fn changes(&self) -> AnyView {
        let lang = self.lang;
        let price_changes = reading::PRICE_CHANGES
            .map(|change| (change, t!(lang, &format!("tariffs-{}", change.replace('_', "-")))));
        let sales =
            ["keep", "open", "close"].map(|it| (it, t!(lang, &format!("tariffs-sales-{it}"))));
        view! {
            <div class="stack">
                <div class="tariff-pair">
                    {self.control("price_change", "tariffs-price", "What price_value does to each day's price.").select(price_changes)}
                    {self.control("price_value", "tariffs-value", "A positive price, amount or percentage, such as 249 or 10. Empty keeps the prices.").inputmode("decimal").input("text")}
                    {self.control("seats", "tariffs-seats", "Seats on each day, sold ones included. A day with no tariff yet needs seats and a set price.").inputmode("numeric").input("text")}
                    {self.control("sales", "tariffs-sales", "Whether to open or close sales on these days.").select(sales)}
                </div>
                <p class="note">{t!(lang, "tariffs-range-hint")}</p>
                {self.control("round", "tariffs-round", "Round raised or lowered prices to whole units.").checkbox()}
                {self.copy()}
            </div>
        }
        .into_any()
    }

    fn copy(&self) -> AnyView {
        let lang = self.lang;
        let matches = ["weekday", "date"].map(|it| (it, t!(lang, &format!("tariffs-match-{it}"))));
        view! {
            <details open=!self.posted.get("copy_from").is_empty()>
                <summary>{t!(lang, "tariffs-copy")}</summary>
                <div class="tariff-pair">
                    {self.control("copy_from", "tariffs-copy-from", "To copy prices and seats: the first date of the period to copy. Other changes apply on top.").input("date")}
                    {self.control("copy_match", "tariffs-match", "weekday shifts the copied period by up to three days, so that Saturdays land on Saturdays.").select(matches)}
                </div>
                <p class="note">{t!(lang, "tariffs-copy-hint")}</p>
            </details>
        }
        .into_any()
    }
}
