//! The form's controls keep their own text, so hydration never overwrites what is being typed.

use domain::form::{COUNTRY_CODES, Field, Form, country_code};
use js_sys::{Array, Intl, JSON, JsString, Reflect};
use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventInit, HtmlElement};

use super::Mark;

fn property(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn name_and_value(control: &JsValue) -> (String, String) {
    (property(control, "name"), property(control, "value"))
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn language_links() -> impl Iterator<Item = Element> {
    let links = document().query_selector_all("a[hreflang]").ok();
    (0..).map_while(move |index| Some(links.as_ref()?.item(index)?.unchecked_into()))
}

pub fn read_form() -> Form {
    let mut form = Form::default();
    for field in Field::ALL {
        let control =
            find(&format!("#booking [name={}]:is(:checked, :not([type=radio]))", field.name()));
        form[field] = control.map(|control| property(&control, "value")).unwrap_or_default();
    }
    form
}

/// Radio buttons are left to the view.
pub fn write_form(form: &Form) {
    for field in Field::ALL {
        write(field.name(), &form[field]);
    }
}

/// As typing would, events included.
pub fn write(name: &str, value: &str) {
    let control = find(&format!("#booking [name={name}]:not([type=radio])"));
    let Some(control) = control.filter(|control| property(control, "value") != value) else {
        return;
    };
    _ = Reflect::set(&control, &"value".into(), &value.into());
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    for kind in ["input", "change"] {
        _ = Event::new_with_event_init_dict(kind, &bubbling)
            .map(|event| control.dispatch_event(&event));
    }
}

pub fn mark(Mark { field, class, note, invalid }: &Mark) -> Option<()> {
    let note_element = find(&format!("#{}-note", field.name()))?;
    _ = Reflect::set(&note_element, &"textContent".into(), &note.into());
    note_element.parent_element()?.set_attribute("class", class).ok()?;
    find(&format!("#{}[name]", field.name()))?
        .set_attribute("aria-invalid", if *invalid { "true" } else { "false" })
        .ok()
}

/// In the address bar, and in the links to the other languages.
pub fn show_choice_in_links(query: &str) {
    let search = format!("?{query}");
    if window().location().search().is_ok_and(|shown| shown != search) {
        _ = window()
            .history()
            .map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&search)));
        language_links()
            .for_each(|link| _ = Reflect::set(&link, &"search".into(), &search.as_str().into()));
    }
}

/// After the view has caught up with the signals.
pub fn focus_soon(selector: String) {
    _ = request_animation_frame(move || {
        _ = find(&selector).map(|element| element.unchecked_into::<HtmlElement>().focus())
    });
}

/// By code, or by name in any of the site's languages. The names are the browser's own.
pub fn find_country(text: &str) -> Option<String> {
    if let Some(code) = country_code(text) {
        return Some(code.into());
    }
    let (regions, loosely) =
        (JSON::parse(r#"{"type":"region"}"#).ok()?, JSON::parse(r#"{"sensitivity":"base"}"#).ok()?);
    let (text, english) = (JsString::from(text), Array::of1(&"en".into()));
    language_links().find_map(|link| {
        let names = Intl::DisplayNames::new(
            &Array::of1(&property(&link, "hreflang").into()),
            regions.unchecked_ref(),
        );
        let is_named = |code: &&str| {
            names.of(code).is_some_and(|name| {
                text.locale_compare(&String::from(name), &english, loosely.unchecked_ref()) == 0
            })
        };
        COUNTRY_CODES.split(' ').find(is_named).map(String::from)
    })
}
