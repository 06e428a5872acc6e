use chrono::TimeDelta;
use serde_json::{Value, json};
use service::staff::Role;
use service::tool_calls;

use crate::support::World;

fn call(tool: &str, outcome: &str) -> Value {
    json!({"tool": tool, "outcome": outcome, "date": "2030-05-01", "passengers": 4, "fields": []})
}

#[tokio::test]
async fn a_periods_calls_are_counted_apart_from_anonymous_reports_of_them() {
    let world = World::demo().await;
    let trail = json!([
        call("get_price_for_date", "not_enough_seats"),
        call("get_price_for_date", "ok"),
        call("get_booking_policy", "ok"),
    ]);
    let with_agent = [("agent_trail", &*trail.to_string())];
    world.book(world.day(20).await, &with_agent).await;
    world.wait(TimeDelta::days(10)).await;
    world.book(world.day(11).await, &with_agent).await;
    world.book(world.day(12).await, &[]).await;
    world.book(world.day(13).await, &[]).await;
    world.hold(world.day(14).await, &[]).await;
    world.sql(r#"update settings set value = value || '{"report_tool_calls": true}'"#).await;
    let reported = serde_json::from_value(call("get_price_for_date", "no_flight_on_date")).unwrap();
    tool_calls::report(&world.service, &[reported]).await.unwrap();

    let week = world.staff(Role::Office).await.get("/admin/agents").await;
    assert_eq!(week.text("#share"), "33% (1 of 3)");
    assert_eq!(
        week.texts("#with-bookings td"),
        [
            "get_price_for_date",
            "2",
            "1",
            "get_booking_policy",
            "1",
            "0",
            "2030-05-01",
            "1",
            "0",
            "4"
        ]
    );
    assert_eq!(
        week.texts("#anonymous td"),
        ["get_price_for_date", "1", "1", "2030-05-01", "0", "1", "4"]
    );
    assert_eq!(week.click("a[href$='days=30']").await.text("#share"), "50% (2 of 4)");
}
