//! One flight's month: each day's price, seats taken and seats.

use chrono::{Datelike, NaiveDate};
use domain::calendar::Month;
use leptos::prelude::*;
use locale::t;
use service::tariffs::{Day, Days};

use super::{Exception, Place, describe, flight_switch, frame, last_day, stepper};
use crate::Screen;

pub fn page(screen: Screen, place: Place, days: Days) -> AnyView {
    let (lang, month) = (screen.lang(), place.month());
    let formats = lang.formats();
    let step = |month: Month| (place.at(month.first_day()).href("/month"), formats.month(month));
    let weekdays = formats.week().map(|name| view! { <span aria-hidden="true">{name}</span> });
    let blanks = (0..month.leading_blanks(formats.first_weekday)).map(|_| view! { <span></span> });
    let cells = month.days().map(|date| cell(&screen, &place, date, place.find(&days, date)));
    // Days that have passed are left out, unless they all have.
    let from =
        Some(screen.today()).filter(|today| month.contains(*today)).unwrap_or(month.first_day());
    let edit = format!(
        "/admin/tariffs/range?from={from}&to={}&flights={}",
        last_day(month),
        place.flight.code
    );
    let content = view! {
        <section class="card">
            <div class="tariff-bar">
                {stepper(formats.month(month), step(month.previous()), step(month.next()))}
                {flight_switch(&screen, &place, "/month")}
            </div>
            <div class="tariff-month">{weekdays.collect_view()}{blanks.collect_view()}{cells.collect_view()}</div>
            <ul class="tariff-legend"><li>{t!(lang, "tariffs-month-key")}</li>{Exception::legend(&screen)}</ul>
            <a id="edit-month" class="button primary" href=edit>{t!(lang, "tariffs-month-edit")}</a>
        </section>
    };
    frame(&screen, t!(lang, "menu-tariffs"), Some(&place), content.into_any())
}

fn cell(screen: &Screen, place: &Place, date: NaiveDate, day: Option<&Day>) -> AnyView {
    let exception = Exception::of(day);
    let figures = day.map(|day| {
        // In a cell too narrow for a price, the cents go on a line of their own.
        let price = screen.money(day.tariff.price);
        let mark = price.find(&screen.lang().formats().decimal_mark);
        let (whole, cents) = price.split_at(mark.unwrap_or(price.len()));
        view! {
            <b>{whole.to_owned()}{mark.map(|_| view! { <wbr />{cents.to_owned()} })}</b>
            <small>{format!("{}/{}", day.taken, day.tariff.seats)}</small>
        }
    });
    view! {
        <a
            href=place.at(date).href("/day")
            data-date=date.to_string()
            class=(exception.is_some() || date < screen.today()).then_some("off")
            aria-current=(date == screen.today()).then_some("date")
        >
            <span aria-hidden="true"><small>{date.day()}{exception.map(Exception::icon)}</small>{figures}</span>
            <i>{describe(screen, date, day)}</i>
        </a>
    }
    .into_any()
}
