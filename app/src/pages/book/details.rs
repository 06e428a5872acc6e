//! The guest's own details. The island listens to these controls and never redraws them.

use domain::form::Field;
use leptos::prelude::*;
use locale::{Lang, t};

use crate::islands::booking::{Draft, Mark};
use crate::pages::parts::country_options;
use crate::ui::words::Words;

pub fn step(draft: &Draft, focus: Option<Field>, words: &Words, lang: Lang) -> AnyView {
    let fields = Field::PERSONAL.iter().map(|field| {
        labelled(
            Mark::new(*field, draft, false, words),
            &draft.form[*field],
            focus == Some(*field),
            lang,
        )
    });
    view! {
        <section class="step">
            <h2>{t!(lang, "book-details")}</h2>
            <div class="details">{fields.collect_view()}</div>
        </section>
    }
    .into_any()
}

fn labelled(mark: Mark, value: &str, autofocus: bool, lang: Lang) -> AnyView {
    let (field, name) = (mark.field, mark.field.name());
    let (note_id, invalid) = (format!("{name}-note"), mark.invalid.then_some("true"));
    let input = |kind: &'static str, autocomplete: &'static str| {
        view! {
            <input id=name name=name type=kind autocomplete=autocomplete value=value.to_owned() required=field.is_required()
                list=(field == Field::PickupHotel).then_some("hotels") aria-describedby=note_id.clone() aria-invalid=invalid autofocus=autofocus />
        }
        .into_any()
    };
    let control = match field {
        Field::Country => view! { <select id=name name=name autocomplete="country" aria-describedby=note_id aria-invalid=invalid autofocus=autofocus>{countries(lang, value)}</select> }.into_any(),
        Field::SpecialRequests => view! { <textarea id=name name=name rows="3" aria-describedby=note_id aria-invalid=invalid autofocus=autofocus>{value.to_owned()}</textarea> }.into_any(),
        Field::FullName => input("text", "name"),
        Field::Email => input("email", "email"),
        Field::Phone => input("tel", "tel"),
        _ => input("text", "off"),
    };
    let label = t!(lang, &format!("field-{name}"));
    let label =
        if field.is_required() { label.into() } else { t!(lang, "book-optional", label = label) };
    view! { <div class=mark.class><label for=name>{label}</label>{control}{mark.note_view()}</div> }
        .into_any()
}

fn countries(lang: Lang, chosen: &str) -> impl IntoView + use<> {
    let option = |(code, name): (String, String)| {
        let selected = code == chosen;
        view! { <option value=code selected=selected>{name}</option> }
    };
    country_options(lang).map(option).collect::<Vec<_>>()
}
