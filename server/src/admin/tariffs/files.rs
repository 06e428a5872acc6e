//! Tariff files in and out.

use admin::tariffs::files as pages;
use app::pages::parts::Posted;
use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use axum::response::IntoResponse;
use locale::message;
use service::tariffs::{self, Origin};

use super::changes::to_change;
use crate::admin::{Signed, spreadsheet};
use crate::web::{BODY_LIMIT, Params, Reply, refusal};

/// The largest file, and the form around it.
pub const MAX_BODY_BYTES: usize = sheets::MAX_FILE_BYTES + BODY_LIMIT;

pub async fn page(signed: Signed) -> Reply {
    signed.show(|screen| pages::page(screen, Posted::default(), Vec::new())).await
}

pub async fn preview(signed: Signed, form: Multipart) -> Reply {
    let (origin, bytes) = match receive(form).await {
        Ok(file) => file,
        Err(error) => return Ok(error.status().into_response()),
    };
    let mut posted = Posted::default();
    let problems = match refusal(tariffs::plan_file(signed.service(), bytes).await, &mut posted)? {
        Some(Ok(plan)) => {
            return Ok(to_change(
                tariffs::preview(signed.service(), signed.actor(), &origin, &plan).await?,
            ));
        }
        Some(Err(problems)) => {
            posted.refuse(message!("tariffs-refused-file"));
            problems
        }
        None => Vec::new(),
    };
    signed.show_form(posted, |screen, posted| pages::page(screen, posted, problems)).await
}

/// The form has one field. Without it, the file reads as empty.
async fn receive(mut form: Multipart) -> Result<(Origin, Vec<u8>), MultipartError> {
    let Some(field) = form.next_field().await? else { return Ok((Origin::file(""), Vec::new())) };
    let origin = Origin::file(field.file_name().unwrap_or_default());
    Ok((origin, field.bytes().await?.into()))
}

pub async fn export(signed: Signed, Params(query): Params) -> Reply {
    let name = format!("tariffs-{}", signed.screen.today());
    spreadsheet(&name, query.get("format"), tariffs::export(signed.service()).await?).await
}
