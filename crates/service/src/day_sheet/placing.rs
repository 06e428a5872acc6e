//! Putting parties in balloons and vehicles.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde_json::json;

use super::fleet::{self, Craft, Kind};
use super::loading::{self, Load};
use super::sheet::{self, Party, Sheet};
use crate::{Actor, Error, Result, Service, Work};

/// None takes the party out. Refuses a place that would overload.
pub async fn place(
    service: &Service,
    actor: Actor,
    date: NaiveDate,
    booking_id: i64,
    kind: Kind,
    craft_id: Option<i64>,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let sheet = lock_sheet(&mut work, date).await?;
    let party = sheet.party(booking_id)?;
    if party.craft_id(kind) == craft_id {
        return Ok(());
    }
    if let Some(craft_id) = craft_id {
        let craft = find(&sheet, kind, Some(craft_id)).ok_or(Error::NotFound)?;
        let mut run = sheet.run(craft, party.load.wave);
        run.parties.push(party);
        if let Some(overload) = run.overload() {
            return Err(Error::Refused(overload.message(craft)));
        }
    }
    write(&mut work, &sheet, party, kind, craft_id).await?;
    work.commit().await
}

/// Places whoever has no place yet and fits somewhere.
pub async fn suggest(service: &Service, actor: Actor, date: NaiveDate, kind: Kind) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let sheet = lock_sheet(&mut work, date).await?;
    let (mut placed, mut waiting): (Vec<(Load, i64)>, Vec<Load>) = Default::default();
    for party in sheet.parties.iter().filter(|party| party.is_coming()) {
        match party.craft_id(kind) {
            Some(craft_id) => placed.push((party.load, craft_id)),
            None => waiting.push(party.load),
        }
    }
    // Vehicles fill in pickup order, which keeps a town together. Baskets take the awkward first.
    if kind == Kind::Balloon {
        waiting.sort_by_key(|load| Reverse((load.private, load.seats, load.kg)));
    }
    let crafts: Vec<&Craft> = sheet.crafts(kind).collect();
    for (booking_id, craft_id) in loading::suggest(&crafts, &placed, &waiting) {
        write(&mut work, &sheet, sheet.party(booking_id)?, kind, Some(craft_id)).await?;
    }
    work.commit().await
}

async fn lock_sheet(work: &mut Work<'_>, date: NaiveDate) -> Result<Sheet> {
    fleet::lock(work.db()).await?;
    let (locked, catalog) = (sheet::lock_bookings(work.db(), date).await?, work.catalog.clone());
    let mut sheet = sheet::load(work.db(), &catalog, date).await?;
    // One confirmed since then has no place yet, and could move away while we gave it one.
    sheet.parties.retain(|party| locked.binary_search(&party.booking.id).is_ok());
    Ok(sheet)
}

fn find(sheet: &Sheet, kind: Kind, id: Option<i64>) -> Option<&Craft> {
    sheet.crafts(kind).find(|craft| Some(craft.id) == id)
}

async fn write(
    work: &mut Work<'_>,
    sheet: &Sheet,
    party: &Party,
    kind: Kind,
    craft_id: Option<i64>,
) -> Result<()> {
    let booking_id = party.booking.id;
    let change = match craft_id {
        Some(craft_id) => sqlx::query!(
            "insert into placements (booking_id, kind, craft_id) values ($1, $2, $3)
             on conflict (booking_id, kind) do update set craft_id = $3",
            booking_id,
            kind as _,
            craft_id,
        ),
        None => sqlx::query!(
            "delete from placements where booking_id = $1 and kind = $2",
            booking_id,
            kind as _
        ),
    };
    change.execute(work.db()).await?;
    let named = |id| json!({ kind.word(): find(sheet, kind, id).map(|craft| &craft.name) });
    work.audit("party-placed", Some(booking_id), named(party.craft_id(kind)), named(craft_id)).await
}
