//! What each field accepts, from a person or an agent.

use serde::{Deserialize, Serialize};

use super::Field;
use super::card::{self, digit_value};
use crate::calendar::parse_date;
use crate::season::{Offer, find_flight};

/// Turns a country's code or name into its ISO code. The names come from CLDR: the server's copy
/// or the browser's.
pub type CountryFinder<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    Missing,
    Invalid,
    TooLong,
    CardData,
}

impl Problem {
    /// The translation key that tells a person what to do. None is any text outside the booking form.
    pub fn key(self, field: Option<Field>) -> &'static str {
        match (self, field) {
            (Self::CardData, _) => "problem-card",
            (Self::TooLong, _) => "problem-too-long",
            (_, Some(Field::Date)) => "problem-date",
            (Self::Missing, _) => "problem-missing",
            (Self::Invalid, Some(Field::Email)) => "problem-email",
            (Self::Invalid, Some(Field::Phone)) => "problem-phone",
            (Self::Invalid, _) => "problem-invalid",
        }
    }
}

/// The value as it is stored. An empty one is let through: the caller knows whether it is needed.
pub fn clean(
    field: Field,
    typed: &str,
    flights: &[Offer],
    find_country: CountryFinder,
) -> Result<String, Problem> {
    let text = check_text(typed, field.max_chars(), field == Field::SpecialRequests)?;
    if text.is_empty() {
        return Ok(text);
    }
    match field {
        Field::Date => parse_date(&text).map(|date| date.to_string()),
        Field::Passengers => parse_passengers(&text).map(|count| count.to_string()),
        Field::Flight => find_flight(flights, &text).map(|index| flights[index].code.clone()),
        Field::FullName => is_name(&text).then_some(text),
        Field::Email => is_email(&text).then_some(text),
        Field::Phone => phone(&text),
        Field::Country => find_country(&text),
        Field::PickupHotel | Field::SpecialRequests => Some(text),
    }
    .ok_or(Problem::Invalid)
}

/// The rules for any text that a person types: tidy spacing, a length, and no card number.
pub fn check_text(typed: &str, max_chars: usize, multiline: bool) -> Result<String, Problem> {
    // Before any scan, so that a huge value costs nothing.
    if typed.len() > max_chars * 8 {
        return Err(Problem::TooLong);
    }
    let mut text = String::new();
    // Phones copied from a contacts app come wrapped in invisible direction marks.
    let invisible = |letter: &char| matches!(letter, '\r' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    for letter in typed.chars().filter(|letter| !invisible(letter)) {
        match letter {
            '\n' if multiline => text.push('\n'),
            _ if !letter.is_whitespace() && !letter.is_control() => text.push(letter),
            _ if text.ends_with(' ') => {}
            _ => text.push(' '),
        }
    }
    match text.trim() {
        text if card::appears_in(text) => Err(Problem::CardData),
        text if text.chars().count() > max_chars => Err(Problem::TooLong),
        text => Ok(text.into()),
    }
}

pub(super) fn parse_passengers(text: &str) -> Option<i32> {
    text.trim().parse().ok().filter(|count| (1..=999).contains(count))
}

/// One word in any script will do.
fn is_name(text: &str) -> bool {
    text.chars().any(|letter| !letter.is_ascii() || letter.is_ascii_alphabetic())
}

fn is_email(text: &str) -> bool {
    let Some((mailbox, host)) = text.split_once('@') else { return false };
    let dotted = |part: &str, symbols: &str| {
        let allowed = |letter: char| {
            !letter.is_ascii() || letter.is_ascii_alphanumeric() || symbols.contains(letter)
        };
        part.split('.').all(|word| !word.is_empty() && word.chars().all(allowed))
    };
    mailbox.len() <= 64
        && dotted(mailbox, "!#$%&'*+-/=?^_`{|}~")
        && dotted(host, "-")
        && host.contains('.')
}

/// Keeps the guest's own spacing, with digits in any script turned into ASCII.
fn phone(text: &str) -> Option<String> {
    let to_ascii = |letter: char| match (digit_value(letter), letter) {
        (Some(digit), _) => char::from_digit(digit, 10),
        (_, '+' | '＋') => Some('+'),
        (_, '-' | '‐'..='―' | '－' | '−') => Some('-'),
        (_, '(' | '（') => Some('('),
        (_, ')' | '）') => Some(')'),
        (_, ' ' | '.' | '/') => Some(letter),
        _ => None,
    };
    let number: String = text.chars().map(to_ascii).collect::<Option<_>>()?;
    let digits = number.bytes().filter(u8::is_ascii_digit).count();
    let plus_leads = !number.trim_start_matches('(').bytes().skip(1).any(|byte| byte == b'+');
    ((6..=17).contains(&digits) && plus_leads).then_some(number)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::fixtures::{season, seeded};

    fn cleaned(field: Field, typed: &str) -> Result<String, Problem> {
        clean(field, typed, &season().flights, &|_| None)
    }

    #[test]
    fn names_in_any_script_are_accepted() {
        for name in ["İpek Işık", "李", "김민준", "محمد علي", "O'Brien-Smith Jr.", "Sukarno"]
        {
            assert_eq!(cleaned(Field::FullName, name).as_deref(), Ok(name));
        }
        assert_eq!(cleaned(Field::FullName, " Ada\t\r\n Test\0").as_deref(), Ok("Ada Test"));
        assert_eq!(cleaned(Field::FullName, "12 -"), Err(Problem::Invalid));
    }

    #[test]
    fn phones_are_accepted_as_people_type_them() {
        for phone in [
            "+90 555 000 00 00",
            "0039 333.123.4567",
            "(415) 555-0100",
            "+44 (0)20 7946 0000",
            "(+49) 151/12345678",
        ] {
            assert_eq!(cleaned(Field::Phone, phone).as_deref(), Ok(phone));
        }
        assert_eq!(
            cleaned(Field::Phone, "\u{202a}＋８１ ９０‑１２３４‑５６７８\u{202c}").as_deref(),
            Ok("+81 90-1234-5678")
        );
        for phone in ["12345", "call me", "555+1234567"] {
            assert_eq!(cleaned(Field::Phone, phone), Err(Problem::Invalid), "{phone}");
        }
    }

    #[test]
    fn an_email_is_one_address() {
        assert!(cleaned(Field::Email, " o'neil+trip@mail.example.com ").is_ok());
        for email in [
            "a@b",
            "a b@example.com",
            "a@example.com, b@example.com",
            "a@example..com",
            "a@example.com\nBcc: x",
        ] {
            assert_eq!(cleaned(Field::Email, email), Err(Problem::Invalid), "{email}");
        }
    }

    #[test]
    fn requests_keep_their_lines_up_to_the_limit() {
        assert_eq!(cleaned(Field::SpecialRequests, "one\r\ntwo").as_deref(), Ok("one\ntwo"));
        assert!(cleaned(Field::SpecialRequests, &"語".repeat(1000)).is_ok());
        assert_eq!(cleaned(Field::SpecialRequests, &"a".repeat(1001)), Err(Problem::TooLong));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn cleaning_twice_changes_nothing(typed in "[ -~\t\n０-９İ語]{0,40}", field in 0..9usize) {
            let field = Field::ALL[field];
            if let Ok(once) = cleaned(field, &typed) {
                prop_assert_eq!(cleaned(field, &once), Ok(once));
            }
        }
    }
}
