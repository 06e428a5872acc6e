//! Phone numbers in the form that a call or WhatsApp link needs.

use phonenumber::{Mode, country};

/// E.164 when the number and the guest's country settle it. Otherwise as typed: a guess could
/// ring a stranger at four in the morning.
pub fn international(typed: &str, country_code: &str) -> String {
    let compact: String =
        typed.chars().filter(|mark| mark.is_ascii_digit() || *mark == '+').collect();
    let dialled =
        compact.strip_prefix("00").map_or_else(|| compact.clone(), |rest| format!("+{rest}"));
    let home = country_code.parse::<country::Id>().ok().filter(|_| !dialled.starts_with('+'));
    let valid = phonenumber::parse(home, &dialled).ok().filter(phonenumber::is_valid);
    valid.map_or_else(|| typed.into(), |number| number.format().mode(Mode::E164).to_string())
}

/// The ISO code of an international number's country.
pub fn country(phone: &str) -> Option<String> {
    Some(phonenumber::parse(None, phone).ok()?.country().id()?.as_ref().into())
}

/// None unless the number says which country it is in.
pub fn whatsapp_url(phone: &str) -> Option<String> {
    let digits: String = phone.strip_prefix('+')?.chars().filter(char::is_ascii_digit).collect();
    Some(format!("https://wa.me/{digits}"))
}

pub fn call_url(phone: &str) -> String {
    format!("tel:{}", phone.replace(|mark: char| !mark.is_ascii_digit() && mark != '+', ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_completed_only_when_its_country_is_clear() {
        for (typed, country, stored) in [
            ("0555 123 45 67", "TR", "+905551234567"),
            ("0039 333 123 4567", "US", "+393331234567"),
            ("+44 (0)20 7946 0000", "", "+442079460000"),
            ("333 123 4567", "", "333 123 4567"),
            ("123456", "DE", "123456"),
        ] {
            assert_eq!(international(typed, country), stored, "{typed}");
        }
    }
}
