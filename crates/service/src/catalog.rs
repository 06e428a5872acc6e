//! Reads what staff have set up. `setup` changes it.

use domain::catalog::{Catalog, Flight, Hotel, Photo, Town};
use domain::settings::{Localized, Settings};
use sqlx::PgConnection;
use sqlx::types::Json;

use crate::{Result, Service};

pub(crate) async fn load(db: &mut PgConnection) -> Result<Catalog> {
    let Json(settings) =
        sqlx::query_scalar!(r#"select value as "value: Json<Settings>" from settings"#)
            .fetch_one(&mut *db)
            .await?;
    let flights = sqlx::query!(
        r#"select id, code, name as "name: Json<Localized>", description as "description: Json<Localized>",
                  pricing as "pricing: domain::season::Pricing", duration_minutes, wave,
                  sector as "sector: domain::status::Sector", min_party, max_party, position, retired
           from flights order by position, id"#
    )
    .map(|row| Flight {
        id: row.id,
        code: row.code,
        name: row.name.0,
        description: row.description.0,
        pricing: row.pricing,
        duration_minutes: row.duration_minutes,
        wave: row.wave,
        sector: row.sector,
        min_party: row.min_party,
        max_party: row.max_party,
        position: row.position,
        retired: row.retired,
    })
    .fetch_all(&mut *db)
    .await?;
    let towns = sqlx::query_as!(Town, "select id, name, lead_minutes from towns order by name")
        .fetch_all(&mut *db)
        .await?;
    let hotels = sqlx::query_as!(Hotel, "select id, name, town_id from hotels order by name")
        .fetch_all(&mut *db)
        .await?;
    let photos = sqlx::query_as!(
        Photo,
        r#"select key, place as "place: _", flight_id, caption, width, height,
                  array(select width from photo_files where photo_key = key order by width) as "widths!"
           from photos order by uploaded_at, key"#
    )
    .fetch_all(db)
    .await?;
    Ok(Catalog { settings, flights, towns, hotels, photos })
}

/// The content type and the bytes.
pub async fn photo_file(service: &Service, key: &str, width: i32) -> Result<(String, Vec<u8>)> {
    if !crate::token::is_well_formed(key) {
        return Err(crate::Error::NotFound);
    }
    let query = sqlx::query!(
        "select content_type, bytes from photo_files where photo_key = $1 and width = $2",
        key,
        width
    );
    Ok(query.map(|file| (file.content_type, file.bytes)).fetch_one(&service.db).await?)
}
