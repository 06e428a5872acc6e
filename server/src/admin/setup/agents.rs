use admin::setup::agents::{self, PATH, PERIODS};
use chrono::TimeDelta;
use service::staff::Role;
use service::tool_calls::usage;

use crate::admin::{Routes, Signed};
use crate::web::{Params, Reply};

pub fn routes(routes: Routes) -> Routes {
    routes.get(PATH, Role::Office, show)
}

async fn show(signed: Signed, Params(query): Params) -> Reply {
    let days =
        query.get("days").parse().ok().filter(|days| PERIODS.contains(days)).unwrap_or(PERIODS[0]);
    let usage = usage::over_last(signed.service(), TimeDelta::days(days)).await?;
    signed.show(move |screen| agents::page(screen, days, usage)).await
}
