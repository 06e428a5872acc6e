//! One's own account.

use admin::staff::{account, two_step as two_step_pages};
use app::pages::parts::Posted;
use axum::extract::Path;
use locale::message;
use service::Error;
use service::staff::{self, members, passwords, sessions, two_step};

use super::fields;
use crate::admin::{Signed, saved};
use crate::web::{Reply, Submitted, refusal};

const ACCOUNT: &str = "/admin/account";

pub async fn show(signed: Signed) -> Reply {
    page(signed, Posted::default()).await
}

async fn page(signed: Signed, posted: Posted) -> Reply {
    let member = members::get(signed.service(), signed.screen.staff.id).await?;
    let sessions = sessions::of(signed.service(), &signed.screen.staff).await?;
    signed
        .show_form(posted, move |screen, posted| account::page(&screen, &member, &sessions, posted))
        .await
}

pub async fn choose_language(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let Some(lang) = posted.required("language", fields::language) else {
        return page(signed, posted).await;
    };
    members::choose_language(signed.service(), &signed.screen.staff, lang).await?;
    Ok(saved(ACCOUNT))
}

pub async fn change_password(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let confirmed = gave_password(&signed, &mut posted).await?;
    let Some(password) = fields::new_password(&mut posted).filter(|_| confirmed) else {
        return page(signed, posted).await;
    };
    passwords::change(signed.service(), &signed.screen.staff, &password).await?;
    Ok(saved(ACCOUNT))
}

pub async fn end_session(signed: Signed, Path(id): Path<i64>) -> Reply {
    sessions::end(signed.service(), &signed.screen.staff, id).await?;
    Ok(saved(ACCOUNT))
}

pub async fn show_two_step(signed: Signed) -> Reply {
    two_step_page(signed, Posted::default()).await
}

async fn two_step_page(signed: Signed, posted: Posted) -> Reply {
    if members::get(signed.service(), signed.screen.staff.id).await?.has_two_step {
        return signed.show_form(posted, two_step_pages::turn_off).await;
    }
    let offer = two_step::offer(signed.service(), &signed.screen.staff).await?;
    signed
        .show_form(posted, move |screen, posted| two_step_pages::turn_on(&screen, &offer, &posted))
        .await
}

pub async fn turn_two_step_on(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    if gave_password(&signed, &mut posted).await? {
        let outcome =
            two_step::turn_on(signed.service(), &signed.screen.staff, posted.get("code")).await;
        if refusal(outcome, &mut posted)?.is_some() {
            return Ok(saved(ACCOUNT));
        }
    }
    two_step_page(signed, posted).await
}

pub async fn turn_two_step_off(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    if !gave_password(&signed, &mut posted).await? {
        return two_step_page(signed, posted).await;
    }
    two_step::turn_off(signed.service(), &signed.screen.staff).await?;
    Ok(saved(ACCOUNT))
}

/// Unlike `Signed::check_password`, it asks however lately the password was given.
async fn gave_password(signed: &Signed, posted: &mut Posted) -> Reply<bool> {
    let problem = match posted.get("present") {
        "" => message!("password-needed"),
        password => {
            match staff::confirm_password(signed.service(), &signed.screen.staff, password).await {
                Err(Error::Refused(why)) => why,
                checked => return Ok(checked.map(|()| true)?),
            }
        }
    };
    posted.reject("present", problem);
    Ok(false)
}
