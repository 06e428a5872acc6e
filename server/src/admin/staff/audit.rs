use service::staff::{audit_log, members};

use crate::admin::Signed;
use crate::web::{Params, Reply};

pub async fn show(signed: Signed, Params(params): Params) -> Reply {
    let [staff_id, before] = ["staff", "before"].map(|name| params.get(name).parse().ok());
    let page = audit_log::page(signed.service(), staff_id, before).await?;
    let members = members::all(signed.service()).await?;
    signed
        .show(move |screen| admin::staff::audit_page::page(&screen, &page, &members, &params))
        .await
}
