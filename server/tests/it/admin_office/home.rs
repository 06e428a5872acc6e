use chrono::TimeDelta;
use service::staff::Role;
use service::{Actor, mornings};

use super::{Office, go};
use crate::support::{Page, World};

impl Office {
    async fn home(&self) -> Page {
        self.browser.get("/admin").await
    }
}

#[tokio::test]
async fn the_chart_shows_each_mornings_seats_and_revenue() {
    let office = Office::open().await;
    let date = office.world.day(2).await;
    office.sell(&[("date", &date.to_string()), ("passengers", "12"), ("total", "2000")]).await;
    let cancelled = office.sell(&[("date", &date.to_string()), ("deposit", "50")]).await;
    go(&cancelled, "cancel").await.submit("#change", &[("amount", "0")]).await;

    let (home, row) = (office.home().await, "#outlook tbody tr:nth-child(3)");
    assert_eq!(home.texts(&format!("{row} td")), ["12 / 52", "€2,000"]);
    assert_eq!(home.attribute(&format!("{row} .load rect"), "width"), "23%");
    assert_eq!(home.attribute(&format!("{row} a"), "href"), format!("/admin/day/{date}"));
    assert_eq!(home.texts("#outlook a").len(), 14);
    home.assert_says("Nothing is waiting");
}

#[tokio::test]
async fn a_red_morning_is_pointed_out_until_staff_cancel_it_and_guests_answer() {
    let office = Office::open().await;
    let (world, date) = (&office.world, office.world.day(1).await);
    office.sell(&[("date", &date.to_string())]).await;
    let red = async |sector: &str| {
        let bulletin = format!(
            "insert into bulletins (sector, flag, issued_at, valid_from, valid_until, note, source)
             values ('{sector}', 'red', '{date} 00:00+03'::timestamptz - interval '13 hours',
                     '{date} 04:00+03', '{date} 11:00+03', '', 'staff')"
        );
        world.sql(&bulletin).await;
        world.run_jobs().await;
        office.home().await
    };
    red("A").await.assert_says("Nothing is waiting");
    let home = red("B").await;
    home.assert_says("Bookings not yet cancelled: 1.");
    assert_eq!(home.attribute("#attention a", "href"), format!("/admin/day/{date}/cancel"));
    assert_eq!(world.value("select state from bookings").await, "confirmed");

    mornings::cancel(&world.service, Actor::System, date, &[1, 2, 3]).await.unwrap();
    world.run_jobs().await;
    let home = office.home().await;
    assert_eq!(home.texts("#attention li").len(), 1);
    let waiting = home.assert_says("still to choose a new date").click("#attention a").await;
    assert!(waiting.text("#found").contains("Test Guest"));
}

#[tokio::test]
async fn whatever_is_stuck_is_listed() {
    let office = Office::open().await;
    let (world, gap) = (&office.world, office.world.day(20).await);
    go(&office.paid_online().await, "refund").await.submit("#change", &[("amount", "10")]).await;
    office.home().await.assert_says("Nothing is waiting");

    world.service.clock.advance(TimeDelta::hours(25));
    let trouble = format!(
        "delete from tariffs where date = '{gap}';
         update jobs set failures = 9, last_error = 'The bank is down' where lane = 'bank';
         insert into status_source (next_read_at, stale_at) values (now(), now() - interval '1 day');
         insert into mail (message_id, kind, recipient, subject, text, html, created_at, rejected)
         select n, 'invitation', n || '@example.com', '', '', '', now(), true from generate_series(1, 12) n"
    );
    world.sql(&trouble).await;
    let home = world.staff(Role::Office).await.get("/admin").await;
    for words in [
        "is long overdue",
        "Mails waiting for over an hour: 1.",
        "@example.com was rejected",
        "And 2 more like that",
        "The bank is down",
        "has not been read lately",
        "Mornings with no tariff in the next 60 days: 1.",
    ] {
        home.assert_says(words);
    }
}

#[tokio::test]
async fn a_new_site_is_told_what_its_settings_lack() {
    let world = World::serve(&["--origin-trial", "not-a-token"]).await;
    let home = world.staff(Role::Owner).await.get("/admin").await;
    home.assert_says("No mail server is set").assert_says("origin-trial token cannot be read");
}
