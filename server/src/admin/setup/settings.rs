use admin::setup::settings::{SECTIONS, Section};
use admin::setup::{future_prices, offer_to_delete_prices};
use service::setup::settings;
use service::staff::Role::Owner;

use crate::admin::{Routes, Signed, saved};
use crate::web::{Reply, Submitted, refusal};

/// The longest terms in every language. Percent-encoded, a Korean letter takes nine bytes.
const FORM_LIMIT: usize = 4 << 20;

pub fn routes(routes: Routes) -> Routes {
    SECTIONS.iter().fold(routes, |routes, section| {
        routes.get(section.path, Owner, move |signed| show(section, signed)).upload(
            section.path,
            Owner,
            FORM_LIMIT,
            move |signed, form| save(section, signed, form),
        )
    })
}

async fn show(section: &'static Section, signed: Signed) -> Reply {
    let posted = (section.filled_in)(&signed.screen.catalog().settings).fingerprinted();
    signed.show(|screen| section.page(screen, posted)).await
}

async fn save(
    section: &'static Section,
    signed: Signed,
    Submitted(mut posted): Submitted,
) -> Reply {
    let prices = future_prices(&posted);
    let change = settings::change(signed.service(), signed.actor(), prices, |settings| {
        section.apply(&mut posted, settings)
    });
    let changed = change.await;
    posted = offer_to_delete_prices(posted, &changed);
    refusal(changed, &mut posted)?;
    if posted.is_clean() {
        return Ok(saved(section.path));
    }
    signed.show_form(posted, |screen, posted| section.page(screen, posted)).await
}
