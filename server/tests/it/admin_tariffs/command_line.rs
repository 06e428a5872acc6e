use std::process::Stdio;

use super::*;
use crate::support::{Ran, daybreak};

fn fixture(name: &str) -> String {
    format!("{}/../crates/sheets/tests/fixtures/tariffs-{name}.csv", env!("CARGO_MANIFEST_DIR"))
}

async fn tariffs(world: &World, arguments: &[&str]) -> Ran {
    daybreak(&[&["tariffs"], arguments, &["--database-url", &world.database.url]].concat()).await
}

async fn import_text(world: &World, text: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    tariffs(world, &["import", file.path().to_str().unwrap()]).await
}

#[tokio::test]
async fn three_spellings_of_one_table_give_one_preview_and_one_result() {
    let (world, office) = office().await;
    world.sql("delete from tariffs").await;
    let dry = tariffs(&world, &["import", &fixture("clean"), "--dry-run"]).await;
    assert!(
        dry.stdout.starts_with("Standard, 1–9 September 2027: no tariff → €229.50, 28 seats\n"),
        "{}{}",
        dry.stdout,
        dry.stderr
    );
    assert_eq!(
        world.value("select (select count(*) from tariffs) + count(*) from tariff_changes").await,
        "0"
    );

    let real = tariffs(&world, &["import", &fixture("italian-excel")]).await;
    let preview =
        |ran: &Ran| ran.stdout.split_once("This changes 40 tariffs.").unwrap().0.to_owned();
    assert!(real.succeeded && preview(&real) == preview(&dry));
    assert_eq!(tariff(&world, "2027-09-10").await, "24900 28");
    let again = tariffs(&world, &["import", &fixture("turkish-excel")]).await;
    assert_eq!(again.stdout, "There is nothing to change. 40 stay the same.\n");

    office
        .get("/admin/tariffs/history")
        .await
        .assert_says("File tariffs-italian-excel.csv · command line");
    assert_eq!(changes_audited(&world).await, "1");
}

#[tokio::test]
async fn an_import_calls_out_a_slip_and_is_in_a_running_sites_next_answer() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.set_tariff(date, 249, 28).await;
    let api = format!("/api/v1/price?date={date}&flight=standard");
    let price =
        async || world.browser().get(&api).await.json()["flights"][0]["price_per_person"].clone();
    assert_eq!(price().await, "249.00");
    let ran =
        import_text(&world, &format!("date,flight,price,seats\n{date},standard,24.90,28")).await;
    assert!(ran.stdout.contains("€24.90 is far from the present €249"), "{}", ran.stdout);
    assert_eq!(price().await, "24.90");
}

#[tokio::test]
async fn a_failed_import_names_the_cause_and_changes_nothing() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.book(date, &[]).await;
    let before = fingerprint(&world).await;
    for (row, cause) in [
        (format!("{date},standard,free,28"), "Row 3, column \"price\""),
        (format!("{date},standard,249,1"), "has 2 seats sold or held"),
    ] {
        let ran = import_text(
            &world,
            &format!("date,flight,price,seats\n2091-09-01,standard,249,28\n{row}"),
        )
        .await;
        assert!(!ran.succeeded && ran.stderr.contains(cause), "{}", ran.stderr);
    }
    let missing = tariffs(&world, &["import", "missing.csv"]).await;
    assert!(!missing.succeeded && missing.stderr.contains("cannot read missing.csv"));
    assert_eq!(fingerprint(&world).await, before);
}

#[tokio::test]
async fn an_export_imports_again_unchanged_and_survives_a_closed_pipe() {
    let world = World::demo().await;
    let export = tariffs(&world, &["export"]).await;
    let count = world.value("select count(*) from tariffs").await;
    let again = import_text(&world, &export.stdout).await;
    assert_eq!(again.stdout, format!("There is nothing to change. {count} stay the same.\n"));

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_daybreak"));
    command.args(["tariffs", "export", "--database-url", &world.database.url]).env_clear();
    let child = command.stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    let output = child.wait_with_output().await.unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
