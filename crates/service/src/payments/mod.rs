//! Money in and out. Only the provider's own answer marks a payment as paid.

mod opening;
pub mod practice;
mod reconciling;
pub mod refunds;
mod store;

pub use opening::{Payer, pay_balance};
pub(crate) use opening::{abandon_pending, open, resume, start};
pub(crate) use reconciling::follow_up;
pub use reconciling::{dismiss_mismatch, guest_returned, webhook};
pub use store::{ledger, ledgers};
pub(crate) use store::{ledger_as_shown, pending};
