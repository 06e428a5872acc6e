mod calendars;
mod changes;
mod files;

use service::staff::Role::Office;

use super::Routes;

pub fn routes(routes: Routes) -> Routes {
    routes
        .get("/admin/tariffs", Office, calendars::year)
        .get("/admin/tariffs/month", Office, calendars::month)
        .get("/admin/tariffs/day", Office, calendars::day)
        .post("/admin/tariffs/day", Office, calendars::save_day)
        .get("/admin/tariffs/range", Office, changes::range)
        .post("/admin/tariffs/range", Office, changes::preview_range)
        .get("/admin/tariffs/changes/{id}", Office, changes::change)
        .post("/admin/tariffs/changes/{id}", Office, changes::apply)
        .post("/admin/tariffs/changes/{id}/undo", Office, changes::preview_undo)
        .get("/admin/tariffs/history", Office, changes::history)
        .get("/admin/tariffs/files", Office, files::page)
        .upload("/admin/tariffs/files", Office, files::MAX_BODY_BYTES, files::preview)
        .get("/admin/tariffs/export", Office, files::export)
}
