//! Seats and money under `serve`, against a simulator of each payment provider.

mod blockade;
mod cancelling;
mod hoarding;
mod late_payments;
mod mail;
mod mail_outages;
mod mailpit;
mod moving;
mod own_page;
mod paying;
mod queue;
mod races;
mod random;
mod refunds;
mod shop;
mod webhooks;
