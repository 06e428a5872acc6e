use super::*;

#[tokio::test]
async fn of_two_editors_adding_or_changing_the_same_days_exactly_one_wins() {
    let (world, office) = office().await;
    for prices in [["200", "210"], ["220", "230"]] {
        let first =
            preview_september(&office, &[("price_value", prices[0]), ("seats", "28")]).await;
        let second =
            preview_september(&office, &[("price_value", prices[1]), ("seats", "28")]).await;
        let pages = tokio::join!(first.submit("form#apply", &[]), second.submit("form#apply", &[]));
        let (winner, loser) = if pages.0.status == 200 { (0, pages.1) } else { (1, pages.0) };
        assert_eq!(loser.assert_says("and 29 more have been changed").status, 422);
        let stored =
            world.column("select distinct price / 100 from tariffs where date > '2091-01-01'");
        assert_eq!(stored.await, [prices[winner]]);
    }
}

#[tokio::test]
async fn one_changed_day_stops_a_whole_change_and_an_undo() {
    let (world, office) = office().await;
    let applied = price_september(&office).await;
    let preview = preview_september(&office, &[("price_value", "210")]).await;
    day_form(&office, "2091-09-15").await.submit("form#day", &[("seats", "20")]).await;

    let before = fingerprint(&world).await;
    preview.submit("form#apply", &[]).await.assert_says("15 September 2091 has been changed");
    applied.submit("form#undo", &[]).await.assert_says("15 September 2091 has been changed");
    assert_eq!(fingerprint(&world).await, before);
}

#[tokio::test]
async fn a_double_click_applies_once() {
    let (world, office) = office().await;
    price_september(&office).await;
    let raise =
        preview_september(&office, &[("price_change", "raise_by_amount"), ("price_value", "+10")])
            .await;
    tokio::join!(apply(&raise), apply(&raise));
    assert_eq!(tariff(&world, "2091-09-01").await, "21000 28");

    let form = day_form(&office, "2091-09-01").await;
    let save = || form.submit("form#day", &[("price", "215")]);
    let (first, second) = tokio::join!(save(), save());
    first.assert_says("Saved.");
    second.assert_says("Saved.");
    assert_eq!(changes_audited(&world).await, "3");
}

#[tokio::test]
async fn the_day_form_tells_of_another_editor_even_after_a_typo() {
    let (world, office) = office().await;
    price_september(&office).await;
    let mine = day_form(&office, "2091-09-10").await;
    day_form(&office, "2091-09-10").await.submit("form#day", &[("price", "230")]).await;

    let typo = mine.submit("form#day", &[("price", "2x0")]).await;
    let told = typo.submit("form#day", &[("price", "240")]).await;
    told.assert_says("Someone changed this day").assert_says("€230");
    assert_eq!(tariff(&world, "2091-09-10").await, "23000 28");
    told.submit("form#day", &[]).await.assert_says("Saved.");
    assert_eq!(tariff(&world, "2091-09-10").await, "24000 28");
}

#[tokio::test]
async fn a_sale_is_no_conflict_but_keeps_its_seats_and_its_price() {
    let (world, office) = office().await;
    let date = world.day(30).await;
    world.set_tariff(date, 200, 28).await;
    let (form, shrink) =
        (day_form(&office, date).await, preview(&office, date, date, &[("seats", "1")]).await);
    let booked = world.book(date, &[]).await;

    let words =
        format!("On {}, “standard” has 2 seats sold or held", locale::Lang::english().date(date));
    shrink.submit("form#apply", &[]).await.assert_says(&words);
    preview(&office, date, date, &[("seats", "1")]).await.assert_says(&words);
    form.submit("form#day", &[("seats", "1")]).await.assert_says(&words);

    form.submit("form#day", &[("price", "260"), ("seats", "2")]).await.assert_says("Saved.");
    assert_eq!(tariff(&world, date).await, "26000 2");
    let trip = world.browser().get(booked.page.path()).await;
    assert!(!trip.assert_says("€400").text("main").contains("€520"));
}

#[tokio::test]
async fn undo_closes_an_added_day_that_was_booked_after_its_preview() {
    let (world, office) = office().await;
    let (date, next) = (world.day(30).await, world.day(31).await);
    world.sql("delete from tariffs").await;
    let applied =
        apply(&preview(&office, date, next, &[("price_value", "200"), ("seats", "28")]).await)
            .await;
    let undo = applied.submit("form#undo", &[]).await;
    world.book(date, &[]).await;

    undo.submit("form#apply", &[]).await.assert_says("cannot be removed");
    apply(&applied.submit("form#undo", &[]).await).await;
    assert_eq!([tariff(&world, date).await, tariff(&world, next).await], ["20000 28 closed", ""]);
}
