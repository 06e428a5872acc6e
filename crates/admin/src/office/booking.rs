//! One booking's page.

use app::pages::parts::{Posted, facts};
use domain::booking::{Booking, BookingState};
use domain::phone::{call_url, whatsapp_url};
use leptos::prelude::*;
use locale::{Lang, t};
use service::office::record::Record;
use service::tool_calls::Reported;

use super::words::{self, code, named};
use super::{aside, button_link, ledger, mail, party, path};
use crate::staff::audit;
use crate::{Screen, ui};

pub fn page(screen: Screen, posted: Posted, record: Record) -> AnyView {
    let (lang, booking) = (screen.lang(), &record.account.booking);
    let cards = vec![flight(&screen, &record), guest(&screen, &record, &posted)];
    let content = vec![
        posted.refusal(lang).into_any(),
        actions(lang, booking),
        view! { <div class="columns">{cards}</div> }.into_any(),
        ledger::card(&screen, &record.account),
        mail::card(&screen, &record),
        ui::card(t!(lang, "office-timeline"), audit::entries(&screen, &record.timeline)),
        trail(&screen, &record.trail).into_any(),
    ];
    screen.page(format!("{} · {}", booking.reference, booking.guest.full_name), content)
}

pub fn is_active(booking: &Booking) -> bool {
    matches!(booking.state, BookingState::Confirmed | BookingState::Grounded)
}

fn actions(lang: Lang, booking: &Booking) -> AnyView {
    let pages = [
        ("edit", "office-edit", true),
        ("move", "office-move", is_active(booking)),
        ("cancel", "office-cancel", is_active(booking)),
    ];
    let links = pages.into_iter().filter(|(.., offered)| *offered).map(|(page, label, _)| {
        button_link(format!("{}/{page}", path(booking.id)), t!(lang, label))
    });
    view! { <p class="actions">{words::state(lang, booking.state)}{links.collect_view()}</p> }
        .into_any()
}

fn flight(screen: &Screen, record: &Record) -> AnyView {
    let (lang, booking) = (screen.lang(), &record.account.booking);
    let town = booking.town_id.and_then(|id| screen.catalog().town(id));
    let attendance = (booking.state == BookingState::Confirmed)
        .then(|| named(lang, "attendance", booking.attendance));
    let refund_at = record.refund_at.map(|instant| screen.instant(instant));
    let rows = vec![
        (t!(lang, "field-date"), lang.date(booking.date)),
        (t!(lang, "field-flight"), party(screen, booking)),
        (t!(lang, "fact-pickup"), booking.pickup_time.to_string()),
        (t!(lang, "field-pickup_hotel"), booking.guest.pickup_hotel.clone()),
        (t!(lang, "office-town"), town.map(|town| town.name.clone()).unwrap_or_default()),
        (t!(lang, "office-attendance"), attendance.unwrap_or_default().into()),
        (t!(lang, "office-refund-at"), refund_at.unwrap_or_default()),
        (t!(lang, "office-channel"), named(lang, "channel", booking.channel).into()),
        (t!(lang, "office-channel-agency"), booking.agency.clone()),
        (t!(lang, "office-booked"), screen.instant(booking.created_at)),
    ];
    let done = record.passengers.iter().filter(|passenger| passenger.is_complete()).count();
    let progress = t!(lang, "passengers-progress", done = done, count = booking.passengers);
    let passengers = is_active(booking).then(|| {
        button_link(format!("{}/passengers", path(booking.id)), t!(lang, "passengers-title"))
    });
    let day = button_link(format!("/admin/day/{}", booking.date), t!(lang, "menu-day"));
    let links = view! { <p class="actions">{passengers}{day}</p> };
    ui::card(t!(lang, "field-flight"), (facts(rows), aside(progress), links))
}

fn guest(screen: &Screen, record: &Record, posted: &Posted) -> AnyView {
    let (lang, booking) = (screen.lang(), &record.account.booking);
    let guest = &booking.guest;
    let rows = vec![
        (t!(lang, "field-full_name"), guest.full_name.clone()),
        (t!(lang, "field-phone"), guest.phone.clone()),
        (t!(lang, "field-email"), guest.email.clone()),
        (t!(lang, "field-country"), lang.country(&guest.country).into()),
        (t!(lang, "office-language"), Lang::or_english(&booking.language).name().into()),
        (t!(lang, "field-special_requests"), guest.special_requests.clone()),
    ];
    let call = (!guest.phone.is_empty())
        .then(|| button_link(call_url(&guest.phone), t!(lang, "office-call")));
    let whatsapp = whatsapp_url(&guest.phone).map(|url| button_link(url, "WhatsApp"));
    // The link can cancel and refund, so it is guarded as money is.
    let link = match screen.password_again(posted, "link-password") {
        None => view! { <p id="guest-link" class="office-link">{ui::link(&record.guest_link, &record.guest_link)}</p> }.into_any(),
        Some(password) => view! {
            <details open=!posted.is_clean()>
                <summary>{t!(lang, "office-show-link")}</summary>
                <form id="show-link" method="post" action=format!("{}/link", path(booking.id))>
                    {password}
                    <button class="button">{t!(lang, "history-show")}</button>
                </form>
            </details>
        }
        .into_any(),
    };
    let reach = view! { <p class="actions">{call}{whatsapp}</p>{link} };
    ui::card(t!(lang, "office-guest"), (facts(rows), reach, aside(t!(lang, "office-link-note"))))
}

fn trail(screen: &Screen, trail: &[Reported]) -> Option<AnyView> {
    let lang = screen.lang();
    let row = |Reported { at, call }: &Reported| {
        let party =
            call.passengers.map(|count| format!("{}: {count}", t!(lang, "field-passengers")));
        let fields = call.fields.iter().map(|field| t!(lang, &format!("field-{}", field.name())));
        let date = call.date.map(|date| date.to_string());
        let about: Vec<String> =
            date.into_iter().chain(party).chain(fields.map(String::from)).collect();
        [screen.instant(*at), call.tool.clone(), code(call.outcome), about.join(", ")]
            .map(ui::text)
            .into()
    };
    let headings = ["office-when", "office-tool", "office-outcome", "office-about"];
    let table = ui::table(&headings.map(|key| t!(lang, key)), trail.iter().map(row));
    (!trail.is_empty())
        .then(|| ui::card(t!(lang, "office-trail"), (aside(t!(lang, "office-trail-note")), table)))
}
