//! One letter, as plain text and as HTML.

use std::fmt::Write;

use domain::settings::Settings;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use locale::Lang;

pub struct Letter {
    pub lang: Lang,
    pub subject: String,
    pub paragraphs: Vec<String>,
    /// Labels and values.
    pub facts: Vec<(&'static str, String)>,
    /// A button's label, and its URL.
    pub action: (&'static str, String),
    pub calendar: Option<String>,
}

fn signature(settings: &Settings) -> impl Iterator<Item = &str> {
    [settings.display_name(), &settings.phone, &settings.email]
        .into_iter()
        .filter(|line| !line.is_empty())
}

impl Letter {
    pub(super) fn text(&self, settings: &Settings) -> String {
        let facts: Vec<String> =
            self.facts.iter().map(|(label, value)| format!("{label}: {value}")).collect();
        let (label, url) = &self.action;
        let closing = [
            facts.join("\n"),
            format!("{label}:\n{url}"),
            signature(settings).collect::<Vec<_>>().join("\n"),
        ];
        let blocks: Vec<&str> = self
            .paragraphs
            .iter()
            .chain(&closing)
            .map(String::as_str)
            .filter(|block| !block.is_empty())
            .collect();
        blocks.join("\n\n") + "\n"
    }

    /// Tables and inline styles, which is what mail programs agree on.
    pub(super) fn html(&self, settings: &Settings) -> String {
        let paragraphs = self
            .paragraphs
            .iter()
            .fold(String::new(), |html, paragraph| html + "<p>" + &text(paragraph) + "</p>");
        let facts = self.facts.iter().fold(String::new(), |mut rows, (label, value)| {
            let cell = "padding:10px 12px 10px 0;border-top:1px solid #e6dccd;text-align:left;vertical-align:top";
            let (label, value) = (text(label), text(value));
            _ = write!(rows, r#"<tr><th style="{cell};font-weight:400;color:#5d5870">{label}</th><td style="{cell};font-weight:600">{value}</td></tr>"#);
            rows
        });
        format!(
            include_str!("letter.html"),
            lang = self.lang.tag(),
            operator = text(settings.display_name()),
            subject = text(&self.subject),
            paragraphs = paragraphs,
            facts = facts,
            accent = attribute(settings.colour.as_deref().unwrap_or("b4441c")),
            label = text(self.action.0),
            url = attribute(&self.action.1),
            signature = text(&signature(settings).collect::<Vec<_>>().join(" · ")),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guests_words_stay_text() {
        let letter = Letter {
            lang: Lang::english(),
            subject: "<i>".into(),
            paragraphs: vec!["Hello <script>".into()],
            facts: vec![("Hotel", "<a href=x>".into())],
            action: ("Open", "https://example.com/\"".into()),
            calendar: None,
        };
        let html = letter.html(&Settings::default());
        assert!(
            ["&lt;i&gt;", "&lt;script&gt;", "&lt;a href=x&gt;", "/&quot;\""]
                .iter()
                .all(|escaped| html.contains(escaped)),
            "{html}"
        );
    }
}
