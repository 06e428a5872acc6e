//! Cancelling a morning, in two steps, so that what is confirmed is exactly what was shown.

use app::pages::parts::flag;
use app::pages::parts::{facts, hidden, notice};
use domain::money::{Amount, Currency};
use domain::status::Flag;
use leptos::prelude::*;
use locale::t;
use service::day_sheet::Departure;
use service::day_sheet::impact::{Affected, Impact};

use super::{Day, party};
use crate::ui;

/// The red flights start ticked, or all of them if none is red.
pub fn choose(day: Day) -> AnyView {
    let lang = day.screen.lang();
    let open: Vec<&Departure> =
        day.sheet.departures.iter().filter(|departure| departure.outcome.is_none()).collect();
    if open.is_empty() {
        return day.page("/cancel", notice(t!(lang, "day-cancel-nothing")));
    }
    let is_red = |departure: &Departure| day.flag_of(departure) == Some(Flag::Red);
    let none_is_red = !open.iter().any(|departure| is_red(departure));
    let choice = |departure: &&Departure| {
        let (id, shown) = (departure.flight_id, day.flag_of(departure));
        view! {
            <label class="day-choice">
                <input type="checkbox" name="flight" value=id.to_string() checked={none_is_red || is_red(departure)} />
                <b>{day.screen.flight_name(id)}</b>
                {flag::flag(shown, lang)}
            </label>
        }
    };
    let form = view! {
        <form id="choose" class="card" action=day.path("/cancel")>
            {hidden("review", "on")}
            <fieldset>
                <legend>{t!(lang, "day-cancel-choose")}</legend>
                {open.iter().map(choice).collect_view()}
            </fieldset>
            <button class="button primary">{t!(lang, "day-cancel-review")}</button>
        </form>
    };
    day.page("/cancel", form.into_any())
}

pub fn review(day: Day, flight_ids: Vec<i64>, impact: Impact) -> AnyView {
    let (screen, lang) = (&day.screen, day.screen.lang());
    let names: Vec<String> = flight_ids.iter().map(|id| screen.flight_name(*id)).collect();
    let hours = screen.catalog().settings.answer_within_hours;
    let (to_call, to_mail): (Vec<&Affected>, Vec<&Affected>) =
        impact.guests.iter().partition(|guest| guest.booking.guest.email.is_empty());
    let passengers: i32 = impact.guests.iter().map(|guest| guest.booking.passengers).sum();
    let rows = vec![
        (t!(lang, "day-cancel-flights"), names.join(", ")),
        (t!(lang, "day-cancel-bookings"), impact.guests.len().to_string()),
        (t!(lang, "field-passengers"), passengers.to_string()),
        (t!(lang, "day-cancel-by-card"), total(&day, &impact, |guest| guest.by_card)),
        (t!(lang, "day-cancel-by-hand"), total(&day, &impact, |guest| guest.by_hand)),
        (t!(lang, "day-cancel-holds"), impact.open_holds.to_string()),
        (t!(lang, "day-cancel-mails"), to_mail.len().to_string()),
        (t!(lang, "day-cancel-calls"), to_call.len().to_string()),
    ];
    let form = view! {
        <form id="cancel-morning" class="card" method="post" action=day.path("/cancel")>
            <h2>{t!(lang, "day-cancel-title")}</h2>
            {facts(rows)}
            <p>{t!(lang, "day-cancel-explained", hours = hours)}</p>
            {flight_ids.iter().map(|id| hidden("flight", id)).collect_view()}
            {screen.password_again(&day.posted, "password")}
            <div class="actions">
                <button class="button primary">{t!(lang, "day-cancel-confirm")}</button>
                <a class="button" href=day.path("/cancel")>{t!(lang, "day-cancel-back")}</a>
            </div>
        </form>
    };
    let lists =
        (guests(&day, "day-cancel-calls", &to_call), guests(&day, "day-cancel-mails", &to_mail));
    day.page("/cancel", (form.into_any(), lists))
}

/// A booking keeps the currency that it was sold in, so there can be more than one sum.
fn total(day: &Day, impact: &Impact, part: fn(&Affected) -> Amount) -> String {
    let sums = Currency::ALL.into_iter().filter_map(|currency| {
        let guests = impact.guests.iter().filter(|guest| guest.booking.currency == currency);
        let sum: Amount = guests.map(part).sum();
        (sum > Amount::ZERO).then(|| day.screen.lang().money(currency.of(sum)))
    });
    sums.reduce(|left, right| format!("{left} + {right}"))
        .unwrap_or_else(|| day.screen.money(Amount::ZERO))
}

fn guests(day: &Day, title: &str, guests: &[&Affected]) -> Option<AnyView> {
    let (screen, lang) = (&day.screen, day.screen.lang());
    let row = |Affected { booking, by_card, by_hand }: &&Affected| {
        vec![
            party::name(screen, booking),
            ui::text(screen.flight_name(booking.flight_id)),
            party::reach(screen, booking),
            ui::text(lang.money(booking.money(*by_card + *by_hand))),
        ]
    };
    let paid = format!(">{}", t!(lang, "fact-paid"));
    let headings = ["", t!(lang, "field-flight"), t!(lang, "field-phone"), &paid];
    (!guests.is_empty())
        .then(|| ui::card(t!(lang, title), ui::table(&headings, guests.iter().map(row))))
}
