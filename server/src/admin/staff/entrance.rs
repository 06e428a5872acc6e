//! Someone who is not signed in yet, and the cookies that let them in and out.

use app::pages::Visit;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, SET_COOKIE, USER_AGENT};
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use chrono::TimeDelta;
use leptos::prelude::AnyView;
use locale::Lang;
use service::staff::sign_in::{Admission, BROWSER_MEMORY, Visitor};
use service::staff::{Role, sessions};
use service::{Error, Service};

use crate::admin::{SESSION_COOKIE, Signed};
use crate::web::{App, Client, Failure, Reply, render};

const BROWSER_COOKIE: &str = "daybreak_browser";

pub struct Entrance {
    app: App,
    visit: Visit,
    pub visitor: Visitor,
}

impl FromRequestParts<App> for Entrance {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        let catalog = app.service.site().await?.catalog;
        let header = |name: HeaderName| {
            parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
        };
        let cookies = CookieJar::from_headers(&parts.headers);
        let visitor = Visitor {
            address: parts.extensions.get::<Client>().ok_or(Error::NotFound)?.0,
            device: sessions::device(header(USER_AGENT)),
            browser_token: cookies.get(BROWSER_COOKIE).map(|cookie| cookie.value().into()),
        };
        let lang = Lang::negotiate(header(ACCEPT_LANGUAGE), Lang::for_staff());
        Ok(Self { app: app.clone(), visit: app.visit(lang, catalog), visitor })
    }
}

impl Entrance {
    pub fn service(&self) -> &Service {
        &self.app.service
    }

    pub async fn show(
        self,
        status: StatusCode,
        page: impl FnOnce(&Visit) -> AnyView + Send + 'static,
    ) -> Reply {
        Ok(render(status, move || page(&self.visit)).await)
    }

    pub fn let_in(&self, admission: &Admission, next: &str) -> Response {
        let cookies = AppendHeaders([
            cookie(&self.app, SESSION_COOKIE, &admission.session_token, sessions::LIFETIME),
            cookie(&self.app, BROWSER_COOKIE, &admission.browser_token, BROWSER_MEMORY),
        ]);
        (cookies, Redirect::to(landing(admission.role, next))).into_response()
    }
}

pub async fn sign_out(signed: Signed) -> Reply {
    let staff = &signed.screen.staff;
    sessions::end(signed.service(), staff, staff.session_id).await?;
    let forget = cookie(&signed.app, SESSION_COOKIE, "", TimeDelta::zero());
    Ok(([forget], Redirect::to("/admin/sign-in")).into_response())
}

fn cookie(app: &App, name: &str, token: &str, lifetime: TimeDelta) -> (HeaderName, String) {
    let (seconds, secure) = (lifetime.num_seconds(), if app.is_https() { "; Secure" } else { "" });
    (
        SET_COOKIE,
        format!("{name}={token}; Path=/admin; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"),
    )
}

/// `next` if it is a staff page, and otherwise the role's own first page.
fn landing(role: Role, next: &str) -> &str {
    let (home, areas): (_, &[&str]) = match role {
        Role::Crew => ("/admin/day", &["/admin/day", "/admin/account"]),
        Role::Office | Role::Owner => ("/admin", &["/admin/"]),
    };
    let is_plain =
        next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\') && !next.contains("..");
    if is_plain && areas.iter().any(|area| next.starts_with(area)) { next } else { home }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_never_leaves_the_site() {
        assert_eq!(landing(Role::Office, "/admin/bookings?q=a"), "/admin/bookings?q=a");
        assert_eq!(landing(Role::Crew, "/admin/bookings"), "/admin/day");
        for next in [
            "",
            "https://example.com/admin/",
            "//example.com",
            "/admin/../en",
            "/admin/\\x",
            "/admin/\r\nx: y",
        ] {
            assert_eq!(landing(Role::Owner, next), "/admin", "{next}");
        }
    }
}
