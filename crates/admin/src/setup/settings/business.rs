use app::pages::parts::Posted;
use domain::form::{Field, clean};
use domain::settings::Settings;
use leptos::prelude::*;
use locale::Message;

use super::{Section, colour};
use crate::Screen;
use crate::setup::fields::{Fields, side_by_side};

pub const SECTION: Section =
    Section { path: "/admin/settings", title: "setup-business", filled_in, read, controls };

fn filled_in(settings: &Settings) -> Posted {
    Posted::default()
        .with("name", &settings.name)
        .with(
            "colour",
            settings.colour.as_ref().map(|digits| format!("#{digits}")).unwrap_or_default(),
        )
        .with("email", &settings.email)
        .with("phone", &settings.phone)
        .with("address", &settings.address)
}

fn read(posted: &mut Posted, settings: Settings) -> Option<Settings> {
    let name = posted.required("name", Posted::line(80));
    let colour = posted.optional("colour", colour::legible);
    let email = posted.optional("email", as_a_guests(Field::Email)).unwrap_or_default();
    let phone =
        posted.optional("phone", as_a_guests(Field::Phone)).map(with_plus).unwrap_or_default();
    let address = posted.optional("address", Posted::paragraphs(300)).unwrap_or_default();
    Some(Settings { name: name?, colour, email, phone, address, ..settings })
}

fn as_a_guests(field: Field) -> impl Fn(&str) -> Result<String, Message> {
    move |text| {
        clean(field, text, &[], &|_| None).map_err(|problem| Message::new(problem.key(Some(field))))
    }
}

/// `00` is not how every country dials abroad, and a WhatsApp link needs the plus.
fn with_plus(phone: String) -> String {
    phone.strip_prefix("00").map(|rest| format!("+{}", rest.trim_start())).unwrap_or(phone)
}

fn controls(_: &Screen, fields: Fields) -> Vec<AnyView> {
    vec![side_by_side([
        fields.control("name", "setup-business-name").required().input("text"),
        fields.hinted("colour", "setup-colour", "setup-colour-hint").input("text"),
        fields.hinted("email", "field-email", "setup-email-hint").inputmode("email").input("text"),
        fields.hinted("phone", "field-phone", "setup-phone-hint").input("tel"),
        fields.control("address", "setup-address").textarea(2),
    ])]
}
