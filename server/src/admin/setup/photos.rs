use admin::setup::photos::{self as pages, MOST_MEGABYTES, PATH};
use app::pages::parts::Posted;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use locale::message;
use service::setup::photos;
use service::staff::Role::Owner;

use crate::admin::{Routes, Signed, saved};
use crate::web::{BODY_LIMIT, Reply, Submitted, refusal};

pub fn routes(routes: Routes) -> Routes {
    routes
        .get(PATH, Owner, |signed: Signed| signed.show_form(Posted::default(), pages::page))
        .upload(PATH, Owner, (MOST_MEGABYTES << 20) + BODY_LIMIT, upload)
        .post("/admin/settings/photos/{key}", Owner, set_caption)
        .post("/admin/settings/photos/{key}/delete", Owner, delete)
}

async fn upload(signed: Signed, form: Multipart) -> Reply {
    let mut pairs = Vec::new();
    let file = receive(form, &mut pairs).await;
    let mut posted = Posted::from(pairs);
    match file {
        Ok(bytes) => {
            if let Some(upload) = pages::read(&mut posted, bytes) {
                refusal(photos::add(signed.service(), signed.actor(), upload).await, &mut posted)?;
            }
        }
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            posted
                .reject("file", message!("setup-problem-large-file", most = MOST_MEGABYTES as i64));
        }
        Err(error) => return Ok(error.status().into_response()),
    }
    conclude(signed, posted).await
}

/// The file's bytes. What was typed goes into `pairs`, and so survives a file that is too large.
async fn receive(
    mut form: Multipart,
    pairs: &mut Vec<(String, String)>,
) -> Result<Vec<u8>, MultipartError> {
    let mut file = Vec::new();
    while let Some(field) = form.next_field().await? {
        match field.name().unwrap_or_default() {
            "file" => file = field.bytes().await?.into(),
            name => pairs.push((name.to_owned(), field.text().await?)),
        }
    }
    Ok(file)
}

async fn set_caption(
    signed: Signed,
    Path(key): Path<String>,
    Submitted(mut posted): Submitted,
) -> Reply {
    if let Some(caption) = posted.required(&pages::caption_of(&key), pages::caption) {
        photos::set_caption(signed.service(), signed.actor(), &key, caption).await?;
    }
    conclude(signed, posted).await
}

async fn delete(signed: Signed, Path(key): Path<String>) -> Reply {
    photos::delete(signed.service(), signed.actor(), &key).await?;
    Ok(saved(PATH))
}

async fn conclude(signed: Signed, posted: Posted) -> Reply {
    if posted.is_clean() { Ok(saved(PATH)) } else { signed.show_form(posted, pages::page).await }
}
