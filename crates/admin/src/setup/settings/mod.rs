//! The owner's settings: a short form to a tab, each changing only its own fields.

mod business;
mod cancellation;
mod colour;
mod place;
mod sales;
mod texts;

use app::pages::parts::Posted;
use domain::settings::Settings;
use leptos::prelude::*;
use locale::t;

use super::fields::Fields;
use super::{guests, photos};
use crate::{Screen, ui};

pub struct Section {
    pub path: &'static str,
    title: &'static str,
    pub filled_in: fn(&Settings) -> Posted,
    read: fn(&mut Posted, Settings) -> Option<Settings>,
    controls: fn(&Screen, Fields) -> Vec<AnyView>,
}

pub static SECTIONS: [Section; 6] = [
    business::SECTION,
    place::SECTION,
    sales::SECTION,
    cancellation::SECTION,
    texts::TERMS,
    texts::PRIVACY,
];

impl Section {
    /// `settings` with this form's fields changed. None if the form has problems.
    pub fn apply(&self, posted: &mut Posted, settings: Settings) -> Option<Settings> {
        posted.check_unchanged(&(self.filled_in)(&settings));
        (self.read)(posted, settings).filter(|_| posted.is_clean())
    }

    pub fn page(&self, screen: Screen, posted: Posted) -> AnyView {
        let fields = Fields { posted: &posted, lang: screen.lang() };
        tab(
            &screen,
            self.path,
            fields.form("settings", self.path, (self.controls)(&screen, fields)),
        )
    }
}

/// The page around the tab at `path`.
pub(super) fn tab(screen: &Screen, path: &str, content: impl IntoView + 'static) -> AnyView {
    let lang = screen.lang();
    let mut tabs: Vec<_> =
        SECTIONS.iter().map(|section| (section.path, lang.text(section.title))).collect();
    tabs.extend([
        (photos::PATH, t!(lang, "setup-photos")),
        (guests::PATH, t!(lang, "setup-guests")),
    ]);
    let name = tabs.iter().find(|(tab, _)| *tab == path).map_or("", |(_, name)| name);
    screen.page(
        format!("{}: {name}", t!(lang, "menu-settings")),
        (ui::tabs(path, &tabs), content.into_view()),
    )
}
