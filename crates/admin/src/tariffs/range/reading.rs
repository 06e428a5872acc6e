//! From the range form's values to an `Edit`.

use app::pages::parts::Posted;
use chrono::{Datelike, NaiveDate, Weekday, WeekdaySet};
use domain::catalog::Catalog;
use domain::money::Amount;
use locale::{Message, message};
use service::tariffs::{Edit, MAX_DAYS, PriceChange, Source};

use crate::ui;

pub(super) const PRICE_CHANGES: [&str; 5] =
    ["set_to", "raise_by_percent", "lower_by_percent", "raise_by_amount", "lower_by_amount"];

/// By field. An empty name stands for the form as a whole.
pub type Problems = Vec<(&'static str, Message)>;

/// Within the years that a tariff file may hold, so that an export always imports again.
pub fn date(text: &str) -> Result<NaiveDate, Message> {
    let date = Posted::date(text)?;
    (2000..=2100).contains(&date.year()).then_some(date).ok_or(message!("tariffs-problem-year"))
}

pub fn positive_amount(text: &str) -> Result<Amount, Message> {
    Some(ui::amount(text)?)
        .filter(|amount| *amount > Amount::ZERO)
        .ok_or(message!("tariffs-problem-zero"))
}

/// The problems are returned, not left on the form, because an agent is told them too.
pub fn read(posted: &Posted, catalog: &Catalog) -> Result<Edit, Problems> {
    let mut form = Reader { posted, problems: Vec::new() };
    let from = form.field("from", date);
    let to = form.field("to", |text| last_date(from, text));
    let price = form.optional("price_value", |text| price_change(posted.get("price_change"), text));
    let seats = form.optional("seats", Posted::number(0, sheets::MAX_SEATS));
    let closed = form.optional("sales", closed).flatten();
    let align_weekdays = posted.get("copy_match") != "date";
    let source = form.optional("copy_from", date).map(|from| Source { from, align_weekdays });
    let weekdays = form.ticked("weekdays", |day| day.parse::<Weekday>().ok());
    let mut flight_ids = form.ticked("flights", |code| Some(catalog.flight_by_code(code)?.id));

    let (Some(from), Some(to), []) = (from, to, &form.problems[..]) else {
        return Err(form.problems);
    };
    if price.is_none() && seats.is_none() && closed.is_none() && source.is_none() {
        return Err(vec![("", message!("tariffs-problem-nothing"))]);
    }
    if flight_ids.is_empty() {
        flight_ids = catalog.on_sale().map(|flight| flight.id).collect();
    }
    flight_ids.sort();
    flight_ids.dedup();
    let weekdays =
        if weekdays.is_empty() { WeekdaySet::ALL } else { weekdays.into_iter().collect() };
    let whole_prices = posted.is_ticked("round");
    Ok(Edit { from, to, weekdays, flight_ids, source, price, whole_prices, seats, closed })
}

fn last_date(from: Option<NaiveDate>, text: &str) -> Result<NaiveDate, Message> {
    let to = date(text)?;
    match from.map_or(0, |from| (to - from).num_days()) {
        ..0 => Err(message!("tariffs-problem-backward")),
        MAX_DAYS.. => Err(message!("tariffs-problem-long")),
        _ => Ok(to),
    }
}

/// A sign or a unit may be typed, if it agrees with the change that was chosen.
fn price_change(change: &str, text: &str) -> Result<PriceChange, Message> {
    let signs: &[char] = match change.split('_').next() {
        Some("raise") => &['+'],
        Some("lower") => &['-', '−'],
        _ => &[],
    };
    let is_percent = change.ends_with("percent");
    let figure = text.trim_start_matches(signs).trim_matches(|c| is_percent && c == '%').trim();
    let has_currency = figure.chars().any(|c| !c.is_ascii_digit() && !".,".contains(c));
    if figure.contains(['+', '-', '−', '%']) || (is_percent && has_currency) {
        return Err(message!("tariffs-problem-sign"));
    }
    let amount = positive_amount(figure)?;
    match change {
        "set_to" => Ok(PriceChange::Set(amount)),
        "raise_by_amount" => Ok(PriceChange::Add(amount)),
        "lower_by_amount" => Ok(PriceChange::Add(-amount)),
        "raise_by_percent" => Ok(PriceChange::Percent(amount.0)),
        "lower_by_percent" => Ok(PriceChange::Percent(-amount.0)),
        _ => Err(message!("problem-invalid")),
    }
}

fn closed(sales: &str) -> Result<Option<bool>, Message> {
    match sales {
        "keep" => Ok(None),
        "open" => Ok(Some(false)),
        "close" => Ok(Some(true)),
        _ => Err(message!("problem-invalid")),
    }
}

struct Reader<'a> {
    posted: &'a Posted,
    problems: Problems,
}

impl Reader<'_> {
    fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        parse(self.posted.get(name).trim())
            .map_err(|problem| self.problems.push((name, problem)))
            .ok()
    }

    fn optional<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        if self.posted.get(name).trim().is_empty() { None } else { self.field(name, parse) }
    }

    /// An unknown value is a problem: to drop it could leave none ticked, which means all.
    fn ticked<T>(&mut self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Vec<T> {
        let values: Option<Vec<T>> = self.posted.all(name).map(parse).collect();
        self.problems.extend(values.is_none().then(|| ("", message!("tariffs-problem-choice"))));
        values.unwrap_or_default()
    }
}
