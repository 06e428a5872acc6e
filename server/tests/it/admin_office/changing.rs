use service::{Actor, mornings};

use super::{Office, balance, go};

#[tokio::test]
async fn a_bookings_page_shows_how_to_reach_the_guest_and_what_has_happened() {
    let office = Office::open().await;
    let id = office.world.book(office.date, &[("full_name", "<b>Test</b> Guest")]).await.id;
    let call = format!(
        "insert into tool_calls (booking_id, reported_at, tool, outcome, fields)
         values ({id}, now(), 'prefill_booking_form', 'ok', '{{email}}')"
    );
    office.world.sql(&call).await;
    let page = office.browser.get(&format!("/admin/bookings/{id}")).await;
    page.assert_says("<b>Test</b> Guest").assert_says("Booking confirmed");
    page.assert_says("As reported by the guest’s browser").assert_says("prefill_booking_form");
    assert!(
        page.has("[href='tel:+393331234567']") && page.has("[href='https://wa.me/393331234567']")
    );
    page.click("#guest-link a").await.assert_says("Your flight is confirmed");
    for missing in ["/admin/bookings/999", "/admin/bookings/x", "/admin/bookings/1/refunds/9"] {
        assert_eq!(office.browser.get(missing).await.status, 404);
    }
}

#[tokio::test]
async fn an_edit_keeps_what_someone_else_changed_meanwhile() {
    let office = Office::open().await;
    let form = go(&office.sell(&[("special_requests", "Two\r\nlines")]).await, "edit").await;
    form.submit("#change", &[("pickup_hotel", "Sample Cave Hotel Ürgüp")]).await;
    let page = form.submit("#change", &[("phone", "+90 532 123 45 67")]).await;
    let facts = page.texts(".facts dd");
    for kept in ["Sample Cave Hotel Ürgüp", "Ürgüp", "+905321234567", "Two lines"] {
        assert!(facts.iter().any(|fact| fact == kept), "{kept} in {facts:?}");
    }

    let conflict = form.submit("#change", &[("pickup_hotel", "Another Hotel")]).await;
    conflict.assert_says("Someone has just changed this to “Sample Cave Hotel Ürgüp”");
    assert_eq!(
        office.world.value("select pickup_hotel from bookings").await,
        "Sample Cave Hotel Ürgüp"
    );
    conflict.submit("#change", &[]).await.assert_says("Saved.").assert_says("+905321234567");
    assert_eq!(office.world.value("select pickup_hotel from bookings").await, "Another Hotel");
}

#[tokio::test]
async fn two_people_fill_in_different_passengers() {
    let office = Office::open().await;
    let form = go(&office.sell(&[]).await, "passengers").await;
    assert_eq!(form.submit("#change", &[("weight_kg-1", "heavy")]).await.status, 422);
    form.submit("#change", &[("full_name-1", "First Guest")]).await;
    form.submit("#change", &[("full_name-2", "Second Guest")]).await;
    let names = office.world.column("select full_name from passengers order by position").await;
    assert_eq!(names, ["First Guest", "Second Guest"]);
}

#[tokio::test]
async fn a_move_shows_its_price_first_and_keeps_a_discount() {
    let office = Office::open().await;
    let later = office.world.day(40).await;
    office.world.set_tariff(later, 250, 3).await;
    let choice = go(&office.sell(&[("total", "380")]).await, "move").await;
    let wish = |passengers| [("date", later.to_string()), ("passengers", String::from(passengers))];
    let ask = async |wish: [(&str, String); 2]| {
        choice
            .submit("#choice", &wish.each_ref().map(|(name, value)| (*name, value.as_str())))
            .await
    };
    ask(wish("4")).await.assert_says("Only 3 seats are left");
    let priced = ask(wish("3")).await;
    assert_eq!(priced.assert_says("€750").attribute("[name=total]", "value"), "730.00");
    assert_eq!(office.world.seats_taken(later).await, 0);

    assert_eq!(balance(&priced.submit("#change", &[]).await), ["€730", "€0", "€730", "€750"]);
    assert_eq!(office.world.seats_taken(later).await, 3);
    assert_eq!(office.world.seats_taken(office.date).await, 0);
    priced.submit("#change", &[("total", "1")]).await.assert_says("has changed since you opened");
    assert_eq!(office.world.value("select total from bookings").await, "73000");
}

#[tokio::test]
async fn a_smaller_party_is_refunded_at_the_fare_that_it_paid() {
    let office = Office::open().await;
    let choice = go(&office.paid_online().await, "move").await;
    office.world.set_tariff(office.date, 300, 2).await;
    let page = choice.submit("#choice", &[("passengers", "1")]).await.submit("#change", &[]).await;
    assert_eq!(balance(&page), ["€200", "€200"]);
    assert_eq!(office.world.column("select amount from refunds").await, ["20000"]);
}

#[tokio::test]
async fn a_grounded_guest_moves_at_the_same_price_or_gets_everything_back() {
    let office = Office::open().await;
    let (page, world) = (office.paid_online().await, &office.world);
    mornings::cancel(&world.service, Actor::System, office.date, &[1]).await.unwrap();
    world.run_jobs().await;
    let cancel = go(&page, "cancel").await;
    assert_eq!(
        cancel.assert_says("everything goes back").attribute("[name=amount]", "value"),
        "400.00"
    );

    let later = world.day(40).await;
    world.set_tariff(later, 300, 28).await;
    let priced = go(&page, "move").await.submit("#choice", &[("date", &later.to_string())]).await;
    priced.assert_says("their fare stays the same");
    assert_eq!(balance(&priced.submit("#change", &[]).await), ["€400", "€400"]);
}

#[tokio::test]
async fn rejected_mail_is_sent_again_once_to_the_corrected_address() {
    let office = Office::open().await;
    let (page, world) = (office.paid_online().await, &office.world);
    world
        .sql("delete from jobs; update mail set rejected = true, last_error = 'No such mailbox'")
        .await;
    let page = go(&page, "edit").await.submit("#change", &[("email", "right@example.com")]).await;
    page.assert_says("Rejected").assert_says("No such mailbox");
    page.submit("td form", &[]).await;
    page.submit("td form", &[]).await.assert_says("Waiting");
    // The new link, and the mail sent again.
    assert_eq!(world.value("select count(*) from jobs").await, "2");

    world.run_jobs().await;
    let sent = "select kind || ' ' || recipient from mail where sent_at is not null order by id";
    assert_eq!(world.column(sent).await, ["confirmed right@example.com", "link right@example.com"]);

    let other = office.sell(&[]).await;
    assert_eq!(office.browser.post(&format!("{}/mail/1", other.path()), &[]).await.status, 404);
}
