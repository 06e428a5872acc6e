//! Each driver's list.

use domain::money::{Amount, Currency};
use leptos::prelude::*;
use locale::t;
use service::day_sheet::Party;
use service::day_sheet::fleet::Kind;

use super::{Day, party, runs};
use crate::ui::{self, Tone};

pub fn page(day: Day) -> AnyView {
    day.page("/pickups", runs::cards(&day, Kind::Vehicle, by_town))
}

fn by_town(day: &Day, parties: &[&Party]) -> AnyView {
    let lang = day.screen.lang();
    let town = |parties: &[&Party]| {
        let town = parties[0].booking.town_id.and_then(|id| day.screen.catalog().town(id));
        view! {
            <h3>{town.map_or(t!(lang, "day-no-town"), |town| town.name.as_str()).to_owned()}</h3>
            <ul class="day-parties">{parties.iter().map(|party| stop(day, party)).collect_view()}</ul>
        }
    };
    let towns = parties.chunk_by(|left, right| left.booking.town_id == right.booking.town_id);
    let owing = || parties.iter().filter(|party| party.is_coming());
    let cash = Currency::ALL.into_iter().filter_map(|currency| {
        let owed = owing().filter(|party| party.booking.currency == currency);
        let total: Amount = owed.map(|party| party.due).sum();
        let words = t!(lang, "day-collect-total", amount = lang.money(currency.of(total)));
        (total > Amount::ZERO).then(|| view! { <p class="cash"><b>{words}</b></p> })
    });
    (towns.map(town).collect_view(), cash.collect_view()).into_any()
}

fn stop(day: &Day, party: &Party) -> AnyView {
    let (screen, lang, booking) = (&day.screen, day.screen.lang(), &party.booking);
    let hotel = match booking.guest.pickup_hotel.as_str() {
        "" => ui::badge(Tone::Bad, t!(lang, "day-no-hotel")),
        hotel => ui::text(hotel),
    };
    let cash = (party.due > Amount::ZERO).then(|| {
        ui::badge(
            Tone::Waiting,
            t!(lang, "day-collect", amount = lang.money(booking.money(party.due))),
        )
    });
    let about = view! {
        <p class="day-stop"><time>{booking.pickup_time.to_string()}</time>" "{hotel}</p>
        {party::name(screen, booking)}
        {party::reach(screen, booking)}
        {cash}
        {party::requests(booking)}
    };
    let controls = (party::attendance(day, party, Kind::Vehicle), changes(day, party));
    runs::row(party, about.into_any(), controls.into_any())
}

fn changes(day: &Day, party: &Party) -> AnyView {
    let (lang, booking) = (day.screen.lang(), &party.booking);
    let was_refused = day.posted.get("booking") == booking.id.to_string();
    let time = booking.pickup_time.to_string();
    let posted = match was_refused && day.posted.all("time").next().is_some() {
        true => day.posted.clone(),
        false => app::pages::parts::Posted::default().with("time", time),
    };
    let is_mailed = !booking.guest.email.is_empty()
        && booking.is_upcoming(day.screen.catalog(), day.screen.now);
    let control = posted
        .control(lang, "time", t!(lang, "fact-pickup"))
        .id(format!("time-{}", booking.id))
        .hint(t!(lang, if is_mailed { "day-time-mailed" } else { "day-time-call" }));
    view! {
        <details class="no-print" open=was_refused>
            <summary>{t!(lang, "day-change")}</summary>
            {party::placement(day, party, Kind::Vehicle)}
            <form class="inline retime" method="post" action=day.path("/pickup-time")>
                {party::identity(party, Kind::Vehicle)}
                {control.required().input("time")}
                <button class="button">{t!(lang, "trip-save")}</button>
            </form>
        </details>
    }
    .into_any()
}
