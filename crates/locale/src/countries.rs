//! Country names, from CLDR.

use std::collections::HashMap;
use std::sync::LazyLock;

use deunicode::deunicode;
use domain::form::COUNTRY_CODES;
use icu_collator::Collator;
use icu_locale::Locale;
use icu_locale::names::RegionDisplayName;

use crate::Lang;

pub struct Country {
    pub code: &'static str,
    pub name: String,
}

pub(crate) fn named_in(language_tag: &str) -> Vec<Country> {
    let locale: Locale = language_tag.parse().unwrap_or(Locale::UNKNOWN);
    let named = |code: &'static str| {
        let name = RegionDisplayName::new_light_with_fallback((&locale).into(), code.parse().ok()?);
        Some(Country { code, name: name.to_string() })
    };
    let mut countries: Vec<Country> = COUNTRY_CODES.split(' ').filter_map(named).collect();
    if let Ok(collator) = Collator::try_new((&locale).into(), Default::default()) {
        countries.sort_by(|left, right| collator.compare(&left.name, &right.name));
    }
    countries
}

/// The ISO code for a code, or for a name in any of our languages.
pub fn find_country(text: &str) -> Option<String> {
    static BY_NAME: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        Lang::all()
            .flat_map(Lang::countries)
            .map(|country| (fold(&country.name), country.code))
            .collect()
    });
    domain::form::country_code(text).or_else(|| BY_NAME.get(&fold(text)).copied()).map(String::from)
}

/// Accents are dropped from Latin names only: two Chinese names can share a romanisation.
fn fold(name: &str) -> String {
    if name.chars().any(|letter| letter.is_ascii_alphabetic()) {
        deunicode(name).to_lowercase()
    } else {
        name.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_country_is_found_by_code_or_by_name_in_any_language() {
        for text in ["it", "Italy", "ITALIA", "İtalya", "italya"] {
            assert_eq!(find_country(text).as_deref(), Some("IT"), "{text}");
        }
        assert_eq!(find_country("Turkey").as_deref(), Some("TR"));
        assert_eq!(find_country("Atlantis"), None);
    }

    #[test]
    fn every_country_has_a_name_in_every_language() {
        for lang in Lang::all() {
            assert_eq!(lang.countries().len(), COUNTRY_CODES.split(' ').count());
            assert!(lang.countries().iter().all(|country| country.name != country.code), "{lang}");
        }
    }
}
