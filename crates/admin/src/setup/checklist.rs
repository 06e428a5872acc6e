//! What a new operator still has to do, for the home page.

use leptos::prelude::*;
use locale::t;
use service::setup::{Checklist, Step};
use service::staff::Role;

use crate::Screen;
use crate::ui::{self, Tone};

/// None once every step is done.
pub fn card(screen: &Screen, checklist: &Checklist) -> Option<AnyView> {
    let (lang, count) = (screen.lang(), checklist.steps.len());
    let done = checklist.steps.iter().filter(|(_, done)| *done).count();
    (done < count).then(|| {
        let steps = checklist.steps.iter().map(|(step, done)| item(screen, *step, *done));
        let title = t!(lang, "setup-checklist", done = done, count = count);
        ui::card(title, view! { <ol id="checklist">{steps.collect_view()}</ol> })
    })
}

enum Place {
    Page(String, Role),
    /// Secrets stay out of the database, so these are set where the server starts.
    Environment(&'static str),
}

fn item(screen: &Screen, step: Step, done: bool) -> AnyView {
    let lang = screen.lang();
    let page = |path: &str, role| Place::Page(path.into(), role);
    let (label, place) = match step {
        Step::Business => (t!(lang, "setup-step-business"), page("/admin/settings", Role::Owner)),
        Step::Flight => (t!(lang, "setup-step-flight"), page("/admin/flights/new", Role::Office)),
        Step::Tariffs => (t!(lang, "setup-step-tariffs"), page("/admin/tariffs", Role::Office)),
        Step::Terms => (t!(lang, "setup-step-terms"), page("/admin/settings/terms", Role::Owner)),
        Step::Privacy => {
            (t!(lang, "setup-step-privacy"), page("/admin/settings/privacy", Role::Owner))
        }
        Step::Provider => {
            (t!(lang, "setup-step-provider"), Place::Environment("DAYBREAK_PAYMENT_PROVIDER"))
        }
        Step::Mail => (
            t!(lang, "setup-step-mail"),
            Place::Environment("DAYBREAK_SMTP_URL, DAYBREAK_MAIL_FROM"),
        ),
        Step::FirstSale => {
            (t!(lang, "setup-step-sale"), page(&screen.visit.href("/book"), Role::Office))
        }
    };
    let (label, aside) = match place {
        _ if done => (ui::text(label), ui::badge(Tone::Good, t!(lang, "setup-step-done"))),
        Place::Page(path, role) if screen.may(role) => (ui::link(path, label), ().into_any()),
        Place::Page(..) => {
            (ui::text(label), ui::badge(Tone::Plain, t!(lang, "setup-step-for-owner")))
        }
        Place::Environment(names) => {
            let how = t!(lang, "setup-step-environment", names = names);
            (ui::text(label), view! { <small class="quiet">{how}</small> }.into_any())
        }
    };
    view! { <li>{label}" "{aside}</li> }.into_any()
}
