use domain::catalog::Flight;
use serde_json::json;

use super::{FuturePrices, begin_edit, flattened, repricing};
use crate::{Actor, Error, Result, Service, Work, refuse};

/// It goes last, whatever its `id`, `position` and `retired` say.
pub async fn add(service: &Service, actor: Actor, flight: Flight) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    check_code_is_free(&work, &flight.code)?;
    let position = work.catalog.flights.last().map_or(1, |last| last.position + 1);
    let insert = sqlx::query_scalar!(
        "insert into flights (code, name, description, pricing, duration_minutes, wave, sector, min_party, max_party, position)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) returning id",
        flight.code,
        json!(flight.name),
        json!(flight.description),
        flight.pricing as _,
        flight.duration_minutes,
        flight.wave,
        flight.sector as _,
        flight.min_party,
        flight.max_party,
        position,
    );
    let added =
        Flight { id: insert.fetch_one(work.db()).await?, position, retired: false, ..flight };
    work.audit("flight-added", None, (), flattened(json!(added))).await?;
    work.commit().await
}

/// Its place in the order, and whether it is retired, stay as they are.
pub async fn edit(
    service: &Service,
    actor: Actor,
    flight: Flight,
    prices: FuturePrices,
) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let before = work.flight(flight.id)?;
    let after = Flight { position: before.position, retired: before.retired, ..flight };
    let (new_code, new_pricing) = (after.code != before.code, after.pricing != before.pricing);
    if (new_code || new_pricing) && has_been_sold(&mut work, before.id).await? {
        return Err(refuse!("setup-refused-flight-sold"));
    }
    if new_code {
        check_code_is_free(&work, &after.code)?;
    }
    if new_pricing {
        repricing::make_way(&mut work, Some(before.id), prices).await?;
    }
    save(&mut work, "flight-edited", &before, &after).await?;
    work.commit().await
}

/// Its tariffs and bookings stay.
pub async fn set_retired(service: &Service, actor: Actor, id: i64, retired: bool) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let before = work.flight(id)?;
    let action = if retired { "flight-retired" } else { "flight-restored" };
    save(&mut work, action, &before, &Flight { retired, ..before.clone() }).await?;
    work.commit().await
}

/// Swaps it with the flight that guests see before it.
pub async fn move_up(service: &Service, actor: Actor, id: i64) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let (catalog, mut flights) = (work.catalog.clone(), work.catalog.flights.clone());
    let place = flights.iter().position(|flight| flight.id == id).ok_or(Error::NotFound)?;
    let Some(above) = place.checked_sub(1) else { return Ok(()) };
    flights.swap(above, place);
    let ids: Vec<i64> = flights.iter().map(|flight| flight.id).collect();
    sqlx::query!("update flights set position = array_position($1, id) where id = any ($1)", &ids)
        .execute(work.db())
        .await?;
    let order = |flights: &[Flight]| json!({"order": flights.iter().map(|flight| &*flight.code).collect::<Vec<_>>().join(", ")});
    work.audit("flights-reordered", None, order(&catalog.flights), order(&flights)).await?;
    work.commit().await
}

fn check_code_is_free(work: &Work, code: &str) -> Result<()> {
    match work.catalog.flight_by_code(code) {
        Some(_) => Err(refuse!("setup-refused-code-taken", code = code)),
        None => Ok(()),
    }
}

async fn has_been_sold(work: &mut Work<'_>, id: i64) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"select exists (select from bookings where flight_id = $1 and state <> 'unpaid') as "sold!""#,
        id
    );
    Ok(query.fetch_one(work.db()).await?)
}

async fn save(work: &mut Work<'_>, action: &str, before: &Flight, after: &Flight) -> Result<()> {
    if before == after {
        return Ok(());
    }
    sqlx::query!(
        "update flights set code = $2, name = $3, description = $4, pricing = $5, duration_minutes = $6, wave = $7, sector = $8,
             min_party = $9, max_party = $10, retired = $11
         where id = $1",
        after.id,
        after.code,
        json!(after.name),
        json!(after.description),
        after.pricing as _,
        after.duration_minutes,
        after.wave,
        after.sector as _,
        after.min_party,
        after.max_party,
        after.retired,
    )
    .execute(work.db())
    .await?;
    // Only what differs is kept, so one side has a key of its own to say which flight it was.
    let mut changed = flattened(json!(after));
    changed["flight"] = json!(after.code);
    work.audit(action, None, flattened(json!(before)), changed).await
}
