use reqwest::StatusCode;
use service::staff::Role;

use super::{cancel, day_path};
use crate::support::World;

#[tokio::test]
async fn a_red_bulletin_by_hand_prompts_for_its_sector_and_cancels_nothing() {
    let world = World::demo().await;
    let (office, tomorrow) = (world.staff(Role::Office).await, world.day(1).await);
    world.sql("update flights set sector = 'A' where code = 'private'").await;
    assert!(!office.get("/admin/day").await.has("#red-prompt"));

    let typed = [("flag", "red"), ("sector", "B"), ("note", "<b>Wind</b>")];
    let flags = office.get("/admin/status").await.submit("#bulletin", &typed).await;
    let shown = flags.texts(&format!("#morning-{tomorrow} li"));
    assert!(shown[0].contains("No flag") && shown[1].contains("Red: closed"), "{shown:?}");
    flags.assert_says("Entered by our staff · <b>Wind</b>");

    world.run_jobs().await;
    assert_eq!(world.value("select count(outcome) from tariffs").await, "0");
    let prompt = world.staff(Role::Crew).await.get("/admin/day").await;
    prompt.assert_says("red for: Standard, Comfort.").assert_says("The office decides");
    cancel(&office, tomorrow).await;
    assert_eq!(world.value("select count(outcome) from tariffs").await, "2");
    assert!(!office.get(&day_path(tomorrow, "")).await.has("#red-prompt"));
}

#[tokio::test]
async fn a_window_is_in_local_time_and_a_wrong_one_is_explained() {
    let world = World::demo().await;
    let flags = world.staff(Role::Office).await.get("/admin/status").await;
    let far = world.day(30).await.to_string();
    for (typed, words) in [
        (&[][..], "Choose a flag"),
        (&[("flag", "green"), ("sector", "")], "at least one sector"),
        (&[("flag", "green"), ("date", &far)], "within 7 days"),
        (&[("flag", "green"), ("from", "08:00"), ("until", "07:00")], "after it starts, at 08:00"),
    ] {
        let refused = flags.submit("#bulletin", typed).await;
        assert_eq!(refused.assert_says(words).status, StatusCode::UNPROCESSABLE_ENTITY);
    }
    flags.submit("#bulletin", &[("flag", "green"), ("from", "06:30"), ("until", "10.15")]).await;
    let stored = "select concat_ws(' ', sector, source, (valid_from at time zone 'UTC')::time, valid_until - valid_from) from bulletins order by id";
    assert_eq!(
        world.column(stored).await,
        ["A", "B", "C"].map(|sector| format!("{sector} staff 03:30:00 03:45:00"))
    );
}

#[tokio::test]
async fn the_health_of_the_source_is_shown_with_its_cause() {
    let world = World::demo().await;
    let office = world.staff(Role::Office).await;
    assert_eq!(office.get("/admin/status").await.text("#health"), "Not being read");
    world.sql("insert into status_source (next_read_at, stale_at, last_error) values ('2020-01-01', '2020-01-01', 'it answered 503')").await;
    office.get("/admin/status").await.assert_says("Cannot be read").assert_says("it answered 503");
    office.get("/admin/day").await.assert_says("a flag may have changed");
}
