//! The site as a whole, over HTTP and on real Postgres. Run them under `bin/with-services`.

mod admin_day;
mod admin_office;
mod admin_setup;
mod admin_staff;
mod admin_tariffs;
mod booking;
mod money;
mod operations;
mod site;
mod status;
mod support;
