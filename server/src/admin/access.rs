//! Who may use which route.

use std::sync::Arc;

use admin::Screen;
use app::pages::parts::Posted;
use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequestParts, MatchedPath, Request, State};
use axum::handler::Handler;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get, post};
use axum_extra::extract::CookieJar;
use leptos::prelude::AnyView;
use service::staff::{self, Role, Staff};
use service::{Actor, Error, Service};

use crate::web::{App, Failure, Reply, render};

pub const SESSION_COOKIE: &str = "daybreak_staff";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Signing in, and the links that lead to it.
    Anyone,
    /// This role and those above it.
    From(Role),
}

impl From<Role> for Access {
    fn from(role: Role) -> Self {
        Self::From(role)
    }
}

#[derive(Clone, Debug)]
pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
}

#[derive(Default)]
pub struct Routes {
    pub router: Router<App>,
    pub table: Vec<Route>,
}

impl Routes {
    pub fn get<T: 'static>(
        self,
        path: &'static str,
        access: impl Into<Access>,
        handler: impl Handler<T, App>,
    ) -> Self {
        self.add(Route { method: Method::GET, path, access: access.into() }, get(handler))
    }

    pub fn post<T: 'static>(
        self,
        path: &'static str,
        access: impl Into<Access>,
        handler: impl Handler<T, App>,
    ) -> Self {
        self.add(Route { method: Method::POST, path, access: access.into() }, post(handler))
    }

    /// A POST that may be larger than a guest's form.
    pub fn upload<T: 'static>(
        self,
        path: &'static str,
        role: Role,
        max_bytes: usize,
        handler: impl Handler<T, App>,
    ) -> Self {
        self.add(
            Route { method: Method::POST, path, access: role.into() },
            post(handler).layer(DefaultBodyLimit::max(max_bytes)),
        )
    }

    fn add(mut self, route: Route, handler: MethodRouter<App>) -> Self {
        self.router = self.router.route(route.path, handler);
        self.table.push(route);
        self
    }
}

pub async fn guard(
    State((app, table)): State<(App, Arc<[Route]>)>,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Reply {
    let method = if request.method() == Method::HEAD { &Method::GET } else { request.method() };
    let path = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    let route = table
        .iter()
        .find(|route| Some(route.path) == path && route.method == method)
        .ok_or(Error::NotFound)?;
    if let Access::From(least) = route.access {
        let staff = match cookies.get(SESSION_COOKIE) {
            Some(cookie) => staff::signed_in(&app.service, cookie.value()).await?,
            None => None,
        };
        match staff {
            None => return Ok(to_sign_in(&request)),
            // The crew's home is the day sheet.
            Some(staff) if staff.role < least && route.path == "/admin" => {
                return Ok(Redirect::to("/admin/day").into_response());
            }
            Some(staff) if staff.role < least => return Ok(StatusCode::FORBIDDEN.into_response()),
            Some(staff) => request.extensions_mut().insert(staff),
        };
    }
    Ok(next.run(request).await)
}

fn to_sign_in(request: &Request) -> Response {
    let page = request.uri().path_and_query().filter(|_| request.method().is_safe());
    let wanted = page.map_or("/admin", |page| page.as_str());
    Redirect::to(&format!(
        "/admin/sign-in?{}",
        serde_urlencoded::to_string([("next", wanted)]).unwrap_or_default()
    ))
    .into_response()
}

/// A request by a member of staff whom the guard has let through.
pub struct Signed {
    pub app: App,
    pub screen: Screen,
}

impl FromRequestParts<App> for Signed {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Reply<Self> {
        let (staff, site) =
            (parts.extensions.remove::<Staff>().ok_or(Error::NotFound)?, app.service.site().await?);
        let screen = Screen {
            visit: app.visit(staff.lang, site.catalog),
            path: parts.uri.path().into(),
            just_saved: parts.uri.query().is_some_and(|query| query.ends_with("saved=1")),
            now: site.now,
            staff,
        };
        Ok(Self { app: app.clone(), screen })
    }
}

impl Signed {
    pub fn service(&self) -> &Service {
        &self.app.service
    }

    pub fn actor(&self) -> Actor {
        self.screen.staff.actor()
    }

    pub async fn show(self, page: impl FnOnce(Screen) -> AnyView + Send + 'static) -> Reply {
        Ok(render(StatusCode::OK, move || page(self.screen)).await)
    }

    /// With status 422 if the form has problems.
    pub async fn show_form(
        self,
        posted: Posted,
        page: impl FnOnce(Screen, Posted) -> AnyView + Send + 'static,
    ) -> Reply {
        Ok(render(posted.status(), move || page(self.screen, posted)).await)
    }

    /// Before moving money. Checks the control that `Screen::password_again` put in the form, and
    /// leaves any problem beside it.
    pub async fn check_password(&self, posted: &mut Posted) -> Reply<()> {
        if self.screen.staff.gave_password_lately(self.screen.now) {
            return Ok(());
        }
        if posted.get("password").is_empty() {
            posted.reject("password", locale::message!("password-needed"));
            return Ok(());
        }
        match staff::confirm_password(self.service(), &self.screen.staff, posted.get("password"))
            .await
        {
            Err(Error::Refused(why)) => posted.reject("password", why),
            checked => checked?,
        }
        Ok(())
    }
}
