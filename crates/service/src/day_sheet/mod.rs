//! One morning as staff run it: who flies in what, who fetches them, and what became of them.

pub mod attendance;
pub mod board;
pub mod fleet;
pub mod impact;
pub mod loading;
pub mod placing;
mod sheet;

pub use fleet::seed_sample_fleet;
pub use sheet::{
    Departure, Outcome, Party, Run, Sheet, departures, morning_ahead, next_morning, sheet,
};
