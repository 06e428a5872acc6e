//! The pages before signing in.

use app::pages::Visit;
use app::pages::parts::{Posted, hidden, notice};
use leptos::prelude::*;
use locale::{Lang, t};
use service::staff::members::Member;

use super::controls::{self, paragraph};
use crate::{signed_out_page, ui};

const BACK: (&str, &str) = ("/admin/sign-in", "sign-in-back");
const FORGOT: (&str, &str) = ("/admin/forgot-password", "sign-in-forgot");

fn page(
    visit: &Visit,
    title_key: &str,
    content: Vec<AnyView>,
    (path, label_key): (&str, &str),
) -> AnyView {
    let way_out = ui::link(path, t!(visit.lang, label_key));
    signed_out_page(
        visit,
        t!(visit.lang, title_key),
        view! { <div class="card signed-out">{content}<p>{way_out}</p></div> }.into_any(),
    )
}

fn email(lang: Lang, posted: &Posted) -> AnyView {
    posted
        .control(lang, "email", t!(lang, "field-email"))
        .required()
        .autocomplete("username")
        .input("email")
}

pub fn form(visit: &Visit, posted: &Posted) -> AnyView {
    let lang = visit.lang;
    let fields = vec![
        posted.refusal(lang).into_any(),
        hidden("next", posted.get("next")),
        email(lang, posted),
        controls::password(lang, posted, "password", "sign-in-password"),
        controls::code(lang).hint(t!(lang, "sign-in-code-hint")).input("text"),
    ];
    let form =
        controls::form("sign-in", Some("/admin/sign-in"), fields, t!(lang, "sign-in-submit"));
    page(visit, "sign-in-title", vec![form], FORGOT)
}

pub fn forgot(visit: &Visit, posted: &Posted, sent: bool) -> AnyView {
    let lang = visit.lang;
    let fields = vec![
        posted.refusal(lang).into_any(),
        paragraph(t!(lang, "sign-in-forgot-intro")),
        email(lang, posted),
    ];
    let content = match sent {
        true => notice(t!(lang, "sign-in-forgot-sent")),
        false => controls::form("forgot", Some(FORGOT.0), fields, t!(lang, "sign-in-forgot-send")),
    };
    page(visit, "sign-in-forgot", vec![content], BACK)
}

pub fn forgot_without_mail(visit: &Visit) -> AnyView {
    let content = vec![
        paragraph(t!(visit.lang, "sign-in-forgot-no-mail")),
        controls::secret("daybreak staff add EMAIL"),
    ];
    page(visit, "sign-in-forgot", content, BACK)
}

pub fn choose_password(visit: &Visit, member: &Member, posted: &Posted) -> AnyView {
    let lang = visit.lang;
    let fields = vec![
        posted.refusal(lang).into_any(),
        paragraph(&member.email),
        controls::new_password(lang, posted, &member.email),
        member.has_two_step.then(|| controls::code(lang).required().input("text")).into_any(),
    ];
    let form = controls::form("choose-password", None, fields, t!(lang, "sign-in-choose-submit"));
    page(visit, "sign-in-choose", vec![form], BACK)
}

pub fn dead_link(visit: &Visit) -> AnyView {
    page(
        visit,
        "sign-in-link-dead",
        vec![paragraph(t!(visit.lang, "sign-in-link-dead-why"))],
        FORGOT,
    )
}
