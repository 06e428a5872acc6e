//! Prices and seats: the calendars, the forms that change them, and their previews and history.

pub mod change;
pub mod day;
pub mod files;
pub mod history;
pub mod month;
pub mod range;
mod wording;
pub mod year;

use app::pages::parts::notice;
use chrono::{Datelike, NaiveDate};
use domain::calendar::Month;
use domain::catalog::Flight;
use leptos::prelude::*;
use locale::t;
use service::tariffs::{Day, Outcome};
pub use wording::Wording;

use crate::{Screen, ui};

/// The flight and the date that a calendar is open at.
#[derive(Clone)]
pub struct Place {
    pub flight: Flight,
    pub date: NaiveDate,
}

impl Place {
    fn at(&self, date: NaiveDate) -> Self {
        Self { date, flight: self.flight.clone() }
    }

    /// `page` is empty for the year, `/month` or `/day`.
    pub fn href(&self, page: &str) -> String {
        format!("/admin/tariffs{page}?flight={}&date={}", self.flight.code, self.date)
    }

    pub fn month(&self) -> Month {
        Month::of(self.date)
    }

    pub fn months_of_year(&self) -> impl Iterator<Item = Month> + use<> {
        let january = Month::of(self.date.with_ordinal(1).unwrap_or(self.date));
        std::iter::successors(Some(january), |month| Some(month.next())).take(12)
    }

    fn find<'a>(&self, days: &'a service::tariffs::Days, date: NaiveDate) -> Option<&'a Day> {
        days.get(&service::bookings::Departure { date, flight_id: self.flight.id })
    }
}

pub fn last_day(month: Month) -> NaiveDate {
    month.days().last().unwrap_or(month.first_day())
}

pub fn change_href(id: i64) -> String {
    format!("/admin/tariffs/changes/{id}")
}

/// For an operator who has not set up a flight yet.
pub fn without_flights(screen: Screen) -> AnyView {
    let lang = screen.lang();
    let next = ui::link("/admin/flights", t!(lang, "menu-flights"));
    screen.page(t!(lang, "menu-tariffs"), (notice(t!(lang, "tariffs-no-flights")), next))
}

/// Every tariff page has the same tabs. The calendars' tabs keep the `place`.
fn frame(
    screen: &Screen,
    title: impl Into<String>,
    place: Option<&Place>,
    content: AnyView,
) -> AnyView {
    let lang = screen.lang();
    let href =
        |page| place.map_or_else(|| format!("/admin/tariffs{page}"), |place| place.href(page));
    let links = [
        (&*href(""), t!(lang, "tariffs-year")),
        (&*href("/month"), t!(lang, "tariffs-month")),
        ("/admin/tariffs/range", t!(lang, "tariffs-range-tab")),
        ("/admin/tariffs/files", t!(lang, "tariffs-files-tab")),
        ("/admin/tariffs/history", t!(lang, "tariffs-history-tab")),
    ];
    screen.page(title, (ui::tabs(&screen.path, &links), content))
}

/// The same page for each other flight.
fn flight_switch(screen: &Screen, place: &Place, page: &str) -> AnyView {
    let flights = screen.catalog().flights.iter();
    let links =
        flights.filter(|flight| !flight.retired || **flight == place.flight).map(|flight| {
            let href = Place { flight: flight.clone(), date: place.date }.href(page);
            let current = (*flight == place.flight).then_some("true");
            view! { <a href=href aria-current=current>{screen.flight_name(flight.id)}</a> }
        });
    view! { <nav class="tariff-flights" aria-label=t!(screen.lang(), "field-flight")>{links.collect_view()}</nav> }.into_any()
}

/// A heading between the links, each a path and a label, to the periods before and after it.
fn stepper(title: String, previous: (String, String), next: (String, String)) -> AnyView {
    view! {
        <div class="tariff-stepper">
            <a class="button" rel="prev" href=previous.0 aria-label=previous.1>"‹"</a>
            <h2>{title}</h2>
            <a class="button" rel="next" href=next.0 aria-label=next.1>"›"</a>
        </div>
    }
    .into_any()
}

/// `page` counts from 0, and `path` has no query.
fn pager(screen: &Screen, path: &str, page: usize, has_more: bool) -> Option<AnyView> {
    let link = |rel: &'static str, page: usize, label: &str| {
        view! { <a class="button" rel=rel href=format!("{path}?page={page}")>{t!(screen.lang(), label)}</a> }
    };
    let previous = page.checked_sub(1).map(|page| link("prev", page, "tariffs-page-previous"));
    let next = has_more.then(|| link("next", page + 1, "tariffs-page-next"));
    (page > 0 || has_more).then(|| view! { <p class="actions">{previous}{next}</p> }.into_any())
}

/// Why a day is not simply on sale. Each has a mark of its own, so that colour is never needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exception {
    Closed,
    Cancelled,
    Unpriced,
}

impl Exception {
    const ALL: [Self; 3] = [Self::Closed, Self::Cancelled, Self::Unpriced];

    fn of(day: Option<&Day>) -> Option<Self> {
        match day {
            None => Some(Self::Unpriced),
            Some(day) if day.outcome == Some(Outcome::Cancelled) => Some(Self::Cancelled),
            Some(day) => day.tariff.closed.then_some(Self::Closed),
        }
    }

    fn label(self, screen: &Screen) -> &'static str {
        t!(screen.lang(), ["tariffs-closed", "tariffs-cancelled", "tariffs-none"][self as usize])
    }

    /// An SVG path in a cell 10 wide and 20 high: a ring, a cross or a dash.
    fn mark(self) -> &'static str {
        ["M2 10a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "M2 7l6 6m0-6l-6 6", "M3 10h4"][self as usize]
    }

    fn icon(self) -> AnyView {
        view! { <svg class="tariff-key" viewBox="0 0 10 20" aria-hidden="true"><path d=self.mark() /></svg> }.into_any()
    }

    fn legend(screen: &Screen) -> AnyView {
        Self::ALL
            .map(|it| view! { <li>{it.icon()}{it.label(screen)}</li> })
            .collect_view()
            .into_any()
    }
}

/// All that a calendar's cell stands for.
fn describe(screen: &Screen, date: NaiveDate, day: Option<&Day>) -> String {
    let lang = screen.lang();
    let figures = day.map(|day| {
        let price = screen.money(day.tariff.price);
        format!(
            "{price}, {}",
            t!(lang, "tariffs-taken", taken = day.taken, seats = day.tariff.seats)
        )
    });
    let exception = Exception::of(day).map(|exception| exception.label(screen).to_owned());
    format!(
        "{}: {}",
        lang.date(date),
        Vec::from_iter(figures.into_iter().chain(exception)).join(", ")
    )
}
