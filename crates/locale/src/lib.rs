//! Translations, and each language's dates, amounts and country names.
//!
//! `locales/xx.ftl` is a guest language. Files named `xx.ftl` under `locales/staff` add the staff
//! pages to it.

mod countries;
mod language;
mod message;

use std::fmt;

use chrono::{DateTime, NaiveDate, Utc};
pub use countries::{Country, find_country};
use domain::formats::Formats;
use domain::money::Money;
use domain::settings::Settings;
pub use fluent_bundle::FluentArgs as Arguments;
use language::{LANGUAGES, Language};
pub use message::Message;

/// `t!(lang, "key")` is a `&'static str`, and `t!(lang, "key", count = 3)` a `String`.
#[macro_export]
macro_rules! t {
    ($lang:expr, $key:expr) => {
        $lang.text($key)
    };
    ($lang:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::Arguments::new();
        $(arguments.set(stringify!($name), $value);)+
        $lang.fill($key, &arguments)
    }};
}

#[derive(Clone, Copy)]
pub struct Lang(&'static Language);

impl Lang {
    /// English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LANGUAGES.iter().map(Self)
    }

    pub fn for_staff() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|lang| lang.0.has_staff_pages)
    }

    pub fn english() -> Self {
        Self(&LANGUAGES[0])
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|lang| lang.code() == code)
    }

    pub fn or_english(code: &str) -> Self {
        Self::from_code(code).unwrap_or_else(Self::english)
    }

    /// The best of `offered` for an `Accept-Language` header.
    pub fn negotiate(header: &str, offered: impl Iterator<Item = Self> + Clone) -> Self {
        let wishes = header.split(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(";q=").unwrap_or((wish, "1"));
            let primary = tag.trim().split('-').next()?;
            let lang = offered.clone().find(|lang| lang.code().eq_ignore_ascii_case(primary))?;
            Some((lang, weight.trim().parse::<f32>().ok().filter(|weight| *weight > 0.0)?))
        });
        wishes
            .reduce(|best, wish| if wish.1 > best.1 { wish } else { best })
            .map_or_else(Self::english, |(lang, _)| lang)
    }

    /// As it appears in URLs.
    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// For `lang` and `hreflang` attributes.
    pub fn tag(self) -> &'static str {
        self.text("language-tag")
    }

    pub fn name(self) -> &'static str {
        self.text("language-name")
    }

    pub fn text(self, key: &str) -> &'static str {
        let text = self.0.plain(key).or_else(|| Self::english().0.plain(key));
        debug_assert!(text.is_some(), "no message without arguments is called {key}");
        text.unwrap_or_default()
    }

    pub fn fill(self, key: &str, arguments: &Arguments) -> String {
        let text =
            self.0.format(key, arguments).or_else(|| Self::english().0.format(key, arguments));
        debug_assert!(text.is_some(), "{key} is missing, or needs other arguments");
        text.unwrap_or_default()
    }

    /// The message with `{name}` in place of each variable, for `domain::formats::fill`. A plural
    /// takes its general form, or its singular if `singular` is set.
    pub fn pattern(self, key: &str, singular: bool) -> String {
        let pattern =
            self.0.pattern(key, singular).or_else(|| Self::english().0.pattern(key, singular));
        debug_assert!(pattern.is_some(), "{key} is missing");
        pattern.unwrap_or_default()
    }

    pub fn formats(self) -> &'static Formats {
        &self.0.formats
    }

    /// With its weekday and year.
    pub fn date(self, date: NaiveDate) -> String {
        self.formats().date(date)
    }

    pub fn short_date(self, date: NaiveDate) -> String {
        self.formats().short_date(date)
    }

    /// On the operator's clock.
    pub fn instant(self, instant: DateTime<Utc>, settings: &Settings) -> String {
        let moment = settings.moment(instant);
        format!("{}, {}", self.date(moment.date), moment.time)
    }

    pub fn money(self, money: Money) -> String {
        self.formats().money(money)
    }

    /// In this language's alphabetical order.
    pub fn countries(self) -> &'static [Country] {
        self.0.countries.get_or_init(|| countries::named_in(self.tag()))
    }

    pub fn country(self, code: &str) -> &'static str {
        self.countries()
            .iter()
            .find(|country| country.code == code)
            .map_or("", |country| &country.name)
    }
}

impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code())
    }
}

impl fmt::Debug for Lang {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code())
    }
}
