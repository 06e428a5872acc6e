//! Reads the aviation authority's sector page. A wrong flag is worse than none, so anything
//! missing, doubled or contradictory makes the whole page unreadable.

mod document;
mod page;
#[cfg(feature = "sample-page")]
pub mod sample;
mod source;
mod times;
mod unreadable;
mod wording;

pub use page::{read_page, read_saved};
pub use source::{FetchError, Source};
pub use unreadable::{Fault, Part, Unreadable};

pub const MAX_PAGE_BYTES: usize = 2 << 20;
/// Elements within elements. Parsing a tag takes time in proportion to its depth.
pub const MAX_DEPTH: usize = 200;
/// Words in one tag or comment. The parser compares each attribute with all before it.
pub const MAX_TAG_WORDS: usize = 10_000;
/// Elements, texts and comments.
pub const MAX_NODES: usize = 100_000;
