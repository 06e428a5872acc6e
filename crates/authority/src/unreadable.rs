//! Why a page gave no bulletins.

use std::fmt;

use domain::status::{Flag, Sector, flag_word};

use crate::MAX_PAGE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the page is larger than {} MB", MAX_PAGE_BYTES >> 20)]
    TooLarge,
    #[error("the page is nested too deeply, has too many parts or has an overlong tag")]
    TooComplex,
    #[error("the page has no sectors: it is another page, or its markup has changed")]
    NoSectors,
    /// A block whose heading does not say which sector it is, counted from one.
    #[error("sector block {position}: {fault}")]
    Block { position: usize, fault: Fault },
    #[error("sector {}: {fault}", .sector.letter())]
    Sector { sector: Sector, fault: Fault },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("its {0} is missing")]
    Missing(Part),
    #[error("its {0} appears more than once")]
    Doubled(Part),
    #[error("its {0} reads {1:?}, which is not a known form")]
    Unknown(Part, String),
    #[error("its {0} contradicts its {flag} flag", flag = flag_word(Some(*.1)))]
    Contradicts(Part, Flag),
}

impl Fault {
    pub(crate) fn unknown(part: Part, text: &str) -> Self {
        Self::Unknown(part, text.chars().take(80).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Block,
    Heading,
    Image,
    Script,
    Note,
    Times,
    IssueTime,
    Window,
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Block => "block",
            Self::Heading => "heading",
            Self::Image => "flag image",
            Self::Script => "value in the page's script",
            Self::Note => "note",
            Self::Times => "list of times",
            Self::IssueTime => "time of update",
            Self::Window => "validity window",
        })
    }
}
