use super::{Office, balance, go};

#[tokio::test]
async fn an_agency_books_at_an_agreed_price_and_pays_in_two_parts() {
    let office = Office::open().await;
    let sale = [
        ("agency", "Sample Tours"),
        ("email", "guest@example.com"),
        ("total", "350,50"),
        ("deposit", "€ 100"),
        ("payment_link", "on"),
    ];
    let page = office.sell(&sale).await;
    assert_eq!(balance(&page), ["€350.50", "€100", "€250.50", "€400"]);
    page.assert_says("Sample Tours").assert_says("€250.50 to pay for your balloon flight");
    assert_eq!(office.world.seats_taken(office.date).await, 2);

    let form = go(&page, "payment").await;
    form.submit("#change", &[("amount", "300")]).await.assert_says("at most €250.50");
    let page = form.submit("#change", &[("tender", "transfer")]).await;
    assert_eq!(balance(&page), ["€350.50", "€350.50", "€400"]);
    form.submit("#change", &[]).await.assert_says("Money has moved");
    assert_eq!(
        office.world.column("select method from payments order by id").await,
        ["cash", "transfer"]
    );
}

#[tokio::test]
async fn asking_the_price_sells_nothing_and_a_double_submit_sells_once() {
    let office = Office::open().await;
    let form = office.sell(&[("quote", "on")]).await;
    form.assert_says("Tariff price: €400. Seats left: 28.");
    assert_eq!(office.world.seats_taken(office.date).await, 0);

    let deposit = [("deposit", "50")];
    let (first, second) =
        tokio::join!(form.submit("#sale", &deposit), form.submit("#sale", &deposit));
    assert_eq!(first.path(), second.path());
    assert_eq!(balance(&second), ["€400", "€50", "€350"]);
    assert_eq!(office.world.seats_taken(office.date).await, 2);
}

#[tokio::test]
async fn a_sale_that_is_refused_says_why_and_keeps_what_was_typed() {
    let office = Office::open().await;
    office.world.set_tariff(office.date, 200, 3).await;
    for (change, why) in [
        (("passengers", "4"), "Only 3 seats are left"),
        (("full_name", " "), "Please fill this in"),
        (("email", "nobody"), "like name@example.com"),
        (("total", "1.450"), "without thousands marks"),
        (("deposit", "401"), "at most €400"),
        (("payment_link", "on"), "no email address"),
    ] {
        let page = office.sell(&[change, ("agency", "Sample Tours")]).await;
        assert_eq!(page.assert_says(why).status, 422);
        assert_eq!(page.attribute("[name=agency]", "value"), "Sample Tours");
    }
    assert_eq!(office.world.value("select count(*) from bookings").await, "0");
}
