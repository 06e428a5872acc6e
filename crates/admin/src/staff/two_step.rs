//! Turning two-step sign-in on and off.

use app::pages::parts::Posted;
use leptos::prelude::*;
use locale::t;
use qrcode::{Color, QrCode};
use service::staff::two_step::Offer;

use super::controls::{self, paragraph};
use crate::{Screen, ui};

/// The blank border that scanners need, in modules.
const MARGIN: usize = 4;

pub fn turn_on(screen: &Screen, offer: &Offer, posted: &Posted) -> AnyView {
    let lang = screen.lang();
    let scan = vec![
        qr_code(&offer.url, t!(lang, "account-two-step-qr")).into_any(),
        paragraph(t!(lang, "account-two-step-key")),
        controls::secret(&offer.key),
    ];
    let fields = vec![
        posted.refusal(lang).into_any(),
        controls::code(lang).required().input("text"),
        controls::password(lang, posted, "present", "account-your-password"),
        paragraph(format!(
            "{} {}",
            t!(lang, "account-ends-others"),
            t!(lang, "account-two-step-lost")
        )),
    ];
    let confirm = controls::form(
        "two-step",
        Some("/admin/account/two-step/on"),
        fields,
        t!(lang, "account-two-step-turn-on"),
    );
    let cards = vec![
        ui::card(t!(lang, "account-two-step-scan"), scan),
        ui::card(t!(lang, "account-two-step-confirm"), confirm),
    ];
    screen
        .page(t!(lang, "account-two-step"), view! { <div class="columns">{cards}</div> }.into_any())
}

pub fn turn_off(screen: Screen, posted: Posted) -> AnyView {
    let lang = screen.lang();
    let fields = vec![controls::password(lang, &posted, "present", "account-your-password")];
    let form = controls::form(
        "two-step",
        Some("/admin/account/two-step/off"),
        fields,
        t!(lang, "account-two-step-turn-off"),
    );
    screen.page(t!(lang, "account-two-step"), ui::card(t!(lang, "staff-reset-two-step"), form))
}

/// Black on white in dark mode too, which is what scanners expect.
fn qr_code(text: &str, label: &'static str) -> Option<AnyView> {
    let code = QrCode::new(text).ok()?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|index| modules[*index] == Color::Dark);
    let squares: String = dark
        .map(|index| format!("M{} {}h1v1h-1z", MARGIN + index % width, MARGIN + index / width))
        .collect();
    let side = width + 2 * MARGIN;
    let picture = view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
            <rect width=side height=side fill="#fff" />
            <path d=squares fill="#000" />
        </svg>
    };
    Some(picture.into_any())
}
