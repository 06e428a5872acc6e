use super::*;

const WEEKENDS: [(&str, &str); 2] = [("weekdays", "saturday"), ("weekdays", "sunday")];

#[tokio::test]
async fn weekends_go_up_by_ten_percent_only_once_applied_and_come_back_on_undo() {
    let (world, office) = office().await;
    price_september(&office).await;
    let before = fingerprint(&world).await;

    let raise = [("price_change", "raise_by_percent"), ("price_value", "10 %")];
    let preview = preview_september(&office, &[WEEKENDS, raise].concat()).await;
    assert_eq!(
        preview.texts(".tariff-runs td"),
        ["1–30 September 2091 (Sat, Sun)", "€200", "€220"]
    );
    assert!(!preview.assert_says("This changes 10 tariffs").has("#slips"));
    assert_eq!(fingerprint(&world).await, before);

    apply(&preview).await;
    assert_eq!(tariff(&world, "2091-09-02").await, "22000 28");
    assert_eq!(tariff(&world, "2091-09-03").await, "20000 28");
    let audited =
        "select before ->> 'standard 2091-09-01/2091-09-30 Sat Sun' from audit order by id desc";
    assert_eq!(world.value(audited).await, "200.00, 28 seats");

    let latest = office.get("/admin/tariffs/history").await.click(".tariff-history a").await;
    let undo = latest.assert_says("office@example.com").submit("form#undo", &[]).await;
    assert_eq!(tariff(&world, "2091-09-02").await, "22000 28");
    apply(&undo).await;
    assert_eq!(fingerprint(&world).await, before);
    assert_eq!(office.get("/admin/tariffs/history").await.texts(".badge"), ["Undone"]);
}

#[tokio::test]
async fn new_days_need_a_price_and_seats_and_undo_removes_them() {
    let (world, office) = office().await;
    let before = fingerprint(&world).await;
    let preview = preview_september(&office, &[("price_value", "200")]).await;
    assert!(!preview.assert_says("30 days are skipped").has("form#apply"));
    assert_eq!(preview.click("#back").await.attribute("#price_value", "value"), "200");

    let applied = price_september(&office).await;
    assert_eq!(tariff(&world, "2091-09-30").await, "20000 28");
    apply(&applied.submit("form#undo", &[]).await).await;
    assert_eq!(fingerprint(&world).await, before);
}

#[tokio::test]
async fn last_years_weekends_are_copied_onto_weekends_or_onto_their_dates() {
    let (world, office) = office().await;
    price_september(&office).await;
    apply(&preview_september(&office, &[&WEEKENDS[..], &[("price_value", "250")]].concat()).await)
        .await;

    let (from, to) = ("2092-09-01".parse().unwrap(), "2092-09-07".parse().unwrap());
    for (matching, saturday, monday) in
        [("weekday", "25000 28", "20000 28"), ("date", "20000 28", "25000 28")]
    {
        let copy = [("copy_from", "2091-09-01"), ("copy_match", matching)];
        apply(&preview(&office, from, to, &copy).await).await;
        assert_eq!(tariff(&world, "2092-09-06").await, saturday);
        assert_eq!(tariff(&world, "2092-09-01").await, monday);
    }
}

#[tokio::test]
async fn a_missing_digit_is_called_out_against_the_old_price_or_the_usual_one() {
    let (_world, office) = office().await;
    let slip = [("price_value", "24,90"), ("seats", "28")];
    preview_september(&office, &slip).await.assert_says("€24.90 is far from this flight’s usual");
    price_september(&office).await;
    preview_september(&office, &slip).await.assert_says("€24.90 is far from the present €200");
}

#[tokio::test]
async fn a_wrong_form_comes_back_as_typed_and_tells_an_agent_why() {
    let (_world, office) = office().await;
    price_september(&office).await;
    for (changes, words) in [
        (&[("price_value", "10%")][..], "does not fit"),
        (&[("price_change", "raise_by_amount"), ("price_value", "-10")], "does not fit"),
        (&[("price_change", "raise_by_percent"), ("price_value", "€10")], "does not fit"),
        (&[("price_change", "lower_by_percent"), ("price_value", "100")], "would cost nothing"),
        (&[("price_value", "1.450")], "without thousands marks"),
        (&[("seats", "8"), ("to", "2091-08-01")], "before the first"),
        (&[("seats", "8"), ("to", "2099-01-01")], "five years"),
        (&[("seats", "8"), ("flights", "gone")], "does not exist"),
        (&[("seats", "8"), ("to", "2091-09-01"), ("weekdays", "monday")], "no day to change"),
        (&[], "Say what should change"),
    ] {
        let page = preview_september(&office, changes).await;
        assert_eq!(page.assert_says(words).status, 422);
        assert_eq!(page.attribute("#from", "value"), "2091-09-01");
        assert!(page.text("script[type='application/ld+json']").contains(words));
    }
}

#[tokio::test]
async fn a_saved_change_is_in_the_next_answer_of_another_instance() {
    let (world, office) = office().await;
    let (other, date) = (world.another_instance(true, &[]).await, world.day(30).await);
    let guest = other.browser();
    let (api, page) = (
        format!("/api/v1/price?date={date}&flight=standard"),
        format!("/en/book?date={date}&flight=standard&passengers=1"),
    );
    assert_ne!(guest.get(&page).await.text("#total"), "€277");

    apply(&preview(&office, date, date, &[("price_value", "277")]).await).await;
    assert_eq!(guest.get(&api).await.json()["flights"][0]["price_per_person"], "277.00");
    day_form(&office, date).await.submit("form#day", &[("price", "288")]).await;
    assert_eq!(guest.get(&page).await.text("#total"), "€288");
    apply(&preview(&office, date, date, &[("sales", "close")]).await).await;
    assert!(!guest.get(&api).await.body.contains("288.00"));
}

#[tokio::test]
async fn only_the_range_form_is_a_tool_and_not_when_tools_are_off() {
    let (world, office) = office().await;
    assert!(
        office
            .get("/admin/tariffs")
            .await
            .has("form#range[toolname=preview_tariff_change][toolautosubmit]")
    );
    let preview = preview_september(&office, &[("price_value", "200"), ("seats", "28")]).await;
    assert!(preview.has("form#apply") && !preview.has("[toolname]"));

    let without = world.another_instance(true, &["--tools=off"]).await;
    let page = without.staff(Role::Owner).await.get("/admin/tariffs").await;
    assert!(
        page.has("form#range") && !page.has("[toolname], [toolautosubmit], [toolparamdescription]")
    );
}
