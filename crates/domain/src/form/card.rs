//! Spots a payment card's number inside text, without mistaking a long phone number for one.

use std::ops::Range;

const LONGEST_CARD: usize = 19;
const LONGEST_PHONE: usize = 15;

pub fn appears_in(text: &str) -> bool {
    !find(text).is_empty()
}

pub fn remove_from(text: &str) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for card in find(text) {
        kept.push_str(&text[from..card.start.max(from)]);
        from = card.end.max(from);
    }
    kept + &text[from..]
}

/// ASCII, full-width, Arabic, Persian and Devanagari digits.
pub(super) fn digit_value(letter: char) -> Option<u32> {
    ['0', '０', '٠', '۰', '०']
        .into_iter()
        .find_map(|zero| (letter as u32).checked_sub(zero as u32).filter(|value| *value < 10))
}

/// Digits written without a break.
struct Group {
    span: Range<usize>,
    digits: Vec<u32>,
}

/// A card may sit among other numbers, such as its expiry date, so each group can start one.
fn find(text: &str) -> Vec<Range<usize>> {
    let groups = groups(text);
    let joined = |left: &Group, right: &Group| {
        let gap = &text[left.span.end..right.span.start];
        // Two phone numbers are often listed as `a / b` or `a, b`.
        let lists = gap.len() > 1
            && gap.contains(['/', ','])
            && left.digits.len() + right.digits.len() != 8;
        !lists
            && gap.chars().count() <= 3
            && gap.chars().all(|mark| mark.is_whitespace() || "-./_,‐‑‒–—－".contains(mark))
    };
    let mut cards = Vec::new();
    for run in groups.chunk_by(joined) {
        for (start, first) in
            run.iter().enumerate().filter(|(start, first)| *start == 0 || first.digits.len() >= 4)
        {
            let dialled = start == 0 && text[..first.span.start].ends_with(['+', '＋']);
            let mut digits = Vec::new();
            for group in run[start..].iter().take(LONGEST_CARD) {
                digits.extend(&group.digits);
                if is_card(&digits) && !(dialled && digits.len() <= LONGEST_PHONE) {
                    cards.push(first.span.start..group.span.end);
                }
            }
        }
    }
    cards
}

fn groups(text: &str) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (at, letter) in text.char_indices() {
        let Some(digit) = digit_value(letter) else { continue };
        let end = at + letter.len_utf8();
        match groups.last_mut() {
            Some(group) if group.span.end == at => {
                group.span.end = end;
                group.digits.push(digit);
            }
            _ => groups.push(Group { span: at..end, digits: vec![digit] }),
        }
    }
    groups
}

fn is_card(digits: &[u32]) -> bool {
    let issued = match (digits, digits.len()) {
        // Thirteen digits after 43 or 49 are an Austrian or German phone without its plus.
        ([4, second, ..], 13) => !matches!(second, 3 | 9),
        ([3, 0 | 6 | 8 | 9, ..], 14) | ([3, 4 | 7, ..], 15) => true,
        ([2, 2..=7, ..] | [3..=6, ..] | [9, 7, 9, 2, ..], 16..=LONGEST_CARD) => true,
        _ => false,
    };
    issued && passes_luhn(digits)
}

fn passes_luhn(digits: &[u32]) -> bool {
    let weighted =
        digits.iter().rev().enumerate().map(|(place, digit)| digit * (1 + place as u32 % 2));
    weighted.map(|value| value / 10 + value % 10).sum::<u32>() % 10 == 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn cards_are_found_however_they_are_spaced() {
        for text in [
            "4111111111111111",
            "pay with 4111 1111 1111 1111 12/29 123",
            "room 12 5555-5555-5555-4444",
            "amex:3782 822463 10005.",
            "４１１１　１１１１　１１１１　１１１１",
            "+4242424242424242",
            "4222222222222",
            "4111.1111.1111.1111@example.com",
        ] {
            assert!(appears_in(text), "{text}");
        }
    }

    #[test]
    fn other_numbers_are_left_alone() {
        for text in [
            "4111 1111 1111 1112",
            "2027-09-10 2027-09-11",
            "0555 000 00 00, 0555 000 00 01",
            "532 123 45 67 / 533 123 45 67",
            "passport U12345678",
        ] {
            assert!(!appears_in(text), "{text}");
        }
    }

    #[test]
    fn only_the_card_is_removed() {
        assert_eq!(remove_from("vegan; 4111 1111 1111 1111; cake"), "vegan; ; cake");
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded())]

        #[test]
        fn no_international_phone_is_a_card(phone in "\\+[1-9][0-9]{1,2} ?[0-9]{3} ?[0-9]{4,9}") {
            prop_assert!(!appears_in(&phone));
        }

        #[test]
        fn text_without_a_card_is_kept_whole(text in "[0-9 é-]{0,60}") {
            prop_assert_eq!(remove_from(&text) == text, !appears_in(&text));
        }
    }
}
