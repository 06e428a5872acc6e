//! The search box and what it finds.

use app::pages::parts::{Posted, notice};
use domain::money::Amount;
use leptos::prelude::*;
use locale::t;
use service::office::Account;
use service::office::search::Found;

use super::words::{self, CHANNELS, STATES, code, named};
use super::{button_link, path, section, side_by_side};
use crate::Screen;
use crate::ui::{self, Tone};

const FILTERS: [&str; 5] = ["state", "channel", "flight", "from", "until"];

pub fn page(screen: Screen, posted: Posted, found: Found) -> AnyView {
    let lang = screen.lang();
    let results = match found.accounts.is_empty() {
        true => posted.is_clean().then(|| notice(t!(lang, "office-none-found"))),
        false => Some(results(&screen, &posted, &found)),
    };
    section(&screen, t!(lang, "menu-bookings"), (search(&screen, &posted), results))
}

fn search(screen: &Screen, posted: &Posted) -> AnyView {
    let lang = screen.lang();
    let words = posted.control(lang, "q", t!(lang, "office-search-label")).autocomplete("off");
    view! {
        <form id="search" class="card" role="search" action="/admin/bookings">
            <div class="office-search">
                {words.input("search")}
                <button class="button primary">{t!(lang, "office-search")}</button>
            </div>
            <details class="office-filters" open=FILTERS.iter().any(|name| posted.is_ticked(name))>
                <summary>{t!(lang, "office-filters")}</summary>
                {filters(screen, posted)}
            </details>
        </form>
    }
    .into_any()
}

fn filters(screen: &Screen, posted: &Posted) -> AnyView {
    let lang = screen.lang();
    let control = |name: &str, label: &str| posted.control(lang, name, t!(lang, label));
    let any = |label: &str| [(String::new(), t!(lang, label))].into_iter();
    let states = STATES.map(|state| (code(state), named(lang, "state", state)));
    let channels = CHANNELS.map(|channel| (code(channel), named(lang, "channel", channel)));
    let flights = screen.catalog().flights.iter();
    let flights = flights.map(|flight| (flight.code.as_str(), flight.name.get(lang.code())));
    side_by_side(vec![
        control("state", "office-state").select(any("office-all-but-unpaid").chain(states)),
        control("channel", "office-channel").select(any("office-all").chain(channels)),
        control("flight", "field-flight")
            .select([("", t!(lang, "office-all"))].into_iter().chain(flights)),
        control("from", "office-from").input("date"),
        control("until", "office-until").input("date"),
    ])
}

fn results(screen: &Screen, posted: &Posted, found: &Found) -> AnyView {
    let lang = screen.lang();
    let total = format!(">{}", t!(lang, "fact-total"));
    let headings = [
        t!(lang, "fact-reference"),
        t!(lang, "office-guest"),
        t!(lang, "field-date"),
        t!(lang, "field-flight"),
        t!(lang, "field-pickup_hotel"),
        t!(lang, "office-state"),
        &total,
    ];
    let table = ui::table(&headings, found.accounts.iter().map(|account| row(screen, account)));
    let older = found.older_than.map(|id| {
        let id = id.to_string();
        let kept = ["q"].into_iter().chain(FILTERS).map(|name| (name, posted.get(name)));
        let query: Vec<_> = kept.chain([("older_than", id.as_str())]).collect();
        let query = serde_urlencoded::to_string(query).unwrap_or_default();
        button_link(format!("/admin/bookings?{query}"), t!(lang, "office-older"))
    });
    view! { <div id="found" class="card">{table}{older}</div> }.into_any()
}

fn row(screen: &Screen, account: &Account) -> Vec<AnyView> {
    let (lang, booking) = (screen.lang(), &account.booking);
    let due = (account.due() > Amount::ZERO).then(|| {
        let amount = words::money(lang, booking, account.due());
        (" ", ui::badge(Tone::Waiting, t!(lang, "office-due", amount = amount)))
    });
    vec![
        ui::link(path(booking.id), &booking.reference),
        ui::text(&booking.guest.full_name),
        view! { <span class="office-whole">{booking.date.to_string()}</span> }.into_any(),
        ui::text(format!("{} × {}", screen.flight_name(booking.flight_id), booking.passengers)),
        ui::text(&booking.guest.pickup_hotel),
        (words::state(lang, booking.state), due).into_any(),
        ui::text(words::money(lang, booking, booking.total)),
    ]
}
