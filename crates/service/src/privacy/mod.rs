//! Finding, exporting and erasing a guest's personal data.

mod erasing;
mod exporting;
mod finding;

use chrono::TimeDelta;
pub use erasing::erase;
pub use exporting::export;
pub use finding::{Found, MOST_FOUND, Obstacle, find};

use crate::{Result, Service};

/// A guest whose morning was cancelled may yet fly, and keeps theirs.
pub(crate) async fn erase_flown_passengers(service: &Service) -> Result<()> {
    let site = service.site().await?;
    let flown_by = site.today() - TimeDelta::days(site.catalog.settings.erase_after_days.into());
    // A look-up for each passenger still held. A join could read every booking ever made.
    let query = sqlx::query!(
        "delete from passengers where (select date <= $1 and state <> 'grounded' from bookings where id = booking_id)",
        flown_by
    );
    query.execute(&service.db).await?;
    Ok(())
}
