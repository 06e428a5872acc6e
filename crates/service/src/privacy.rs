//! Erasing personal data.

use chrono::TimeDelta;

use crate::{Result, Service};

pub(crate) async fn erase_flown_passengers(service: &Service) -> Result<()> {
    let site = service.site().await?;
    let flown_by = site.today() - TimeDelta::days(site.catalog.settings.erase_after_days.into());
    let query = sqlx::query!(
        "delete from passengers using bookings where bookings.id = booking_id and date <= $1",
        flown_by
    );
    query.execute(&service.db).await?;
    Ok(())
}
