//! Signing in, accounts and the audit log.

mod account;
mod audit;
mod entrance;
mod fields;
mod members;
mod sign_in;

use service::staff::Role::{Crew, Owner};

use super::Access::Anyone;
use super::Routes;

pub fn routes(routes: Routes) -> Routes {
    routes
        .get("/admin/sign-in", Anyone, sign_in::show)
        .post("/admin/sign-in", Anyone, sign_in::with_password)
        .get("/admin/forgot-password", Anyone, sign_in::show_forgot)
        .post("/admin/forgot-password", Anyone, sign_in::request_link)
        .get("/admin/password/{token}", Anyone, sign_in::show_link)
        .post("/admin/password/{token}", Anyone, sign_in::with_link)
        .post("/admin/sign-out", Crew, entrance::sign_out)
        .get("/admin/account", Crew, account::show)
        .post("/admin/account/language", Crew, account::choose_language)
        .post("/admin/account/password", Crew, account::change_password)
        .post("/admin/account/sessions/{id}/end", Crew, account::end_session)
        .get("/admin/account/two-step", Crew, account::show_two_step)
        .post("/admin/account/two-step/on", Crew, account::turn_two_step_on)
        .post("/admin/account/two-step/off", Crew, account::turn_two_step_off)
        .get("/admin/staff", Owner, members::list)
        .post("/admin/staff", Owner, members::invite)
        .get("/admin/staff/{id}", Owner, members::show)
        .post("/admin/staff/{id}", Owner, members::change)
        .get("/admin/audit", Owner, audit::show)
}
