//! The frame around every staff page.

use app::pages::Visit;
use app::pages::parts::{Posted, notice, theme_link};
use chrono::{DateTime, NaiveDate, Utc};
use domain::catalog::Catalog;
use domain::money::Amount;
use leptos::prelude::*;
use locale::{Lang, t};
use service::staff::{Role, Staff};

/// Path, label, and the least role that is shown the link.
const MENU: [(&str, &str, Role); 11] = [
    ("/admin", "menu-home", Role::Office),
    ("/admin/day", "menu-day", Role::Crew),
    ("/admin/bookings", "menu-bookings", Role::Office),
    ("/admin/tariffs", "menu-tariffs", Role::Office),
    ("/admin/status", "menu-status", Role::Office),
    ("/admin/flights", "menu-flights", Role::Office),
    ("/admin/agents", "menu-agents", Role::Office),
    ("/admin/settings", "menu-settings", Role::Owner),
    ("/admin/staff", "menu-staff", Role::Owner),
    ("/admin/audit", "menu-audit", Role::Owner),
    ("/admin/account", "menu-account", Role::Crew),
];

/// What every staff page knows about its request.
#[derive(Clone)]
pub struct Screen {
    pub visit: Visit,
    pub staff: Staff,
    pub path: String,
    pub just_saved: bool,
    pub now: DateTime<Utc>,
}

impl Screen {
    pub fn lang(&self) -> Lang {
        self.visit.lang
    }

    pub fn catalog(&self) -> &Catalog {
        &self.visit.catalog
    }

    pub fn today(&self) -> NaiveDate {
        self.catalog().settings.today(self.now)
    }

    pub fn may(&self, role: Role) -> bool {
        self.staff.role >= role
    }

    /// In the operator's present currency. A booking has its own: use `Booking::money`.
    pub fn money(&self, amount: Amount) -> String {
        self.lang().money(self.catalog().settings.currency.of(amount))
    }

    /// Compact, on the operator's clock.
    pub fn instant(&self, instant: DateTime<Utc>) -> String {
        let moment = self.catalog().settings.moment(instant);
        format!("{} {}", moment.date, moment.time)
    }

    pub fn flight_name(&self, id: i64) -> String {
        self.catalog().flight_name(id, self.lang().code()).into()
    }

    /// For a form that moves money. Nothing, if the password was just given. `id` is unique on the page.
    pub fn password_again(&self, posted: &Posted, id: &str) -> Option<AnyView> {
        let control =
            posted.control(self.lang(), "password", t!(self.lang(), "password-again")).id(id);
        (!self.staff.gave_password_lately(self.now))
            .then(|| control.required().autocomplete("current-password").input("password"))
    }

    pub fn page(&self, title: impl Into<String>, content: impl IntoView + 'static) -> AnyView {
        let lang = self.lang();
        let current =
            MENU.iter().rev().map(|(path, ..)| *path).find(|path| self.path.starts_with(path));
        let links = MENU.iter().filter(|(.., role)| self.may(*role)).map(|(path, label, _)| {
            view! { <a href=*path aria-current=(current == Some(path)).then_some("page")>{t!(lang, label)}</a> }
        });
        let menu = view! {
            <nav aria-label=t!(lang, "menu")>
                {links.collect_view()}
                <form method="post" action="/admin/sign-out"><button>{t!(lang, "menu-sign-out")}</button></form>
            </nav>
        };
        let saved = self.just_saved.then(|| notice(t!(lang, "trip-saved")));
        frame(&self.visit, title.into(), menu.into_any(), (saved, content.into_view()).into_any())
    }
}

/// For signing in and setting a password.
pub fn signed_out_page(
    visit: &Visit,
    title: impl Into<String>,
    content: impl IntoView + 'static,
) -> AnyView {
    frame(visit, title.into(), ().into_any(), content.into_view().into_any())
}

fn frame(visit: &Visit, title: String, menu: AnyView, content: AnyView) -> AnyView {
    let (lang, assets, settings) =
        (visit.lang, &visit.installation.assets, &visit.catalog.settings);
    view! {
        <!DOCTYPE html>
        <html lang=lang.tag()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>{format!("{title} · {}", settings.display_name())}</title>
                <link rel="stylesheet" href=assets.admin_style />
                {theme_link(settings)}
                <link rel="icon" href=assets.icon />
            </head>
            <body>
                <header>
                    <a class="skip" href="#main">{t!(lang, "nav-skip")}</a>
                    <a class="brand" href=visit.href("")>
                        {settings.display_name().to_owned()}
                        {visit.installation.is_demo.then(|| view! { <small>{t!(lang, "menu-demo")}</small> })}
                    </a>
                    {menu}
                </header>
                <main id="main">
                    <h1>{title.clone()}</h1>
                    {content}
                </main>
            </body>
        </html>
    }
    .into_any()
}
