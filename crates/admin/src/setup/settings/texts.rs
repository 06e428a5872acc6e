//! The terms and the privacy notice.

use app::pages::parts::Posted;
use domain::settings::{Localized, Settings};
use leptos::prelude::*;
use locale::{Lang, message, t};

use super::Section;
use crate::setup::fields::{self, Fields, aside, in_language, side_by_side, whole_number};

const LONGEST_TEXT: usize = 50_000;

pub const TERMS: Section = Section {
    path: "/admin/settings/terms",
    title: "legal-terms",
    filled_in: |settings| fields::with_texts(Posted::default(), "text", &settings.terms_text),
    read: |posted, settings| Some(Settings { terms_text: read_text(posted), ..settings }),
    controls: |_, fields| vec![aside(t!(fields.lang, "setup-terms-note")), text_controls(fields)],
};

pub const PRIVACY: Section = Section {
    path: "/admin/settings/privacy",
    title: "legal-privacy",
    filled_in: |settings| {
        fields::with_texts(Posted::default(), "text", &settings.privacy_text)
            .with("erase_after_days", settings.erase_after_days)
            .with("report_tool_calls", if settings.report_tool_calls { "on" } else { "" })
    },
    read: |posted, settings| {
        Some(Settings {
            privacy_text: read_text(posted),
            report_tool_calls: posted.is_ticked("report_tool_calls"),
            erase_after_days: posted.required("erase_after_days", Posted::number(1, 3650))?,
            ..settings
        })
    },
    controls: |_, fields| {
        vec![
            side_by_side([whole_number(fields.hinted(
                "erase_after_days",
                "setup-erase-after",
                "setup-erase-after-hint",
            ))]),
            fields
                .hinted("report_tool_calls", "setup-reporting", "setup-reporting-hint")
                .checkbox(),
            text_controls(fields),
        ]
    },
};

/// Not by the rules for a guest's text, which would take a company's IBAN or registry number for a card.
fn read_text(posted: &mut Posted) -> Localized {
    fields::read_texts("text", |name, lang| {
        let text =
            posted.get(name).trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        if text.chars().count() > LONGEST_TEXT {
            posted.refuse(message!(
                "setup-problem-long-text",
                language = lang.name(),
                most = LONGEST_TEXT as i64
            ));
        }
        Some(text).filter(|text| !text.is_empty())
    })
}

fn text_controls(fields: Fields) -> AnyView {
    fields::per_language(fields, "text", |of: Lang| {
        let name = in_language("text", of);
        let text = fields.posted.get(&name).to_owned();
        view! {
            <div class="field">
                <label for=name.clone()>{t!(fields.lang, "setup-text-in", language = of.name())}</label>
                <textarea id=name.clone() name=name.clone() rows="12" lang=of.tag()>{text}</textarea>
            </div>
        }
        .into_any()
    })
}
