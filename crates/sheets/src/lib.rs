//! Spreadsheets as staff save them: tariff files in, tables out. No I/O.

mod grid;
mod problem;
mod table;
pub mod tariffs;
pub mod typed;

pub use problem::{Cause, Problem};
pub use table::{Cell, ExportError, Table};

pub const MAX_FILE_BYTES: usize = 10 << 20;
/// The most that an XLSX may unpack to, and that any file's cells may take in memory.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
pub const MAX_SHEETS: usize = 50;
pub const MAX_SHEET_ROWS: usize = 250_000;
pub const MAX_SHEET_COLUMNS: usize = 256;
/// Flight dates in one file once its ranges are spelt out, repeats included.
pub const MAX_TARIFFS: usize = 200_000;
pub const MAX_SEATS: i32 = 10_000;
/// Reading stops at this many problems, and one more says so.
pub const MAX_PROBLEMS: usize = 50;
