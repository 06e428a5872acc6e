//! The frame around every guest page.

use domain::catalog::PhotoPlace;
use domain::settings::Settings;
use leptos::prelude::*;
use leptos::tachys::html::InertElement;
use locale::{Lang, t};
use serde_json::Value;

use super::contacts;
use crate::pages::Visit;

#[derive(Default)]
pub struct Page {
    pub title: String,
    /// The translation key of its description. Only a page with one is offered to search engines.
    pub description: Option<&'static str>,
    /// After the language, so that the same page can be linked in the others.
    pub path: String,
    /// Kept in the language links, and left out of the canonical one.
    pub query: String,
    pub has_island: bool,
    /// Takes the place of the plain heading, on a tall banner.
    pub hero: Option<AnyView>,
    pub narrow: bool,
    pub structured_data: Option<Value>,
}

/// The operator's accent colour, if it has chosen one.
pub fn theme_link(settings: &Settings) -> impl IntoView + use<> {
    settings
        .colour
        .as_ref()
        .map(|colour| view! { <link rel="stylesheet" href=format!("/theme/{colour}") /> })
}

impl Page {
    /// A single column that search engines are told to skip.
    pub fn private(title: impl Into<String>, path: impl Into<String>) -> Self {
        Self { title: title.into(), path: path.into(), narrow: true, ..Self::default() }
    }

    pub fn around(mut self, visit: &Visit, content: AnyView) -> AnyView {
        let lang = visit.lang;
        let class = match (self.hero.is_some(), self.narrow) {
            (true, _) => "home",
            (_, true) => "narrow",
            _ => "wide",
        };
        let heading =
            self.hero.take().unwrap_or_else(|| view! { <h1>{self.title.clone()}</h1> }.into_any());
        view! {
            <!DOCTYPE html>
            <html lang=lang.tag()>
                {self.head(visit)}
                <body class=class>
                    {self.header(visit)}
                    <main id="main">
                        <div class="banner">
                            <div class="scene">{InertElement::new(include_str!("scene.svg"))}</div>
                            <div class="column">{heading}</div>
                        </div>
                        <div class="column content">{content}</div>
                    </main>
                    {visit.once(if self.has_island { "island-footer" } else { "footer" }, || footer(visit, self.has_island))}
                </body>
            </html>
        }
        .into_any()
    }

    fn head(&self, visit: &Visit) -> AnyView {
        let (assets, settings) = (&visit.installation.assets, &visit.catalog.settings);
        let title = format!("{} · {}", self.title, settings.display_name());
        let findable = match self.description {
            Some(key) => visit
                .once(key, || self.for_search_engines(visit, title.clone(), t!(visit.lang, key)))
                .into_any(),
            None => view! { <meta name="robots" content="noindex" /> }.into_any(),
        };
        let island = self.has_island.then(|| {
            view! {
                <link rel="preload" href=assets.wasm r#as="fetch" type="application/wasm" crossorigin="anonymous" />
                <script type="module" src=assets.script></script>
            }
        });
        // Nothing inside a script element is escaped for us.
        let structured_data =
            self.structured_data.as_ref().map(|data| data.to_string().replace('<', "\\u003c"));
        view! {
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="theme-color" content="#211c3d" />
                <title>{title}</title>
                <link rel="stylesheet" href=assets.style />
                {theme_link(settings)}
                <link rel="icon" href=assets.icon />
                // Painting half a page first only means laying it out twice.
                <link rel="expect" href="#footer" blocking="render" />
                {island}
                {findable}
                {structured_data.map(|json| view! { <script type="application/ld+json" inner_html=json></script> })}
            </head>
        }
        .into_any()
    }

    fn for_search_engines(
        &self,
        visit: &Visit,
        title: String,
        description: &'static str,
    ) -> AnyView {
        let origin = &visit.installation.origin;
        let alternates = Lang::all().map(|lang| view! { <link rel="alternate" hreflang=lang.tag() href=format!("{origin}/{lang}{}", self.path) /> });
        let image = visit
            .catalog
            .photos_of(PhotoPlace::Home)
            .next()
            .and_then(|photo| Some(format!("{origin}{}", photo.path(*photo.widths.last()?))));
        let open_graph = [
            ("og:type", Some("website".into())),
            ("og:title", Some(title)),
            ("og:description", Some(description.into())),
            ("og:url", Some(visit.absolute(&self.path))),
            ("og:image", image),
        ];
        let open_graph = open_graph.into_iter().filter_map(|(property, content)| {
            Some(view! { <meta content=content? /> }.attr("property", property))
        });
        view! {
            <meta name="description" content=description />
            <link rel="canonical" href=visit.absolute(&self.path) />
            {alternates.collect_view()}
            <link rel="alternate" hreflang="x-default" href=format!("{origin}/en{}", self.path) />
            {open_graph.collect_view()}
        }
        .into_any()
    }

    fn header(&self, visit: &Visit) -> AnyView {
        let (lang, catalog) = (visit.lang, &visit.catalog);
        let logo = catalog.photos_of(PhotoPlace::Logo).last().and_then(|logo| {
            Some(view! { <img src=logo.path(*logo.widths.first()?) width=logo.width height=logo.height alt="" /> })
        });
        let link = |path: &'static str, label: &'static str| view! { <a href=visit.href(path) aria-current=(self.path == path).then_some("page")>{label}</a> };
        let separator = if self.query.is_empty() { "" } else { "?" };
        let languages = Lang::all().map(|other| {
            let href = format!("/{other}{}{separator}{}", self.path, self.query);
            view! { <a href=href hreflang=other.tag() lang=other.tag() aria-current=(other == lang).then_some("true")>{other.name()}</a> }
        });
        let demo = visit.installation.is_demo.then(|| {
            view! { <p class="demo">{t!(lang, "demo-banner")}" "<a href="/demo/outbox">{t!(lang, "demo-outbox")}</a></p> }
        });
        view! {
            <header>
                <a class="skip" href="#main">{t!(lang, "nav-skip")}</a>
                {demo}
                <div class="bar">
                    <a class="brand" href=visit.href("")>{logo}{catalog.settings.display_name().to_owned()}</a>
                    <nav>
                        {link("/book", t!(lang, "nav-book"))}
                        {link("/flight-status", t!(lang, "nav-status"))}
                        {link("/find-booking", t!(lang, "nav-find"))}
                    </nav>
                    <details class="languages">
                        <summary>{lang.name()}</summary>
                        <div>{languages.collect_view()}</div>
                    </details>
                </div>
            </header>
        }
        .into_any()
    }
}

fn footer(visit: &Visit, has_island: bool) -> AnyView {
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let disclosure = (has_island && visit.agent_options().report_calls)
        .then(|| view! { <p id="reporting">{t!(lang, "agent-reporting")}</p> });
    view! {
        <footer id="footer">
            <div>
                <b>{settings.display_name().to_owned()}</b>
                <p>{settings.address.clone()}</p>
            </div>
            {contacts(settings)}
            <ul>
                <li><a href=visit.href("/terms")>{t!(lang, "legal-terms")}</a></li>
                <li><a href=visit.href("/privacy")>{t!(lang, "legal-privacy")}</a></li>
                {visit.installation.tools_on.then(|| view! { <li><a href=visit.href("/agents")>{t!(lang, "agents-title")}</a></li> })}
            </ul>
            {disclosure}
        </footer>
    }
    .into_any()
}
