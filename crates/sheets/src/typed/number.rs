//! Amounts with either decimal mark, any thousands mark, and a currency on either side.

use domain::money::{Amount, Currency};

use crate::Cause;
use crate::problem::excerpt;

/// Marks that only ever set off thousands.
const GAPS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// An amount whose decimal mark may not be known yet.
pub struct Written {
    pub currency: Option<Currency>,
    value: String,
    /// The plain decimal that it is if the decimal mark is a point, and if it is a comma.
    with_point: Option<String>,
    with_comma: Option<String>,
}

impl Written {
    pub fn read(text: &str) -> Result<Self, Cause> {
        let value = excerpt(text);
        let Some((figure, currency)) = without_currency(text) else {
            return Err(Cause::NotAnAmount { value });
        };
        if figure.contains(['e', 'E'])
            && let Ok(number) = figure.replace(',', ".").parse()
        {
            return Ok(Self { value, ..Self::exact(number, currency) });
        }
        match (plain(figure, '.', ','), plain(figure, ',', '.')) {
            (None, None) => Err(Cause::NotAnAmount { value }),
            (with_point, with_comma) => Ok(Self { currency, value, with_point, with_comma }),
        }
    }

    /// Six decimals drop a formula's binary noise and keep a real fraction of a cent.
    pub fn exact(number: f64, currency: Option<Currency>) -> Self {
        let plain = (number >= 0.0 && number.is_finite()).then(|| format!("{number:.6}"));
        let value = excerpt(&number.to_string());
        Self { currency, value, with_point: plain.clone(), with_comma: plain }
    }

    /// The decimal mark that this spelling proves, if any.
    pub fn decimal_mark(&self) -> Option<char> {
        match (&self.with_point, &self.with_comma) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }

    /// `decimal_mark` is needed only for a spelling such as `1.450`.
    pub fn amount(&self, decimal_mark: Option<char>) -> Result<Amount, Cause> {
        let value = self.value.clone();
        let plain = match (&self.with_point, &self.with_comma, decimal_mark) {
            (None, None, _) => return Err(Cause::NotAnAmount { value }),
            (Some(point), Some(comma), None) if point != comma => {
                return Err(Cause::AmbiguousNumber { value });
            }
            (None, Some(plain), _) | (_, Some(plain), Some(',')) | (Some(plain), ..) => plain,
        };
        Amount::parse_decimal(plain).ok_or_else(|| match plain.split_once('.') {
            Some((_, decimals)) if decimals.trim_end_matches('0').len() > 2 => {
                Cause::TooManyDecimals { value }
            }
            _ => Cause::AmountTooLarge { value, limit: Amount::MAX.to_string() },
        })
    }
}

pub fn currency_named(name: &str) -> Option<Currency> {
    match name.trim_end_matches('.').to_lowercase().as_str() {
        "euro" | "euros" | "avro" => Some(Currency::Eur),
        "tl" | "lira" => Some(Currency::Try),
        "us$" | "dollar" | "dollars" | "dollari" | "dolar" => Some(Currency::Usd),
        name => Currency::from_code(name)
            .or_else(|| Currency::ALL.into_iter().find(|currency| currency.symbol() == name)),
    }
}

/// `None` if anything but one currency stands beside the figure.
fn without_currency(text: &str) -> Option<(&str, Option<Currency>)> {
    let start = text.find(|c: char| c.is_ascii_digit())?;
    let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
    let after = text[end..].trim_start_matches(",-").trim_start_matches(".-");
    let currency = match (text[..start].trim(), after.trim()) {
        ("", "") => None,
        (name, "") if !name.ends_with('.') => Some(currency_named(name)?),
        ("", name) => Some(currency_named(name)?),
        _ => return None,
    };
    Some((&text[start..end], currency))
}

/// The figure as `1450.00`, if it is well formed with these marks.
fn plain(figure: &str, decimal: char, thousands: char) -> Option<String> {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction) = figure.split_once(decimal).unwrap_or((figure, "0"));
    let mut groups = whole.split(|c| c == thousands || GAPS.contains(&c));
    let mut plain = groups.next().filter(|first| digits(first))?.to_owned();
    let may_be_grouped = plain.len() <= 3 && !plain.starts_with('0');
    for group in groups {
        if !(may_be_grouped && group.len() == 3 && digits(group)) {
            return None;
        }
        plain.push_str(group);
    }
    digits(fraction).then(|| format!("{plain}.{fraction}"))
}
