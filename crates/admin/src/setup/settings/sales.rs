use app::pages::parts::Posted;
use domain::settings::Settings;
use domain::terms::Terms;
use leptos::prelude::*;

use super::Section;
use crate::setup::fields::{Fields, side_by_side, whole_number};
use crate::setup::towns::LONGEST_LEAD;
use crate::{Screen, ui};

pub const SECTION: Section =
    Section { path: "/admin/settings/sales", title: "setup-sales", filled_in, read, controls };

fn filled_in(settings: &Settings) -> Posted {
    let terms = &settings.terms;
    Posted::default()
        .with("sales_close_at", terms.sales_close_at)
        .with("hold_minutes", settings.hold_minutes)
        .with("default_lead_minutes", settings.default_lead_minutes)
        .with("second_wave_after_minutes", settings.second_wave_after_minutes)
        .with("min_age", terms.min_age)
        .with("max_weight_kg", terms.max_weight_kg.map(|kg| kg.to_string()).unwrap_or_default())
        .with("pregnant_may_fly", if terms.pregnant_may_fly { "on" } else { "" })
}

fn read(posted: &mut Posted, settings: Settings) -> Option<Settings> {
    let sales_close_at = posted.required("sales_close_at", ui::time);
    let hold_minutes = posted.required("hold_minutes", Posted::number(5, 120));
    let default_lead_minutes =
        posted.required("default_lead_minutes", Posted::number(0, LONGEST_LEAD));
    let second_wave_after_minutes =
        posted.required("second_wave_after_minutes", Posted::number(0, 240));
    let min_age = posted.required("min_age", Posted::number(0, 21));
    let terms = Terms {
        max_weight_kg: posted.optional("max_weight_kg", Posted::number(50, 300)),
        pregnant_may_fly: posted.is_ticked("pregnant_may_fly"),
        sales_close_at: sales_close_at?,
        min_age: min_age?,
        ..settings.terms
    };
    Some(Settings {
        terms,
        hold_minutes: hold_minutes?,
        default_lead_minutes: default_lead_minutes?,
        second_wave_after_minutes: second_wave_after_minutes?,
        ..settings
    })
}

fn controls(_: &Screen, fields: Fields) -> Vec<AnyView> {
    vec![
        side_by_side([
            fields
                .hinted("sales_close_at", "setup-cut-off", "setup-cut-off-hint")
                .required()
                .input("time"),
            whole_number(fields.hinted("hold_minutes", "setup-hold", "setup-hold-hint")),
            whole_number(fields.hinted(
                "default_lead_minutes",
                "setup-default-lead",
                "setup-pickups-kept",
            )),
            whole_number(fields.hinted(
                "second_wave_after_minutes",
                "setup-second-wave-after",
                "setup-pickups-kept",
            )),
            whole_number(fields.control("min_age", "setup-min-age")),
            fields
                .hinted("max_weight_kg", "setup-max-weight", "setup-max-weight-hint")
                .inputmode("numeric")
                .input("text"),
        ]),
        fields.control("pregnant_may_fly", "setup-pregnant").checkbox(),
    ]
}
