//! Staff price the season, from the pages and from the command line.

mod calendars;
mod command_line;
mod conflicts;
mod files;
mod ranges;

use chrono::NaiveDate;
use service::staff::Role;

use crate::support::{Browser, Page, World};

/// Far enough ahead to have no sample tariffs and never to be past. The 1st is a Saturday.
const SEPTEMBER: [(&str, &str); 3] =
    [("from", "2091-09-01"), ("to", "2091-09-30"), ("flights", "standard")];

async fn office() -> (World, Browser) {
    let world = World::demo().await;
    let office = world.staff(Role::Office).await;
    (world, office)
}

/// Of the standard flight.
async fn preview(
    office: &Browser,
    from: NaiveDate,
    to: NaiveDate,
    changes: &[(&str, &str)],
) -> Page {
    let (from, to) = (from.to_string(), to.to_string());
    let days = [("from", &*from), ("to", &to), ("flights", "standard")];
    office.get("/admin/tariffs").await.submit("form#range", &[&days, changes].concat()).await
}

async fn preview_september(office: &Browser, changes: &[(&str, &str)]) -> Page {
    office
        .get("/admin/tariffs/range")
        .await
        .submit("form#range", &[&SEPTEMBER, changes].concat())
        .await
}

/// At 200, with 28 seats.
async fn price_september(office: &Browser) -> Page {
    apply(&preview_september(office, &[("price_value", "200"), ("seats", "28")]).await).await
}

async fn apply(preview: &Page) -> Page {
    let applied = preview.submit("form#apply", &[]).await;
    applied.assert_says("Saved.");
    applied
}

async fn day_form(office: &Browser, date: impl std::fmt::Display) -> Page {
    office.get(&format!("/admin/tariffs/day?flight=standard&date={date}")).await
}

/// The standard flight's price in cents, seats and closure, or nothing.
async fn tariff(world: &World, date: impl std::fmt::Display) -> String {
    let query = format!(
        "select concat_ws(' ', price, seats, case when closed then 'closed' end)
         from tariffs join flights on id = flight_id where code = 'standard' and date = '{date}'"
    );
    world.column(&query).await.concat()
}

/// Differs if any tariff does.
async fn fingerprint(world: &World) -> String {
    world.value("select md5(string_agg(t::text, '' order by date, flight_id)) from tariffs t").await
}

async fn changes_audited(world: &World) -> String {
    world.value("select count(*) from audit where action = 'tariffs-changed'").await
}
