use chrono::{Days, TimeDelta};
use domain::calendar::TimeOfDay;
use service::staff::Role;

use super::{Office, balance, go};
use crate::support::{PASSWORD, Page};

async fn settlement(page: &Page) -> Page {
    page.click("a[href*='/refunds/']").await
}

#[tokio::test]
async fn cancelling_suggests_the_refund_of_the_guests_terms() {
    let office = Office::open().await;
    let (page, world) = (office.paid_online().await, &office.world);
    world.set_clock(office.date - Days::new(2), TimeOfDay::at(12, 0)).await;
    let form = world.staff(Role::Office).await.get(&format!("{}/cancel", page.path())).await;
    assert_eq!(form.assert_says("50%").attribute("[name=amount]", "value"), "200.00");
    form.submit("#change", &[("amount", "401")]).await.assert_says("at most €400");

    form.submit("#change", &[]).await.assert_says("Cancellation fee");
    form.submit("#change", &[]).await.assert_says("Cancellation fee");
    world.run_jobs().await;
    assert_eq!(world.column("select amount from practice_refunds").await, ["20000"]);
    assert_eq!(world.seats_taken(office.date).await, 0);
}

#[tokio::test]
async fn a_second_click_refunds_nothing() {
    let office = Office::open().await;
    let form = go(&office.paid_online().await, "refund").await;
    assert_eq!(balance(&form.submit("#change", &[("amount", "40,5")]).await)[1], "€359.50");
    form.submit("#change", &[("amount", "40,5")]).await.assert_says("Money has moved");
    assert_eq!(office.world.column("select amount from refunds").await, ["4050"]);
}

#[tokio::test]
async fn no_money_moves_without_the_password() {
    let office = Office::open().await;
    let page = office.sell(&[("deposit", "100")]).await;
    let page = go(&page, "refund").await.submit("#change", &[("amount", "10")]).await;
    office.world.wait(TimeDelta::minutes(11)).await;
    let changes = async || office.world.value("select count(*) from audit").await;
    let before = changes().await;

    let refund = go(&page, "refund").await;
    let forms = [
        go(&page, "cancel").await,
        go(&page, "payment").await,
        go(&page, "move").await.submit("#choice", &[("passengers", "1")]).await,
        settlement(&page).await,
        refund.clone(),
    ];
    for form in forms {
        let refused = form.submit("#change", &[("amount", "5"), ("resolution", "returned")]).await;
        refused.assert_says("Please enter your password");
    }
    office.sell(&[("deposit", "100")]).await.assert_says("Please enter your password");
    assert_eq!(changes().await, before);

    let with =
        async |password| refund.submit("#change", &[("amount", "5"), ("password", password)]).await;
    with("a wrong guess").await.assert_says("not your password");
    assert_eq!(balance(&with(PASSWORD).await)[1], "€85");
}

#[tokio::test]
async fn cash_goes_back_by_hand() {
    let office = Office::open().await;
    let page =
        go(&office.sell(&[("deposit", "100")]).await, "cancel").await.submit("#change", &[]).await;
    office.browser.get("/admin").await.assert_says("Return €100 by hand");
    let form = settlement(&page).await;
    assert!(!form.has("option[value=again]"));
    form.submit("#change", &[]).await.assert_says("Please fill this in");
    form.submit("#change", &[("resolution", "returned")]).await.assert_says("Refunded");
    office.browser.get("/admin").await.assert_says("Nothing is waiting");
}

#[tokio::test]
async fn a_failed_refund_is_sent_again_once() {
    let office = Office::open().await;
    go(&office.paid_online().await, "cancel").await.submit("#change", &[]).await;
    office
        .world
        .sql("delete from jobs; update refunds set state = 'failed', failure = 'Low balance'")
        .await;
    let home = office.browser.get("/admin").await;
    let form =
        settlement(&home.assert_says("The refund of €400").click("#attention a").await).await;
    form.assert_says("Low balance");
    for _ in 0..2 {
        form.submit("#change", &[("resolution", "again")]).await;
        office.world.run_jobs().await;
    }
    assert_eq!(office.world.column("select amount from practice_refunds").await, ["40000"]);
}

#[tokio::test]
async fn a_mismatched_payment_waits_until_it_is_dismissed() {
    let office = Office::open().await;
    let bank = office.world.hold(office.date, &[]).await;
    office.world.sql("update practice_checkouts set amount = 100").await;
    bank.submit("#bank", &[("decision", "approve")]).await;
    let home = office.browser.get("/admin").await;
    let page = home.assert_says("does not match").click("#attention a").await;
    for _ in 0..2 {
        page.submit("[action$='/dismiss']", &[]).await.assert_says("Mismatched payment dealt with");
    }
    office.browser.get("/admin").await.assert_says("Nothing is waiting");
}
