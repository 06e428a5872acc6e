use daybreak::admin::{SESSION_COOKIE, table};
use reqwest::{Method, StatusCode};
use service::staff::{self, Role};

use crate::support::World;

/// Written apart from the routes' own declarations, so that a slip there shows.
fn may(role: Option<Role>, path: &str) -> bool {
    let plans_the_day = ["/cancel", "/board", "/fleet"].iter().any(|part| path.contains(part));
    match path.split('/').nth(2).unwrap_or_default() {
        "sign-in" | "forgot-password" | "password" => true,
        "day" if !plans_the_day => role.is_some(),
        "account" | "sign-out" => role.is_some(),
        "settings" | "staff" | "audit" => role == Some(Role::Owner),
        _ => matches!(role, Some(Role::Office | Role::Owner)),
    }
}

#[tokio::test]
async fn every_route_admits_exactly_the_right_roles() {
    let world = World::demo().await;
    let date = world.day(3).await;
    world.book(date, &[]).await;
    let mut faults = Vec::new();
    for role in [None, Some(Role::Crew), Some(Role::Office), Some(Role::Owner)] {
        let browser = world.browser();
        let mut staff_id = None;
        if let Some(role) = role {
            world.staff(role).await;
            staff_id = world.value("select max(id) from staff").await.parse().ok();
        }
        for route in table() {
            if let Some(id) = staff_id {
                browser.set_cookie(
                    SESSION_COOKIE,
                    &staff::start_session(&world.service, id).await.unwrap(),
                );
            }
            let parts = route.path.split('/').map(|part| match part {
                "{date}" => date.to_string(),
                _ if part.starts_with('{') => "1".into(),
                _ => part.into(),
            });
            let mut request =
                browser.request(route.method.clone(), &parts.collect::<Vec<_>>().join("/"));
            if route.method == Method::POST {
                request = request.form(&[("unused", "")]);
            }
            let page = browser.send(request).await;
            let sent_to_sign_in = page.header("location").starts_with("/admin/sign-in?next=");
            let is_right = match (may(role, route.path), role) {
                (true, _) => {
                    !sent_to_sign_in
                        && page.status != StatusCode::FORBIDDEN
                        && !page.status.is_server_error()
                }
                (false, None) => sent_to_sign_in,
                (false, Some(_)) if route.path == "/admin" => {
                    page.header("location") == "/admin/day"
                }
                (false, Some(_)) => page.status == StatusCode::FORBIDDEN,
            };
            if !is_right {
                faults.push(format!(
                    "{role:?}: {} {} gave {}",
                    route.method, route.path, page.status
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
