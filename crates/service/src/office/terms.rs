//! Telling dates and phone numbers from words in the search box. The database folds the words.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use sheets::typed::{date, fold};

/// As in `Friday 10 September 2027`.
const LONGEST_DATE: usize = 4;
/// The end of a number is the same with or without a country code or a leading zero.
const PHONE_DIGITS: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub struct Terms {
    pub words: String,
    /// Every morning that the typed date could mean. Empty if none was typed.
    pub dates: Vec<NaiveDate>,
}

impl Terms {
    pub fn read(typed: &str, today: NaiveDate) -> Self {
        let mut tokens: Vec<&str> = typed.split_whitespace().collect();
        let (place, dates) = find_date(&tokens, today).unwrap_or_default();
        tokens.drain(place);
        let runs = tokens.chunk_by(|left, right| is_dialled(left) && is_dialled(right));
        let words: Vec<String> = runs.map(|run| word(&run.concat())).collect();
        Self { words: words.join(" "), dates }
    }
}

/// The longest run of tokens that is a date.
fn find_date(tokens: &[&str], today: NaiveDate) -> Option<(Range<usize>, Vec<NaiveDate>)> {
    let runs = (1..=LONGEST_DATE.min(tokens.len()))
        .rev()
        .flat_map(|length| (0..=tokens.len() - length).map(move |start| start..start + length));
    runs.filter(|run| !is_part_of_phone(tokens, run)).find_map(|run| {
        let dates = meanings(&tokens[run.clone()].join(" "), today);
        (!dates.is_empty()).then_some((run, dates))
    })
}

/// Bare digits are a date only as three groups, and no date has further digits beside it.
fn is_part_of_phone(tokens: &[&str], run: &Range<usize>) -> bool {
    let inside = &tokens[run.clone()];
    let bare = inside.iter().all(|token| token.bytes().all(|byte| byte.is_ascii_digit()));
    let mut beside = tokens[..run.start].last().into_iter().chain(tokens.get(run.end));
    inside.iter().all(|token| is_dialled(token))
        && (bare && inside.len() != 3
            || inside[0].starts_with(['+', '('])
            || beside.any(|token| is_dialled(token)))
}

/// Day or month first. Without a year: last year, this year or next.
fn meanings(text: &str, today: NaiveDate) -> Vec<NaiveDate> {
    let in_year = |year: i32| date::read(&format!("{text} {year}")).ok();
    let readings = match date::read(text) {
        Ok(written) => vec![written],
        Err(_) => (today.year() - 1..=today.year() + 1).filter_map(in_year).collect(),
    };
    let mut dates: Vec<NaiveDate> =
        readings.iter().flat_map(|written| [written.day_first(), written.month_first()]).collect();
    dates.dedup();
    dates
}

fn is_dialled(token: &str) -> bool {
    fold(token).chars().all(|mark| mark.is_ascii_digit() || "+-()./".contains(mark))
}

/// As the `words` column keeps phone numbers and whole addresses.
fn word(token: &str) -> String {
    let digits: String = fold(token).chars().filter(char::is_ascii_digit).collect();
    let number = digits.trim_start_matches('0');
    if is_dialled(token) && !number.is_empty() {
        number[number.len().saturating_sub(PHONE_DIGITS)..].into()
    } else if token.find('@').is_some_and(|position| position > 0) {
        token.replace(['@', '.', '-', '_', '+'], "")
    } else {
        token.into()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn read(typed: &str) -> (String, String) {
        let terms = Terms::read(typed, NaiveDate::from_ymd_opt(2027, 6, 1).unwrap());
        let dates: Vec<String> = terms.dates.iter().map(NaiveDate::to_string).collect();
        (terms.words, dates.join(" "))
    }

    #[test]
    fn a_date_is_found_among_words() {
        for (typed, words, dates) in [
            ("2027-09-10", "", "2027-09-10"),
            ("rossi 10.9.27", "rossi", "2027-09-10"),
            ("10 Eylül 2027 Kaya", "Kaya", "2027-09-10"),
            ("10/09/2027", "", "2027-09-10 2027-10-09"),
            ("30 9 2027", "", "2027-09-30"),
            ("Sep 10th", "", "2026-09-10 2027-09-10 2028-09-10"),
            ("30/9", "", "2026-09-30 2027-09-30 2028-09-30"),
            ("May Chen", "May Chen", ""),
        ] {
            assert_eq!(read(typed), (words.into(), dates.into()), "{typed}");
        }
    }

    #[test]
    fn a_phone_number_is_never_a_date() {
        for typed in ["+33 6 12 10 11 27", "06 12 10 11 27", "06.12.10.11.27", "12101127"] {
            assert_eq!(read(typed), ("12101127".into(), String::new()), "{typed}");
        }
        assert_eq!(read("45678"), ("45678".into(), String::new()));
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn prefixes_and_spacing_do_not_change_a_number(
            prefix in r"(\+90 |0090|0|\+90 \(0\)|)",
            groups in ("5[0-9]{2}", "[0-9]{3}", "[0-9]{2}", "[0-9]{2}"),
            gap in "[ .-]?",
        ) {
            let groups = [groups.0, groups.1, groups.2, groups.3];
            let typed = format!("{prefix}{}", groups.join(&gap));
            prop_assert_eq!(read(&typed), (groups.concat()[2..].to_owned(), String::new()));
        }
    }
}
