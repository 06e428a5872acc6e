use app::pages::parts::{Posted, notice, policy};
use domain::settings::Settings;
use domain::terms::{Cancellation, Tier};
use leptos::prelude::*;
use locale::{message, t};

use super::Section;
use crate::Screen;
use crate::setup::fields::{Fields, aside, side_by_side, whole_number};

pub const SECTION: Section = Section {
    path: "/admin/settings/cancellation",
    title: "setup-cancellation",
    filled_in,
    read,
    controls,
};

const MOST_TIERS: usize = 6;
const HOURS_IN_A_YEAR: i32 = 365 * 24;

/// The names of each row's two controls.
fn rows() -> impl Iterator<Item = (String, String)> {
    (1..=MOST_TIERS).map(|row| (format!("hours_{row}"), format!("percent_{row}")))
}

fn filled_in(settings: &Settings) -> Posted {
    let posted = Posted::default().with("answer_within_hours", settings.answer_within_hours);
    rows().zip(settings.terms.cancellation.tiers()).fold(
        posted,
        |posted, ((hours, percent), tier)| {
            posted.with(hours, tier.hours_before).with(percent, tier.refund_percent)
        },
    )
}

fn read(posted: &mut Posted, mut settings: Settings) -> Option<Settings> {
    let cancellation = Cancellation::new(
        rows().filter_map(|(hours, percent)| tier(posted, &hours, &percent)).collect(),
    );
    for (earlier, later) in cancellation.tiers().iter().zip(cancellation.tiers().iter().skip(1)) {
        if earlier.hours_before == later.hours_before {
            posted.refuse(message!("setup-problem-same-hours", hours = later.hours_before));
        } else if later.refund_percent > earlier.refund_percent {
            posted.refuse(message!(
                "setup-problem-refund-grows",
                earlier = earlier.hours_before,
                later = later.hours_before
            ));
        }
    }
    settings.terms.cancellation = cancellation;
    settings.answer_within_hours =
        posted.required("answer_within_hours", Posted::number(1, 30 * 24))?;
    Some(settings)
}

fn tier(posted: &mut Posted, hours: &str, percent: &str) -> Option<Tier> {
    if [hours, percent].iter().all(|name| posted.get(name).trim().is_empty()) {
        return None;
    }
    let hours_before = posted.required(hours, Posted::number(0, HOURS_IN_A_YEAR));
    // Turkish puts the sign first.
    let refund_percent =
        posted.required(percent, |text| Posted::number(1, 100)(text.trim_matches(['%', ' '])));
    Some(Tier { hours_before: hours_before?, refund_percent: refund_percent? })
}

fn controls(screen: &Screen, fields: Fields) -> Vec<AnyView> {
    let lang = fields.lang;
    let row = |(number, (hours, percent)): (i32, (String, String))| {
        let control =
            |name: &str, label| fields.control(name, label).inputmode("numeric").input("text");
        view! {
            <div class="tier" role="group" aria-label=t!(lang, "setup-tier", number = number)>
                {control(&hours, "setup-tier-hours")}
                {control(&percent, "setup-tier-percent")}
            </div>
        }
    };
    let policy =
        policy::cancellation(&screen.catalog().settings.terms.cancellation, lang).join(" ");
    vec![
        notice(t!(lang, "setup-guests-read", policy = policy)),
        aside(t!(lang, "setup-tiers-note")),
        (1..).zip(rows()).map(row).collect_view().into_any(),
        side_by_side([whole_number(fields.hinted(
            "answer_within_hours",
            "setup-answer-within",
            "setup-answer-within-hint",
        ))]),
    ]
}
