use chrono::NaiveDate;
use domain::calendar::TimeOfDay;
use service::staff::Role;

use super::{Office, go};
use crate::support::Page;

impl Office {
    async fn export(&self, what: &str, format: &str, from: NaiveDate, until: NaiveDate) -> Page {
        let (from, until) = (from.to_string(), until.to_string());
        let wanted = [("what", what), ("format", format), ("from", &from), ("until", &until)];
        self.browser.get("/admin/bookings/export").await.submit("#export", &wanted).await
    }
}

fn column(csv: &Page, heading: &str) -> Vec<String> {
    let mut rows = csv.body.trim_start_matches('\u{feff}').lines().map(|line| line.split(','));
    let position = rows.next().unwrap().position(|cell| cell == heading).unwrap();
    rows.map(|mut cells| cells.nth(position).unwrap().into()).collect()
}

#[tokio::test]
async fn bookings_export_with_every_script_and_without_secrets() {
    let office = Office::open().await;
    let page =
        office.sell(&[("full_name", "김민준 Işık"), ("agency", "=1+1"), ("deposit", "150")]).await;
    go(&page, "passengers")
        .await
        .submit("#change", &[("passport-1", "XP123456")])
        .await
        .assert_says("Saved.");
    office.sell(&[("date", &office.world.day(31).await.to_string())]).await;
    office.world.hold(office.date, &[]).await;

    let csv = office.export("bookings", "csv", office.date, office.date).await;
    assert_eq!(column(&csv, "Full name"), ["김민준 Işık"]);
    assert_eq!(column(&csv, "Agency"), ["'=1+1"]);
    assert_eq!(column(&csv, "Still to pay"), ["250.00"]);
    let token = office.world.value("select token from bookings order by id").await;
    assert!(!csv.body.contains("XP123456") && !csv.body.contains(&token));
    assert!(
        office.export("bookings", "xlsx", office.date, office.date).await.bytes.starts_with(b"PK")
    );
}

#[tokio::test]
async fn money_exports_by_the_operators_day_with_refunds_negative() {
    let mut office = Office::open().await;
    let (today, tomorrow) = (office.world.day(0).await, office.world.day(1).await);
    let path = format!("{}/refund", office.paid_online().await.path());
    office.world.set_clock(tomorrow, TimeOfDay::at(0, 30)).await;
    office.browser = office.world.staff(Role::Office).await;
    office.browser.get(&path).await.submit("#change", &[("amount", "40")]).await;

    let amounts =
        async |from, until| column(&office.export("payments", "csv", from, until).await, "Amount");
    assert_eq!(amounts(today, today).await, ["400.00"]);
    assert_eq!(amounts(tomorrow, tomorrow).await, ["-40.00"]);
    assert_eq!(amounts(today, tomorrow).await, ["400.00", "-40.00"]);
}

#[tokio::test]
async fn an_export_covers_a_year_at_most() {
    let office = Office::open().await;
    let day = async |ahead| office.world.day(ahead).await;
    let export = async |from, until| {
        office.export("payments", "csv", day(from).await, day(until).await).await
    };
    assert_eq!(export(0, 365).await.status, 200);
    export(0, 366).await.assert_says("at most 366 days");
    export(1, 0).await.assert_says("before the first");
}
