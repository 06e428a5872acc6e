use anyhow::Context;
use domain::catalog::{Photo, PhotoPlace};
use image::ImageError;
use serde_json::json;
use tokio::sync::Semaphore;

use super::begin_edit;
use super::resizing::{self, File};
use crate::{Actor, Error, Result, Service, Work, refuse, token};

const MOST_HOME_PHOTOS: usize = 12;

/// A decoded photo can take hundreds of megabytes.
static ONE_AT_A_TIME: Semaphore = Semaphore::const_new(1);

pub struct Upload {
    pub place: PhotoPlace,
    pub flight_id: Option<i64>,
    pub caption: String,
    pub bytes: Vec<u8>,
}

/// A logo or a flight's photo replaces the one before it.
pub async fn add(
    service: &Service,
    actor: Actor,
    Upload { place, flight_id, caption, bytes }: Upload,
) -> Result<()> {
    let files = resize(place, bytes).await?;
    let largest = files.last().context("a photo has no sizes")?;
    let mut work = begin_edit(service, actor).await?;
    let flight = flight_id.map(|id| work.flight(id)).transpose()?.map(|flight| flight.code);
    let catalog = work.catalog.clone();
    let present: Vec<&Photo> =
        catalog.photos_of(place).filter(|photo| photo.flight_id == flight_id).collect();
    if place != PhotoPlace::Home {
        for replaced in present {
            remove(&mut work, replaced).await?;
        }
    } else if present.len() >= MOST_HOME_PHOTOS {
        return Err(refuse!("setup-refused-too-many-photos", most = MOST_HOME_PHOTOS as i64));
    }
    let key = token::unguessable();
    sqlx::query!(
        "insert into photos (key, place, flight_id, caption, width, height, uploaded_at) values ($1, $2, $3, $4, $5, $6, $7)",
        key,
        place as _,
        flight_id,
        caption,
        largest.width,
        largest.height,
        work.now,
    )
    .execute(work.db())
    .await?;
    for file in &files {
        sqlx::query!(
            "insert into photo_files (photo_key, width, content_type, bytes) values ($1, $2, $3, $4)",
            key,
            file.width,
            file.content_type,
            file.bytes,
        )
        .execute(work.db())
        .await?;
    }
    work.audit(
        "photo-added",
        None,
        (),
        json!({"place": place, "flight": flight, "caption": caption}),
    )
    .await?;
    work.commit().await
}

pub async fn set_caption(
    service: &Service,
    actor: Actor,
    key: &str,
    caption: String,
) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let before = find(&work, key)?.caption;
    sqlx::query!("update photos set caption = $2 where key = $1", key, caption)
        .execute(work.db())
        .await?;
    work.audit("photo-captioned", None, json!({"caption": before}), json!({"caption": caption}))
        .await?;
    work.commit().await
}

pub async fn delete(service: &Service, actor: Actor, key: &str) -> Result<()> {
    let mut work = begin_edit(service, actor).await?;
    let photo = find(&work, key)?;
    remove(&mut work, &photo).await?;
    work.commit().await
}

async fn resize(place: PhotoPlace, bytes: Vec<u8>) -> Result<Vec<File>> {
    let turn = ONE_AT_A_TIME.acquire().await.context("photos are no longer taken")?;
    let resizing = tokio::task::spawn_blocking(move || {
        // Held here, because this goes on after its request has timed out.
        let _turn = turn;
        if place == PhotoPlace::Logo { resizing::logo(&bytes) } else { resizing::photo(&bytes) }
    });
    resizing.await.context("resizing a photo")?.map_err(|error| match error {
        ImageError::Limits(_) => refuse!("setup-refused-photo-pixels"),
        ImageError::Unsupported(_) => refuse!("setup-refused-photo-format"),
        _ => refuse!("setup-refused-photo-damaged"),
    })
}

fn find(work: &Work, key: &str) -> Result<Photo> {
    work.catalog.photos.iter().find(|photo| photo.key == key).cloned().ok_or(Error::NotFound)
}

async fn remove(work: &mut Work<'_>, photo: &Photo) -> Result<()> {
    sqlx::query!("delete from photos where key = $1", photo.key).execute(work.db()).await?;
    work.audit("photo-deleted", None, json!({"place": photo.place, "caption": photo.caption}), ())
        .await
}
