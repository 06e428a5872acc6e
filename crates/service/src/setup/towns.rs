//! Pickup towns, each with its list of hotels.

use std::collections::{HashMap, HashSet};

use domain::catalog::{Catalog, Hotel};
use serde_json::json;
use sheets::typed::fold;

use super::begin_edit;
use crate::{Actor, Error, Result, Service, Work, refuse};

pub struct Draft {
    pub name: String,
    pub lead_minutes: i32,
    /// The whole list. Of names that differ only in case or accents, the first is kept.
    pub hotels: Vec<String>,
}

pub fn hotels_in(catalog: &Catalog, town_id: i64) -> impl Iterator<Item = &Hotel> {
    catalog.hotels.iter().filter(move |hotel| hotel.town_id == town_id)
}

/// Changes whenever the town's list does, since a hotel is only ever added or removed.
pub fn list_version(catalog: &Catalog, town_id: i64) -> String {
    let ids = || hotels_in(catalog, town_id).map(|hotel| hotel.id);
    format!("{}.{}", ids().count(), ids().max().unwrap_or_default())
}

pub async fn add(service: &Service, actor: Actor, draft: Draft) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    check_names_are_free(&work.catalog, None, &draft)?;
    let insert = sqlx::query_scalar!(
        "insert into towns (name, lead_minutes) values ($1, $2) returning id",
        draft.name,
        draft.lead_minutes
    );
    let id = insert.fetch_one(work.db()).await?;
    work.audit(
        "town-added",
        None,
        (),
        json!({"name": draft.name, "lead_minutes": draft.lead_minutes}),
    )
    .await?;
    replace_hotels(&mut work, id, &draft).await?;
    work.commit().await
}

/// `shown_version` is the `list_version` that the form was opened with.
pub async fn edit(
    service: &Service,
    actor: Actor,
    id: i64,
    draft: Draft,
    shown_version: &str,
) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let before = work.catalog.town(id).cloned().ok_or(Error::NotFound)?;
    if list_version(&work.catalog, id) != shown_version {
        return Err(refuse!("setup-refused-hotels-changed"));
    }
    check_names_are_free(&work.catalog, Some(id), &draft)?;
    if (&before.name, before.lead_minutes) != (&draft.name, draft.lead_minutes) {
        sqlx::query!(
            "update towns set name = $2, lead_minutes = $3 where id = $1",
            id,
            draft.name,
            draft.lead_minutes
        )
        .execute(work.db())
        .await?;
        let after = json!({"id": id, "town": draft.name, "name": draft.name, "lead_minutes": draft.lead_minutes});
        work.audit("town-edited", None, before, after).await?;
    }
    replace_hotels(&mut work, id, &draft).await?;
    work.commit().await
}

pub async fn delete(service: &Service, actor: Actor, id: i64) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let town = work.catalog.town(id).cloned().ok_or(Error::NotFound)?;
    if hotels_in(&work.catalog, id).next().is_some() {
        return Err(refuse!("setup-refused-town-has-hotels"));
    }
    let waiting = sqlx::query_scalar!(
        r#"select count(*) as "count!" from bookings where town_id = $1 and (state = 'confirmed' and date >= $2 or state = 'grounded')"#,
        id,
        work.today(),
    );
    if let count @ 1.. = waiting.fetch_one(work.db()).await? {
        return Err(refuse!("setup-refused-town-has-pickups", count = count));
    }
    sqlx::query!("delete from towns where id = $1", id).execute(work.db()).await?;
    work.audit("town-deleted", None, town, ()).await?;
    work.commit().await
}

fn check_names_are_free(catalog: &Catalog, id: Option<i64>, draft: &Draft) -> Result<()> {
    if let Some(twin) = catalog
        .towns
        .iter()
        .find(|town| Some(town.id) != id && fold(&town.name) == fold(&draft.name))
    {
        return Err(refuse!("setup-refused-town-exists", town = twin.name.as_str()));
    }
    let elsewhere = catalog.hotels.iter().filter(|hotel| Some(hotel.town_id) != id);
    let elsewhere: HashMap<String, &Hotel> =
        elsewhere.map(|hotel| (fold(&hotel.name), hotel)).collect();
    let Some(twin) = draft.hotels.iter().find_map(|name| elsewhere.get(&fold(name))) else {
        return Ok(());
    };
    let town = catalog.town(twin.town_id).map_or("", |town| &town.name);
    Err(refuse!("setup-refused-hotel-elsewhere", hotel = twin.name.as_str(), town = town))
}

async fn replace_hotels(work: &mut Work<'_>, town_id: i64, draft: &Draft) -> Result<()> {
    let mut seen = HashSet::new();
    let wanted: Vec<String> =
        draft.hotels.iter().filter(|name| seen.insert(fold(name))).cloned().collect();
    let removed = sqlx::query_scalar!(
        "delete from hotels where town_id = $1 and name <> all ($2) returning name",
        town_id,
        &wanted
    );
    let removed = removed.fetch_all(work.db()).await?;
    let added = sqlx::query_scalar!(
        "insert into hotels (name, town_id) select unnest($2::text[]), $1 on conflict do nothing returning name",
        town_id,
        &wanted
    );
    let added = added.fetch_all(work.db()).await?;
    if removed.is_empty() && added.is_empty() {
        return Ok(());
    }
    let (before, after) = (
        json!({"hotels": removed.join(", ")}),
        json!({"town": draft.name, "hotels": added.join(", ")}),
    );
    work.audit("hotels-changed", None, before, after).await
}
