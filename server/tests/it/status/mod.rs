//! The authority's flags, from its page to ours.

mod polling;

use authority::sample::{self, PageLanguage};
use chrono::{DateTime, NaiveDateTime, Utc};
use domain::calendar::TimeOfDay;
use domain::status::{Bulletin, Flag, Sector, Source};
use serde_json::json;

use crate::support::{World, daybreak};

fn all_sectors(
    flag: Flag,
    [issued_at, valid_from, valid_until]: [DateTime<Utc>; 3],
) -> [Bulletin; 3] {
    Sector::ALL.map(|sector| Bulletin {
        sector,
        flag,
        issued_at,
        valid_from,
        valid_until,
        note: String::new(),
        source: Source::Authority,
    })
}

async fn import(world: &World, page: &str) -> crate::support::Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, page).unwrap();
    daybreak(&[
        "status",
        "import",
        file.path().to_str().unwrap(),
        "--database-url",
        &world.database.url,
    ])
    .await
}

#[tokio::test]
async fn the_recorded_bulletins_give_each_morning_its_flag() {
    let world = World::serve(&[]).await;
    let records =
        include_str!("../../../../crates/authority/tests/fixtures/bulletins.csv").lines().skip(1);
    for (record, language) in
        records.zip([PageLanguage::Turkish, PageLanguage::English].into_iter().cycle())
    {
        let [flag, issued, window, ..] = record.split(',').collect::<Vec<_>>()[..] else {
            panic!("{record}")
        };
        let (opens, closes) = window.rsplit_once(" - ").unwrap();
        let closes = format!("{} - {closes}", &opens[..10]);
        let times = [issued, opens, &closes]
            .map(|text| NaiveDateTime::parse_from_str(text, "%d.%m.%Y - %H:%M").unwrap().and_utc());
        let bulletins = all_sectors(if flag == "green" { Flag::Green } else { Flag::Red }, times);
        assert!(
            import(&world, &sample::page(&bulletins, language))
                .await
                .stdout
                .contains("3 of 3 bulletins were new")
        );
    }

    let status = async |date: &str| {
        world.browser().get(&format!("/api/v1/flight-status?date={date}")).await.json()
    };
    for (date, morning) in [
        ("2026-09-08", "red"),
        ("2026-09-09", "undecided"),
        ("2026-10-22", "undecided"),
        ("2026-11-22", "green"),
    ] {
        assert_eq!(status(date).await["sectors"][1]["morning"], morning, "{date}");
    }
    let green_then_red = status("2026-10-25").await;
    assert_eq!([&green_then_red["sunrise"], &green_then_red["sunset"]], ["07:00", "17:49"]);
    assert_eq!(
        green_then_red["sectors"][0],
        json!({"sector": "A", "morning": "green", "issued_at": "2026-10-25T06:23:00+03:00", "source": "authority",
            "valid_from": "2026-10-25T06:30:00+03:00", "valid_until": "2026-10-25T09:30:00+03:00"})
    );
    let page = world.browser().get("/en/flight-status?date=2026-10-25").await;
    page.assert_says("Issued 06:23").assert_says("Valid 06:30–09:30").assert_says("100% (2 of 2)");
    assert_eq!(page.text("[data-sector=A] .flag.undecided"), "Was green");
    assert_eq!(page.texts(".past .days .green").len(), 2);
}

#[tokio::test]
async fn a_page_that_contradicts_itself_is_not_imported() {
    let world = World::serve(&[]).await;
    let now = Utc::now();
    let page = sample::page(
        &all_sectors(Flag::Green, [now, now, now + chrono::TimeDelta::hours(1)]),
        PageLanguage::English,
    );
    let ran = import(&world, &page.replace("SECTOR B AVAILABLE", "SECTOR B NOT AVAILABLE")).await;
    assert!(!ran.succeeded && ran.stderr.contains("nothing was imported"), "{}", ran.stderr);
    assert_eq!(world.value("select count(*) from bulletins").await, "0");
}

#[tokio::test]
async fn advice_needs_enough_recorded_mornings() {
    let world = World::demo().await;
    let (next_month, settings) =
        (world.day(45).await, world.service.site().await.unwrap().catalog.settings.clone());
    let advice =
        async || world.browser().get(&format!("/en/book?date={next_month}")).await.text(".advice");
    let a_year_before = domain::calendar::Month::of(next_month - chrono::Months::new(12));
    for (index, date) in a_year_before.days().take(20).enumerate() {
        assert_eq!(advice().await, "");
        let times = [5, 6, 9].map(|hour| settings.instant(date, TimeOfDay::at(hour, 0)));
        let bulletins = all_sectors(if index < 8 { Flag::Green } else { Flag::Red }, times);
        service::status::record(&world.service, service::Actor::System, &bulletins).await.unwrap();
    }
    assert!(advice().await.ends_with("40% of 20 recorded mornings had a green flag. Book your first morning here and keep a spare one."));
}

#[tokio::test]
async fn the_operators_decision_is_shown_beside_the_flag() {
    let world = World::demo().await;
    let today = world.day(0).await;
    let decision =
        async || world.browser().get("/api/v1/flight-status").await.json()["operator"].clone();
    assert_eq!(decision().await, json!(null));
    world
        .sql(&format!(
            "update tariffs set outcome = 'flown' where date = '{today}' and flight_id = 1"
        ))
        .await;
    assert_eq!(decision().await, "flew");
    world
        .sql(&format!(
            "update tariffs set outcome = 'cancelled' where date = '{today}' and flight_id = 2"
        ))
        .await;
    assert_eq!(decision().await, "partly_cancelled");
    world.sql(&format!("update tariffs set outcome = 'cancelled' where date = '{today}'")).await;
    world
        .browser()
        .get("/en/flight-status")
        .await
        .assert_says("We cancelled our flights that morning.");
}
