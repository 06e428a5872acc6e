//! What the operator offers and how the site is set up.

mod agents;
mod flights;
mod guests;
mod photos;
mod settings;
mod towns;

use super::Routes;

pub fn routes(routes: Routes) -> Routes {
    [
        flights::routes,
        towns::routes,
        settings::routes,
        photos::routes,
        guests::routes,
        agents::routes,
    ]
    .into_iter()
    .fold(routes, |routes, add| add(routes))
}
