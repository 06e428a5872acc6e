use bank_simulators::Provider;
use chrono::Days;
use domain::calendar::TimeOfDay;
use locale::Lang;
use reqwest::Method;
use service::bookings;

use super::mailpit::{FROM, Inbox, smtp_flag};
use super::shop::{Shop, minutes};
use crate::support::booking_form;

async fn shop() -> Shop {
    Shop::open_with(Provider::Stripe, &[&smtp_flag(), FROM]).await
}

#[tokio::test]
async fn the_confirmation_has_text_html_the_link_and_a_calendar_file() {
    let (shop, inbox) = (shop().await, Inbox::new());
    let hotel = "Taş & <Ev>, Göreme; 카파도키아 동굴 호텔 카파도키아 동굴 호텔 카파도키아";
    let booked =
        shop.buy(shop.morning, &[("email", &inbox.address), ("pickup_hotel", hotel)]).await;
    shop.run_jobs().await;

    let (letter, link) = (inbox.read().await.remove(0), format!("{}{}", shop.url, booked.path));
    let date = Lang::english().date(shop.morning);
    assert_eq!(letter.subject, format!("Your balloon flight on {date} is confirmed"));
    assert!([&*link, hotel, "Total: €200"].iter().all(|words| letter.text.contains(words)));
    assert!(letter.html.contains(&link) && letter.html.contains("Taş &amp; &lt;Ev&gt;"));

    let booking = bookings::by_id(shop.db(), booked.booking_id).await.unwrap();
    let in_turkey = shop.morning.and_time(booking.pickup_time.into());
    let pickup = (in_turkey - minutes(3 * 60)).format("%Y%m%dT%H%M%SZ").to_string();
    assert_eq!(letter.event("DTSTART"), pickup);
    assert!(letter.event("DTEND") > pickup && letter.event("DTSTAMP") < pickup);
    assert_eq!(letter.event("VERSION"), "2.0");
    assert_eq!(letter.event("LOCATION"), hotel.replace(',', "\\,").replace(';', "\\;"));
    assert!(!letter.event("DESCRIPTION").contains(&booking.token));
}

#[tokio::test]
async fn each_guest_is_written_to_in_their_own_language() {
    let (shop, mut subjects) = (shop().await, Vec::new());
    for lang in Lang::all() {
        let (browser, inbox) = (shop.browser(), Inbox::new());
        let form = booking_form(shop.morning, &[("email", &inbox.address)]);
        let request = browser.request(Method::POST, &format!("/{lang}/book")).form(&form);
        let summary = browser.send(request).await.followed().await;
        let checkout = shop.go_to_bank(&summary, "#confirm").await;
        shop.pay(&checkout).await;
        shop.run_jobs().await;

        let letter = inbox.read().await.remove(0);
        assert!(letter.subject.contains(&lang.date(shop.morning)), "{}", letter.subject);
        assert!(letter.html.contains(&format!(r#"<html lang="{}">"#, lang.tag())));
        assert!(letter.text.contains(&format!("/{lang}/booking/")));
        assert!(!subjects.contains(&letter.subject));
        subjects.push(letter.subject);
    }
}

#[tokio::test]
async fn a_move_replaces_the_calendar_event_and_a_cancellation_states_its_refund() {
    let (shop, inbox) = (shop().await, Inbox::new());
    let booked = shop.buy(shop.morning, &[("email", &inbox.address)]).await;
    shop.wait(minutes(1)).await;
    shop.move_page(&booked, shop.later(1)).await.submit("#confirm-move", &[]).await;
    shop.run_jobs().await;
    shop.cancel(&booked).await;
    shop.run_jobs().await;

    let letters = inbox.read().await;
    let [confirmed, changed, cancelled, refunded] = &letters[..] else {
        panic!("not four letters")
    };
    assert_eq!(changed.event("UID"), confirmed.event("UID"));
    assert!(changed.event("DTSTART").starts_with(&shop.later(1).format("%Y%m%d").to_string()));
    let sequence = |text: String| text.parse::<u32>().unwrap();
    assert!(sequence(changed.event("SEQUENCE")) > sequence(confirmed.event("SEQUENCE")));
    assert!(cancelled.text.contains("We are refunding €200"));
    assert_eq!(refunded.subject, "We have refunded €200");
}

#[tokio::test]
async fn the_reminder_comes_once_on_the_day_before_and_only_to_those_still_flying() {
    let (shop, inbox) = (shop().await, Inbox::new());
    let back_again = shop.buy(shop.morning, &[("email", &inbox.address)]).await;
    let (moved, cancelled) = (shop.buy(shop.morning, &[]).await, shop.buy(shop.morning, &[]).await);
    for (guest, days) in [(&back_again, 5), (&back_again, 0), (&moved, 5)] {
        shop.move_page(guest, shop.later(days)).await.submit("#confirm-move", &[]).await;
    }
    shop.cancel(&cancelled).await;

    let reminded = "select booking_id from mail where kind = 'reminder'";
    shop.set_clock(shop.morning - Days::new(1), TimeOfDay::at(15, 58)).await;
    shop.run_jobs().await;
    assert!(shop.column(reminded).await.is_empty());
    shop.wait(minutes(3)).await;
    assert_eq!(shop.column(reminded).await, [back_again.booking_id.to_string()]);
    assert!(inbox.subjects().await.pop().unwrap().starts_with("Pickup tomorrow at 0"));

    // The site is down from now until the night of the other guest's flight.
    shop.set_clock(shop.later(5), TimeOfDay::at(1, 0)).await;
    shop.run_jobs().await;
    assert_eq!(shop.column(reminded).await.len(), 1);
}

#[tokio::test]
async fn an_address_with_non_ascii_letters_gets_its_mail() {
    let shop = shop().await;
    for (typed, sent) in [
        ("gül@example.com", "gül@example.com"),
        ("guest@bücher.example", "guest@xn--bcher-kva.example"),
    ] {
        let inbox = Inbox::like(typed);
        shop.buy(shop.morning, &[("email", &inbox.address)]).await;
        shop.run_jobs().await;
        assert_eq!(shop.column("select last_error from mail where sent_at is null").await, [""; 0]);
        assert_eq!(inbox.read().await[0].to, inbox.address.replace(typed, sent));
    }
}
