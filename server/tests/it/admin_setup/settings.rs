use std::collections::BTreeSet;

use chrono::TimeDelta;
use domain::settings::Settings;
use futures_util::future::join_all;
use locale::Lang;
use serde_json::json;
use service::staff::Role;

use super::{assert_refused, assert_saved, audited};
use crate::support::{Browser, Page, World};

async fn save(owner: &Browser, tab: &str, changes: &[(&str, &str)]) -> Page {
    owner.get(&format!("/admin/settings{tab}")).await.submit("#settings", changes).await
}

async fn stored(world: &World) -> Settings {
    world.service.site().await.unwrap().catalog.settings.clone()
}

#[tokio::test]
async fn every_setting_can_be_changed_and_tabs_saved_at_once_undo_none_of_each_other() {
    let world = World::serve(&[]).await;
    let owner = world.staff(Role::Owner).await;
    let tabs: [(&str, &[(&str, &str)]); 6] = [
        (
            "",
            &[
                ("name", "Test Balloons"),
                ("colour", "#1F5C8B"),
                ("email", "hello@example.com"),
                ("phone", "0039 333 123 4567"),
                ("address", "Siena\r\nItaly"),
            ],
        ),
        (
            "/place",
            &[
                ("currency", "GBP"),
                ("timezone", "Europe/Lisbon"),
                ("latitude", "38,57"),
                ("longitude", "7.9° w"),
            ],
        ),
        (
            "/sales",
            &[
                ("sales_close_at", "18.30"),
                ("hold_minutes", "15"),
                ("default_lead_minutes", "50"),
                ("second_wave_after_minutes", "60"),
                ("min_age", "8"),
                ("max_weight_kg", "120"),
                ("pregnant_may_fly", "on"),
            ],
        ),
        (
            "/cancellation",
            &[
                ("hours_1", "48"),
                ("percent_1", "%75"),
                ("hours_4", "168"),
                ("percent_4", "100 %"),
                ("answer_within_hours", "24"),
            ],
        ),
        ("/terms", &[("text_it", "Uno. \r\n \r\nDue.")]),
        (
            "/privacy",
            &[("text_en", "Ours."), ("erase_after_days", "7"), ("report_tool_calls", "on")],
        ),
    ];
    join_all(tabs.map(|(tab, changes)| save(&owner, tab, changes)))
        .await
        .iter()
        .for_each(assert_saved);

    let expected = json!({
        "name": "Test Balloons", "colour": "1f5c8b", "email": "hello@example.com", "phone": "+39 333 123 4567", "address": "Siena\nItaly",
        "currency": "GBP", "timezone": "Europe/Lisbon", "latitude": 38.57, "longitude": -7.9,
        "terms": {
            "sales_close_at": 1110, "min_age": 8, "max_weight_kg": 120, "pregnant_may_fly": true,
            "cancellation": [{"hours_before": 168, "refund_percent": 100}, {"hours_before": 48, "refund_percent": 75}],
        },
        "hold_minutes": 15, "default_lead_minutes": 50, "second_wave_after_minutes": 60, "answer_within_hours": 24,
        "erase_after_days": 7, "report_tool_calls": true, "terms_text": {"it": "Uno.\n\nDue."}, "privacy_text": {"en": "Ours."},
    });
    assert_eq!(json!(stored(&world).await), expected);

    for (tab, _) in tabs {
        assert_saved(&save(&owner, tab, &[]).await);
    }
    assert_eq!(
        world.value("select count(*) from audit where action = 'settings-changed'").await,
        "6"
    );
    save(&owner, "/sales", &[("sales_close_at", "19:00")]).await;
    assert_eq!(
        audited(&world, "settings-changed").await,
        json!([{"terms.sales_close_at": "18:30"}, {"terms.sales_close_at": "19:00"}])
    );
}

#[tokio::test]
async fn a_setting_that_makes_no_sense_changes_nothing() {
    let world = World::demo().await;
    let (owner, before) = (world.staff(Role::Owner).await, stored(&world).await);
    for (tab, change, words) in [
        ("", ("colour", "orange"), "a colour like"),
        // WCAG's palest grey on white, which is too pale on sandstone.
        ("", ("colour", "#767676"), "too pale"),
        ("", ("email", "hello"), "one address"),
        ("/place", ("latitude", "NaN"), "decimal degrees"),
        ("/place", ("latitude", "-38 S"), "decimal degrees"),
        ("/place", ("latitude", "34.8 E"), "decimal degrees"),
        ("/place", ("longitude", "181"), "decimal degrees"),
        ("/place", ("longitude", "-34,8"), "do not go together"),
        ("/sales", ("max_weight_kg", "heavy"), "whole number"),
        ("/cancellation", ("hours_2", "72"), "same hours"),
        ("/cancellation", ("hours_2", "96"), "cannot grow"),
        ("/cancellation", ("hours_3", "12"), "Please fill this in"),
        ("/privacy", ("erase_after_days", "0"), "from 1 to"),
    ] {
        assert_refused(&save(&owner, tab, &[change]).await, words);
    }
    assert_eq!(stored(&world).await, before);
}

#[tokio::test]
async fn the_colour_reaches_guests_and_can_go_back_to_the_default() {
    let world = World::demo().await;
    let owner = world.staff(Role::Owner).await;
    assert_saved(&save(&owner, "", &[("colour", "a33")]).await);
    assert!(world.browser().get("/en").await.has("link[href='/theme/aa3333']"));
    assert_saved(&save(&owner, "", &[("colour", "")]).await);
    assert!(!world.browser().get("/en").await.has("link[href^='/theme']"));
}

#[tokio::test]
async fn a_new_currency_waits_for_live_bookings_and_keeps_no_old_price_on_sale() {
    let world = World::demo().await;
    let booked = world.book(world.day(2).await, &[]).await;
    let agreed = [("currency", "TRY"), ("delete_prices", "on")];
    assert_refused(&save(&world.staff(Role::Owner).await, "/place", &agreed).await, "still to fly");

    world.wait(TimeDelta::days(3)).await;
    let owner = world.staff(Role::Owner).await;
    assert_refused(&save(&owner, "/place", &agreed[..1]).await, "what existing prices mean");
    assert_saved(&save(&owner, "/place", &agreed).await);
    let on_sale = world.service.site().await.unwrap().season(Lang::english()).await.unwrap();
    assert!(on_sale.days.is_empty());
    assert_eq!(
        world.browser().get(booked.page.path()).await.text("#total"),
        booked.page.text("#total")
    );
}

#[tokio::test]
async fn long_terms_are_kept_whole_in_every_language() {
    let world = World::demo().await;
    let owner = world.staff(Role::Owner).await;
    // A registry number can pass for a card's.
    let text = format!("No. 4242424242424242 </textarea><b>{}", "약".repeat(49_000));
    let names: Vec<String> = Lang::all().map(|lang| format!("text_{lang}")).collect();
    let changes: Vec<(&str, &str)> =
        names.iter().map(|name| (name.as_str(), text.as_str())).collect();
    let page = save(&owner, "/terms", &changes).await;
    assert_saved(&page);
    assert!(BTreeSet::from_iter(page.texts("textarea")) == BTreeSet::from([text.clone()]));
    world.browser().get("/en/terms").await.assert_says(&text);
    assert_refused(
        &save(&owner, "/terms", &[("text_en", &text.repeat(2))]).await,
        "longer than 50000",
    );
}

#[tokio::test]
async fn a_form_opened_before_someone_elses_save_says_so_first() {
    let world = World::demo().await;
    let owner = world.staff(Role::Owner).await;
    for (path, form, field) in
        [("/admin/settings", "#settings", "name"), ("/admin/flights/1", "#flight", "name_en")]
    {
        let opened = owner.get(path).await;
        assert_saved(&opened.submit(form, &[(field, "First")]).await);
        let second = opened.submit(form, &[(field, "Second")]).await;
        assert_refused(&second, "Someone has changed this");
        assert_eq!(owner.get(path).await.attribute(&format!("[name={field}]"), "value"), "First");
        assert_saved(&second.submit(form, &[]).await);
    }
}

#[tokio::test]
async fn prices_in_an_earlier_currency_cannot_be_copied() {
    let world = World::demo().await;
    let earlier = world.day(0).await.to_string();
    world.wait(TimeDelta::days(3)).await;
    let (owner, later) = (world.staff(Role::Owner).await, world.day(9).await.to_string());
    assert_saved(&save(&owner, "/place", &[("currency", "TRY"), ("delete_prices", "on")]).await);
    let copy = [("from", &*later), ("to", &later), ("copy_from", &earlier)];
    owner
        .get("/admin/tariffs/range")
        .await
        .submit("#range", &copy)
        .await
        .assert_says("cannot be copied");
}
