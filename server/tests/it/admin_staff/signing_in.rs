use chrono::TimeDelta;
use futures_util::future::join_all;
use service::staff::Role;
use totp_rs::{Builder, Secret};

use super::{NEW_PASSWORD, OWNER, choose_password, is_signed_in, link_in, sign_in};
use crate::support::{Browser, PASSWORD, Running, TestDatabase, World, daybreak};

#[tokio::test]
async fn crew_sign_in_in_their_language_and_out_again() {
    let world = World::demo_with(&["--public-url=https://example.com"]).await;
    world.staff(Role::Crew).await;
    let browser = Browser::with_headers(&world.url, &[("accept-language", "ja, tr;q=0.5")]);
    let form = browser.get("/admin").await;
    assert_eq!(form.text("h1"), "Personel girişi");

    let typed = [("email", " Crew@Example.com"), ("password", PASSWORD)];
    let answer = browser.send(form.submission("#sign-in", &typed)).await;
    assert_eq!(answer.header("location"), "/admin/day");
    let (cookie, flags) = answer.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(flags, "Path=/admin; Max-Age=1209600; HttpOnly; SameSite=Lax; Secure");
    assert!(is_signed_in(&browser).await);

    browser.post("/admin/sign-out", &[]).await;
    let (name, old_token) = cookie.split_once('=').unwrap();
    browser.set_cookie(name, old_token);
    assert!(!is_signed_in(&browser).await);
}

#[tokio::test]
async fn wrong_passwords_are_limited_without_locking_the_owner_out() {
    let world = World::demo().await;
    world.staff(Role::Owner).await;
    let (usual, other) = (world.browser(), world.browser());
    sign_in(&usual, OWNER, PASSWORD, "").await;
    for email in [OWNER, "nobody@example.com"] {
        let answers = join_all((0..14).map(|_| sign_in(&other, email, "mistyped", ""))).await;
        let saying = |words| answers.iter().filter(|page| page.body.contains(words)).count();
        assert_eq!([saying("email or password is wrong"), saying("Too many attempts")], [10, 4]);
    }
    sign_in(&other, OWNER, PASSWORD, "").await.assert_says("Too many attempts");
    assert_eq!(sign_in(&usual, OWNER, PASSWORD, "").await.path(), "/admin/account");
    world.wait(TimeDelta::minutes(16)).await;
    assert_eq!(sign_in(&other, OWNER, PASSWORD, "").await.path(), "/admin/account");
}

#[tokio::test]
async fn a_code_works_once_and_only_the_reset_flag_does_without_it() {
    let world = World::demo().await;
    let page = world.staff(Role::Owner).await.get("/admin/account/two-step").await;
    let secret = Secret::try_from_base32(page.text(".secret")).unwrap();
    let app = Builder::new().with_secret(secret).build().unwrap();
    let code = || app.generate(world.service.clock.now().timestamp() as u64).to_string();
    let first = code();
    page.submit("#two-step", &[("code", &first)]).await.assert_says("Please enter your password");
    page.submit("#two-step", &[("code", "1"), ("present", PASSWORD)])
        .await
        .assert_says("code is wrong");
    page.submit("#two-step", &[("code", &first), ("present", PASSWORD)]).await.assert_says("Saved");

    let browser = world.browser();
    sign_in(&browser, OWNER, PASSWORD, "").await.assert_says("uses two-step sign-in");
    sign_in(&browser, OWNER, PASSWORD, &first).await.assert_says("has been used");
    world.wait(TimeDelta::minutes(1)).await;
    let second = code();
    assert_eq!(sign_in(&browser, OWNER, PASSWORD, &second).await.path(), "/admin/account");
    sign_in(&browser, OWNER, PASSWORD, &second).await.assert_says("has been used");

    // The command reads the real clock.
    world.service.clock.advance(chrono::Utc::now() - world.service.clock.now());
    let add = ["staff", "add", OWNER, "--database-url", &world.database.url, "--reset-two-step"];
    let (kept, browser) = (daybreak(&add[..5]).await.stdout, world.browser());
    assert!(kept.contains("reset link"), "{kept}");
    choose_password(&browser, link_in(&kept), "").await.assert_says("uses two-step sign-in");
    choose_password(&browser, link_in(&daybreak(&add).await.stdout), "").await;
    assert!(is_signed_in(&browser).await);
}

#[tokio::test]
async fn the_first_account_is_an_owner_who_chooses_a_password() {
    let database = TestDatabase::create().await;
    let add =
        async |email| daybreak(&["staff", "add", email, "--database-url", &database.url]).await;
    let bad = add("owner").await;
    assert!(!bad.succeeded && bad.stderr.contains("not an email address"));
    let first = add(OWNER).await.stdout;
    assert!(
        first.contains("role owner") && add("b@example.com").await.stdout.contains("role office")
    );

    let site = Running::start(&["serve", "--database-url", &database.url]).await;
    let browser = Browser::new(&site.url);
    let form = browser.get(link_in(&first)).await;
    form.submit("#choose-password", &[("password", "short")]).await.assert_says("A password needs");
    form.submit("#choose-password", &[("password", PASSWORD)])
        .await
        .assert_says("passwords differ");
    choose_password(&browser, link_in(&first), "").await;
    choose_password(&browser, link_in(&first), "").await.assert_says("no longer works");
    assert_eq!(sign_in(&browser, OWNER, NEW_PASSWORD, "").await.path(), "/admin/account");
}
