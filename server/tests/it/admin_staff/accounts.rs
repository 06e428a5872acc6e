use chrono::TimeDelta;
use service::staff::Role;

use super::{NEW_PASSWORD, OWNER, choose_password, is_signed_in, link_in, sign_in};
use crate::support::{PASSWORD, World};

#[tokio::test]
async fn a_new_password_ends_other_sessions_and_confirming_is_limited() {
    let world = World::demo().await;
    let (here, there) = (world.staff(Role::Owner).await, world.staff(Role::Owner).await);
    let page = here.get("/admin/account").await;
    let change = async |present| {
        page.submit(
            "#change-password",
            &[("present", present), ("password", NEW_PASSWORD), ("repeat", NEW_PASSWORD)],
        )
        .await
    };
    change(PASSWORD).await.assert_says("Saved");
    assert!(!is_signed_in(&there).await);
    sign_in(&there, OWNER, NEW_PASSWORD, "").await.submit("form.action", &[]).await;
    assert!(!is_signed_in(&here).await);

    let page = there.get("/admin/account").await;
    for expected in ["not your password"; 5].into_iter().chain(["Too many attempts"]) {
        page.submit("#change-password", &[("present", PASSWORD)]).await.assert_says(expected);
    }
    page.submit("#choose-language", &[("language", "it")]).await.assert_says("Cambia password");
}

#[tokio::test]
async fn without_mail_an_owner_passes_the_link_on_and_can_disable_the_account() {
    let world = World::serve(&[]).await;
    let (owner, colleague) = (world.staff(Role::Owner).await, world.browser());
    let list = owner.get("/admin/staff").await;
    let first = list.submit("#invite", &[("email", "new@example.com")]).await.text(".secret");
    list.submit("#invite", &[("email", "NEW@example.com")])
        .await
        .assert_says("already has an account");
    let member = owner.get("/admin/staff/2").await;
    let second = member.submit("#member", &[("change", "new-link")]).await.text(".secret");
    colleague.get(&first).await.assert_says("no longer works");
    choose_password(&colleague, &second, "").await;
    assert!(is_signed_in(&colleague).await);

    world.wait(TimeDelta::minutes(11)).await;
    member
        .submit("#member", &[("change", "disable")])
        .await
        .assert_says("Please enter your password");
    member.submit("#member", &[("change", "disable"), ("password", PASSWORD)]).await;
    sign_in(&colleague, "new@example.com", NEW_PASSWORD, "").await.assert_says("is wrong");
    member.submit("#member", &[("change", "enable")]).await.assert_says("Saved");
    assert!(!is_signed_in(&colleague).await);
    let log = owner.get("/admin/audit").await;
    log.assert_says("Role or access changed");
    assert!(!log.body.contains(link_in(&second)) && !log.body.contains("argon2"));
}

#[tokio::test]
async fn a_forgotten_password_gets_the_same_answers_for_any_address() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let smtp = format!("--smtp-url=smtp://{}", silent.local_addr().unwrap());
    let world = World::serve(&[&smtp, "--mail-from=site@example.com"]).await;
    world.staff(Role::Owner).await;
    let browser = world.browser();
    for email in [OWNER, "nobody@example.com"] {
        for expected in ["on its way"; 3].into_iter().chain(["Too many attempts"]) {
            browser.post("/admin/forgot-password", &[("email", email)]).await.assert_says(expected);
        }
    }
    service::jobs::tidy(&world.service).await.unwrap();
    assert_eq!(world.column("select recipient from mail").await, [OWNER; 3]);
    let letter = world.value("select text from mail").await;
    browser.get(link_in(&letter)).await.assert_says(OWNER);

    world.service.clock.advance(TimeDelta::minutes(61));
    choose_password(&browser, link_in(&letter), "").await.assert_says("no longer works");
    service::jobs::tidy(&world.service).await.unwrap();
    assert_eq!(world.value("select count(*) from mail").await, "0");
}

#[tokio::test]
async fn of_two_owners_who_step_down_at_once_one_stays() {
    let world = World::demo().await;
    let (first, second) = (world.staff(Role::Owner).await, world.staff(Role::Office).await);
    let form = [("change", "role"), ("role", "crew")];
    for _ in 0..5 {
        world.sql("update staff set role = 'owner'").await;
        let (one, other) =
            tokio::join!(first.post("/admin/staff/1", &form), second.post("/admin/staff/2", &form));
        assert!((one.body + &other.body).contains("only owner who can sign in"));
        assert_eq!(world.value("select count(*) from staff where role = 'owner'").await, "1");
    }
}
