//! Who changed what.

use std::collections::BTreeSet;

use leptos::prelude::*;
use locale::{Lang, t};
use serde_json::Value;
use service::audit::ActorKind;
use service::staff::audit_log::Entry;

use crate::{Screen, ui};

const MOST_LINES: usize = 24;
const MOST_CHARS: usize = 160;

/// In the order given. An entry links to its booking, except on that booking's own page.
pub fn entries(screen: &Screen, entries: &[Entry]) -> AnyView {
    if entries.is_empty() {
        return view! { <p class="quiet">{t!(screen.lang(), "audit-empty")}</p> }.into_any();
    }
    let items = entries.iter().map(|entry| item(screen, entry)).collect_view();
    view! { <ol class="audit">{items}</ol> }.into_any()
}

fn item(screen: &Screen, entry: &Entry) -> AnyView {
    let lang = screen.lang();
    let who = match entry.actor {
        ActorKind::Staff => entry.staff_email.as_deref().unwrap_or_default(),
        ActorKind::Guest => t!(lang, "audit-by-guest"),
        ActorKind::CommandLine => t!(lang, "audit-by-command-line"),
        ActorKind::System => t!(lang, "audit-by-system"),
    };
    let path = entry.booking_id.map(|id| format!("/admin/bookings/{id}"));
    let booking = path.filter(|path| *path != screen.path).zip(entry.booking_reference.clone());
    view! {
        <li>
            <div>
                <p>
                    <strong>{t!(lang, &format!("action-{}", entry.action))}</strong>
                    " "
                    {booking.map(|(path, reference)| ui::link(path, reference))}
                </p>
                <p class="quiet">{format!("{} · {who}", screen.instant(entry.at))}</p>
            </div>
            {changes(lang, entry)}
        </li>
    }
    .into_any()
}

fn changes(lang: Lang, entry: &Entry) -> Option<AnyView> {
    let mut lines = Vec::new();
    compare("", &entry.before, &entry.after, &mut lines);
    let hidden = lines.len().saturating_sub(MOST_LINES);
    let more = (hidden > 0)
        .then(|| view! { <li class="quiet">{t!(lang, "audit-more", count = hidden)}</li> });
    let shown: Vec<AnyView> = lines.into_iter().take(MOST_LINES).map(Line::view).collect();
    (!shown.is_empty()).then(|| view! { <ul>{shown}{more}</ul> }.into_any())
}

struct Line<'a> {
    name: String,
    before: &'a Value,
    after: &'a Value,
}

impl Line<'_> {
    fn view(self) -> AnyView {
        let before =
            (!self.before.is_null()).then(|| view! { <del>{cut(&words(self.before))}</del>" → " });
        view! { <li><span class="quiet">{cut(&self.name)}</span>" "{before}<ins>{cut(&words(self.after))}</ins></li> }.into_any()
    }
}

/// A line for each innermost value that differs, named by the way to it.
fn compare<'a>(name: &str, before: &'a Value, after: &'a Value, lines: &mut Vec<Line<'a>>) {
    let within =
        |part: &str| if name.is_empty() { part.to_owned() } else { format!("{name} › {part}") };
    let both =
        |is: fn(&Value) -> bool| [before, after].iter().all(|side| side.is_null() || is(side));
    if words(before) == words(after) {
        return;
    }
    if both(Value::is_object) {
        let sides = [before, after].into_iter().filter_map(Value::as_object);
        for key in sides.flat_map(|side| side.keys()).collect::<BTreeSet<_>>() {
            compare(&within(&key.replace('_', " ")), &before[key], &after[key], lines);
        }
    } else if both(Value::is_array) && (before[0].is_object() || after[0].is_object()) {
        let length = |side: &Value| side.as_array().map_or(0, Vec::len);
        for index in 0..length(before).max(length(after)) {
            compare(&within(&(index + 1).to_string()), &before[index], &after[index], lines);
        }
    } else {
        lines.push(Line { name: name.into(), before, after });
    }
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(yes) => if *yes { "✓" } else { "✗" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(", "),
        Value::Number(_) | Value::Object(_) => value.to_string(),
    }
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None if text.is_empty() => "–".into(),
        None => text.into(),
    }
}
