use chrono::TimeDelta;

use super::*;

#[tokio::test]
async fn the_calendars_show_prices_sales_closures_and_cancelled_mornings() {
    let (world, office) = office().await;
    let date = world.day(30).await;
    world.set_tariff(date, 233, 20).await;
    world.book(date, &[]).await;
    let month = office.get(&format!("/admin/tariffs/month?date={date}")).await;
    assert!(month.text(&format!("[data-date='{date}']")).contains("€233, 2 of 20 sold or held"));

    price_september(&office).await;
    day_form(&office, "2091-09-02")
        .await
        .submit("form#day", &[("closed", "on"), ("price", "210")])
        .await;
    world.sql("update tariffs set outcome = 'cancelled' where date = '2091-09-03'").await;
    let year = office.get("/admin/tariffs?flight=standard&date=2091-01-01").await;
    assert_eq!(year.text(".heat-map li:nth-child(9) span"), "€200–€210");
    assert_eq!(year.texts(".heat-map rect").len(), 28);
    let month = year.click(".heat-map li:nth-child(9) a").await;
    assert!(month.text("[data-date='2091-09-02']").ends_with("closed"));
    assert!(month.text("[data-date='2091-09-03']").ends_with("morning cancelled"));

    let day = month.click("[data-date='2091-09-03']").await;
    day.assert_says("has been cancelled")
        .submit("form#day", &[("price", "205")])
        .await
        .assert_says("Saved.");
    assert_eq!(
        world.value("select outcome from tariffs where date = '2091-09-03'").await,
        "cancelled"
    );
}

#[tokio::test]
async fn a_slip_in_the_day_form_is_previewed_first() {
    let (world, office) = office().await;
    price_september(&office).await;
    let preview =
        day_form(&office, "2091-09-10").await.submit("form#day", &[("price", "20")]).await;
    assert_eq!(preview.text("form#apply"), "Apply anyway");
    assert_eq!(tariff(&world, "2091-09-10").await, "20000 28");
    apply(&preview).await;
    assert_eq!(tariff(&world, "2091-09-10").await, "2000 28");
}

#[tokio::test]
async fn an_operator_without_flights_is_sent_to_add_one() {
    let world = World::serve(&[]).await;
    let office = world.staff(Role::Office).await;
    for page in ["", "/month", "/range"] {
        office.get(&format!("/admin/tariffs{page}")).await.assert_says("no flights to price yet");
    }
}

#[tokio::test]
async fn the_history_comes_in_pages_and_forgets_only_old_previews() {
    let (world, office) = office().await;
    price_september(&office).await;
    preview_september(&office, &[("price_value", "210")]).await;
    world
        .sql(
            "insert into tariff_changes (origin, plan, extent, previewed_at, applied_at)
              select origin, plan, extent, previewed_at, applied_at
              from tariff_changes, generate_series(1, 31) where applied_at is not null",
        )
        .await;
    world.service.clock.advance(TimeDelta::hours(25));
    let office = world.staff(Role::Office).await;
    preview_september(&office, &[("price_value", "220")]).await;
    assert_eq!(
        world.value("select count(*) from tariff_changes where applied_at is null").await,
        "1"
    );

    let first = office.get("/admin/tariffs/history").await;
    assert_eq!(first.texts(".tariff-history li").len(), 30);
    assert_eq!(first.click("[rel=next]").await.texts(".tariff-history li").len(), 2);
}
