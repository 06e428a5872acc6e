//! The way from an empty database to the first sale.

use crate::mail::Post;
use crate::{Result, Service};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Business,
    Flight,
    Tariffs,
    Terms,
    Privacy,
    Provider,
    Mail,
    FirstSale,
}

#[derive(Clone, Debug)]
pub struct Checklist {
    /// In order, each with whether it is done.
    pub steps: Vec<(Step, bool)>,
}

pub async fn checklist(service: &Service) -> Result<Checklist> {
    let catalog = service.site().await?.catalog;
    let settings = &catalog.settings;
    let ever = sqlx::query!(
        r#"select exists (select from tariffs) as "priced!", (select min(confirmed_at) from bookings) is not null as "sold!""#
    );
    let ever = ever.fetch_one(&service.db).await?;
    let reachable = !settings.email.is_empty() || !settings.phone.is_empty();
    let steps = vec![
        (Step::Business, !settings.name.is_empty() && reachable),
        (Step::Flight, !catalog.flights.is_empty()),
        (Step::Tariffs, ever.priced),
        (Step::Terms, !settings.terms_text.get("en").is_empty()),
        (Step::Privacy, !settings.privacy_text.get("en").is_empty()),
        (Step::Provider, service.bank.is_some()),
        (Step::Mail, !matches!(service.post, Post::Unset)),
        (Step::FirstSale, ever.sold),
    ];
    Ok(Checklist { steps })
}
