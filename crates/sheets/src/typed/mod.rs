//! Readers of one value as a person types it, in English, Italian or Turkish.

pub mod date;
pub(crate) mod number;
pub(crate) mod weekdays;

use domain::money::Amount;

use crate::Cause;

/// Reads `229,50`, `229.50`, `€ 1.450,00` or `0`. It refuses `1.450`, which has two meanings.
/// A currency sign is allowed and not checked.
pub fn amount(text: &str) -> Result<Amount, Cause> {
    number::Written::read(text)?.amount(None)
}

/// Lower-case ASCII for comparing: `İ`, `I`, `ı` and `í` all become `i`.
pub fn fold(text: &str) -> String {
    deunicode::deunicode(text).to_ascii_lowercase()
}

/// The folded words of a name with one space between them, and no punctuation.
pub(crate) fn words(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether `phrase` is one of the `|`-separated `spellings`.
pub(crate) fn among(spellings: &str, phrase: &str) -> bool {
    spellings.split('|').any(|spelling| spelling == phrase)
}
