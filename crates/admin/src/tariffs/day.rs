//! The form for one flight on one morning.

use app::pages::parts::{Posted, facts, hidden, notice};
use leptos::prelude::*;
use locale::t;
use service::tariffs::{Day, Outcome, Tariff};

use super::{Exception, Place, flight_switch, frame, range};
use crate::Screen;

/// The form as it first appears.
pub fn filled(day: Option<&Day>) -> Posted {
    let Some(Tariff { price, seats, closed }) = day.map(|day| day.tariff) else {
        return Posted::default();
    };
    let closed = if closed { "on" } else { "" };
    Posted::default().with("price", price).with("seats", seats).with("closed", closed)
}

/// What the form was showing, and what was typed into it.
pub fn read(posted: &mut Posted) -> Option<(Option<Tariff>, Tariff)> {
    let price = posted.required("price", range::positive_amount);
    let seats = posted.required("seats", Posted::number(0, sheets::MAX_SEATS));
    let wanted = Tariff { price: price?, seats: seats?, closed: posted.is_ticked("closed") };
    Some((serde_json::from_str(posted.get("seen")).unwrap_or_default(), wanted))
}

pub fn page(screen: Screen, posted: Posted, place: Place, day: Option<Day>) -> AnyView {
    let lang = screen.lang();
    let present = day.map(|day| day.tariff);
    // Only a refusal shows the present tariff. After a mere typo, a conflict is still to be told.
    let keeps_seen = !posted.is_clean() && posted.refusal(lang).is_none();
    let seen =
        if keeps_seen { posted.get("seen").into() } else { serde_json::json!(present).to_string() };
    let control = |name, label| posted.control(lang, name, label).required();
    let cancelled = day.is_some_and(|day| day.outcome == Some(Outcome::Cancelled));
    let form = view! {
        <form id="day" method="post" action=place.href("/day")>
            {posted.refusal(lang)}
            {hidden("seen", seen)}
            <div class="tariff-pair">
                {control("price", price_label(&screen, &place)).inputmode("decimal").input("text")}
                {control("seats", t!(lang, "tariffs-seats").into()).inputmode("numeric").input("text")}
            </div>
            {posted.control(lang, "closed", t!(lang, "tariffs-day-closed")).hint(t!(lang, "tariffs-sold-stay")).checkbox()}
            <button class="button primary">{t!(lang, "trip-save")}</button>
        </form>
    };
    let content = view! {
        <section class="card tariff-day">
            {flight_switch(&screen, &place, "/day")}
            {cancelled.then(|| notice(t!(lang, "tariffs-day-cancelled")))}
            {standing(&screen, day)}
            {form.into_any()}
        </section>
    };
    frame(&screen, lang.date(place.date), Some(&place), content.into_any())
}

fn price_label(screen: &Screen, place: &Place) -> String {
    let (lang, currency) = (screen.lang(), screen.catalog().settings.currency.code());
    let unit = match place.flight.pricing {
        domain::season::Pricing::PerPerson => "price-per-person",
        domain::season::Pricing::PerBasket => "price-per-basket",
    };
    format!("{currency} {}", t!(lang, unit))
}

fn standing(screen: &Screen, day: Option<Day>) -> AnyView {
    let lang = screen.lang();
    let sales = Exception::of(day.as_ref()).map_or(t!(lang, "tariffs-open"), |it| it.label(screen));
    let seats = |day: Day| t!(lang, "tariffs-taken", taken = day.taken, seats = day.tariff.seats);
    facts(vec![
        (
            t!(lang, "tariffs-price"),
            day.map(|day| screen.money(day.tariff.price)).unwrap_or_default(),
        ),
        (t!(lang, "tariffs-seats"), day.map(seats).unwrap_or_default()),
        (t!(lang, "tariffs-sales"), sales.into()),
    ])
}
