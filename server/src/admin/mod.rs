//! The staff's routes. Each is declared with who may use it, and one that is not declared is denied.

mod access;
mod day;
mod office;
mod setup;
mod staff;
mod tariffs;

pub use access::{Access, Route, SESSION_COOKIE};
use access::{Routes, Signed};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Router, middleware};

use crate::web::{App, Reply, download};

fn declared() -> Routes {
    [staff::routes, tariffs::routes, setup::routes, office::routes, day::routes]
        .into_iter()
        .fold(Routes::default(), |routes, add| add(routes))
}

/// Every admin route, for the test that walks them.
pub fn table() -> Vec<Route> {
    declared().table
}

pub(crate) fn routes(app: &App) -> Router<App> {
    let Routes { router, table } = declared();
    router.layer(middleware::from_fn_with_state((app.clone(), table.into()), access::guard))
}

/// After a form that worked. The next page says that it was saved.
fn saved(path: &str) -> Response {
    Redirect::to(&format!("{path}{}saved=1", if path.contains('?') { '&' } else { '?' }))
        .into_response()
}

/// As XLSX if `format` says so, else as CSV. `name` has no extension.
async fn spreadsheet(name: &str, format: &str, table: sheets::Table) -> Reply {
    const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    let (name, as_xlsx) = (name.to_owned(), format == "xlsx");
    let writing = tokio::task::spawn_blocking(move || match as_xlsx {
        true => anyhow::Ok(download(&format!("{name}.xlsx"), XLSX, table.to_xlsx()?)),
        false => Ok(download(&format!("{name}.csv"), "text/csv; charset=utf-8", table.to_csv())),
    });
    Ok(writing.await.map_err(anyhow::Error::from)??)
}
