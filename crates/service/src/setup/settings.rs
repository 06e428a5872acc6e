use domain::settings::Settings;
use serde_json::{Value, json};

use super::{FuturePrices, begin_edit, flattened, repricing};
use crate::{Actor, Result, Service};

/// `edit` is given the settings as they stand under the lock, so two forms saved at once both take
/// effect. If it gives None, nothing changes.
pub async fn change(
    service: &Service,
    actor: Actor,
    prices: FuturePrices,
    edit: impl FnOnce(Settings) -> Option<Settings>,
) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let before = work.catalog.settings.clone();
    let Some(after) = edit(before.clone()).filter(|after| *after != before) else { return Ok(()) };
    if after.currency != before.currency {
        repricing::make_way(&mut work, None, prices).await?;
    }
    sqlx::query!("update settings set value = $1", json!(after)).execute(work.db()).await?;
    work.audit("settings-changed", None, as_audited(&before), as_audited(&after)).await?;
    work.commit().await
}

fn as_audited(settings: &Settings) -> Value {
    let mut fields = json!(settings);
    fields["terms"]["sales_close_at"] = settings.terms.sales_close_at.to_string().into();
    flattened(fields)
}
