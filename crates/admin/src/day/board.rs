//! Who has rebooked, been refunded or not answered.

use app::pages::parts::notice;
use domain::booking::Booking;
use domain::ledger::{Refund, RefundState};
use leptos::prelude::*;
use locale::t;
use service::day_sheet::board::{Board, Entry, Fate, Told};

use super::{Day, party};
use crate::Screen;
use crate::ui::{self, Tone};

pub fn page(day: Day, board: Board) -> AnyView {
    let lang = day.screen.lang();
    let queued = (board.queued > 0).then(|| {
        view! {
            <p id="queued" class="notice warning" role="status">
                {t!(lang, "day-board-queued", count = board.queued)}" "
                {ui::link(day.path("/board"), t!(lang, "day-board-refresh"))}
            </p>
        }
    });
    if board.entries.is_empty() {
        let nobody = queued.is_none().then(|| notice(t!(lang, "day-board-empty")));
        return day.page("/board", (queued, nobody));
    }
    let rows = board.entries.iter().map(|entry| row(&day, entry)).collect_view();
    let list = view! { <div class="card"><ul id="guests" class="day-parties">{rows}</ul></div> };
    day.page("/board", (queued, counts(&day, &board), list))
}

fn counts(day: &Day, board: &Board) -> AnyView {
    let count = |name: &'static str, counted: fn(&Entry) -> bool| {
        let (label, count) = (
            t!(day.screen.lang(), &format!("day-board-{name}")),
            board.entries.iter().filter(|entry| counted(entry)).count(),
        );
        view! { <div class="card"><dt>{label}</dt><dd id=name>{count}</dd></div> }
    };
    let counts = vec![
        count("attention", Entry::needs_staff),
        count("silent", |entry| matches!(entry.fate, Fate::Silent { .. })),
        count("rebooked", |entry| matches!(entry.fate, Fate::Rebooked { .. })),
        count("refunded", |entry| matches!(entry.fate, Fate::Refunded { .. })),
    ];
    view! { <dl class="day-counts">{counts}</dl> }.into_any()
}

fn row(day: &Day, entry: &Entry) -> AnyView {
    let (screen, booking) = (&day.screen, &entry.booking);
    view! {
        <li id=format!("guest-{}", booking.id) class="day-party">
            <div>
                {party::name(screen, booking)}
                {party::reach(screen, booking)}
                <p class="day-fate">{fate(screen, entry)}{told(screen, entry)}</p>
            </div>
            <div class="day-controls">{actions(day, entry)}</div>
        </li>
    }
    .into_any()
}

fn fate(screen: &Screen, entry: &Entry) -> AnyView {
    let lang = screen.lang();
    match &entry.fate {
        Fate::Silent { refund_at } => {
            let when = t!(lang, "day-board-refund-at", time = screen.instant(*refund_at));
            (ui::badge(Tone::Waiting, t!(lang, "day-board-silent")), view! { <span>{when}</span> })
                .into_any()
        }
        Fate::Rebooked { date } => {
            ui::badge(Tone::Good, t!(lang, "day-board-rebooked-to", date = lang.date(*date)))
        }
        Fate::Refunded { refunds } if refunds.is_empty() => {
            ui::badge(Tone::Plain, t!(lang, "day-board-nothing-paid"))
        }
        Fate::Refunded { refunds } => {
            refunds.iter().map(|one| refund(screen, &entry.booking, one)).collect_view().into_any()
        }
    }
}

fn refund(screen: &Screen, booking: &Booking, refund: &Refund) -> AnyView {
    let (tone, key) = match refund.state {
        RefundState::Done => (Tone::Good, "day-refund-done"),
        RefundState::Queued | RefundState::Sending | RefundState::Accepted => {
            (Tone::Waiting, "day-refund-going")
        }
        RefundState::Failed => (Tone::Bad, "day-refund-failed"),
        RefundState::Unknown => (Tone::Bad, "day-refund-unknown"),
        RefundState::ByHand => (Tone::Bad, "day-refund-by-hand"),
    };
    let lang = screen.lang();
    ui::badge(tone, t!(lang, key, amount = lang.money(booking.money(refund.amount))))
}

fn told(screen: &Screen, entry: &Entry) -> AnyView {
    let key = match entry.told {
        Told::ByStaff => "day-told-by-staff",
        Told::ByMail => "day-told-by-mail",
        Told::MailWaiting => "day-told-waiting",
        Told::MailFailed => "day-told-failed",
        Told::NoMail => "day-no-email",
    };
    let lang = screen.lang();
    match entry.must_be_called() {
        true => ui::badge(Tone::Bad, t!(lang, "day-told-call", why = t!(lang, key))),
        false => view! { <span class="quiet">{t!(lang, key)}</span> }.into_any(),
    }
}

fn actions(day: &Day, entry: &Entry) -> AnyView {
    let lang = day.screen.lang();
    let open = |page: &str, key: &str| {
        view! { <a class="button" href=format!("/admin/bookings/{}{page}", entry.booking.id)>{t!(lang, key)}</a> }
    };
    if !matches!(entry.fate, Fate::Silent { .. }) {
        return entry.needs_staff().then(|| open("", "day-board-settle")).into_any();
    }
    let called = (entry.told != Told::ByStaff).then(|| {
        let values = vec![("grounding", entry.grounding_id.to_string())];
        ui::action(day.path("/board"), t!(lang, "day-board-called"), values)
    });
    (called, open("/move", "day-board-rebook"), open("/cancel", "day-board-refund")).into_any()
}
