//! A plan in words, for the preview page and the command line alike.

use chrono::{Datelike, NaiveDate};
use domain::catalog::Catalog;
use domain::money::Amount;
use locale::{Lang, t};
use service::tariffs::{Doubt, Gap, Plan, Run, Skipped, Slip, Tariff};

pub struct Wording<'a> {
    pub lang: Lang,
    pub catalog: &'a Catalog,
    pub plan: &'a Plan,
}

/// `1–30 September 2027`, with nothing said twice.
pub(super) fn period(lang: Lang, from: NaiveDate, to: NaiveDate) -> String {
    let full = |date: NaiveDate| format!("{} {}", lang.short_date(date), date.year());
    match (from.year() == to.year(), from.month() == to.month()) {
        _ if from == to => full(to),
        (true, true) => format!("{}–{}", from.day(), full(to)),
        (true, false) => format!("{} – {}", lang.short_date(from), full(to)),
        (false, _) => format!("{} – {}", full(from), full(to)),
    }
}

impl Wording<'_> {
    pub fn summary(&self) -> String {
        let (count, same) = (self.plan.extent().count, self.plan.unchanged);
        let changed = t!(self.lang, "tariffs-summary", count = count);
        match same {
            0 => changed,
            _ => format!("{changed} {}", t!(self.lang, "tariffs-summary-same", count = same)),
        }
    }

    pub fn line(&self, run: &Run) -> String {
        let (before, after) = self.sides(run);
        format!("{}: {before} → {after}", self.subject(run))
    }

    pub fn slip(&self, slip: &Slip) -> String {
        let lang = self.lang;
        let doubt = match slip.doubt {
            Doubt::FarFromOldPrice { old, new } => {
                t!(lang, "tariffs-slip-price", old = self.money(old), new = self.money(new))
            }
            Doubt::FarFromUsualPrice { usual, new } => {
                t!(lang, "tariffs-slip-usual", usual = self.money(usual), new = self.money(new))
            }
            Doubt::ManyMoreSeats { old, new } => {
                t!(lang, "tariffs-slip-seats", old = old, new = new)
            }
            Doubt::InThePast => t!(lang, "tariffs-slip-past").into(),
        };
        format!("{}: {doubt}", self.subject(&slip.run))
    }

    pub(super) fn skipped(&self, skipped: &Skipped) -> String {
        let key = match skipped.gap {
            Gap::NoTariff => "tariffs-skipped-new",
            Gap::NothingToCopy => "tariffs-skipped-copy",
        };
        let (flight, first) = (self.flight(skipped.flight_id), self.lang.date(skipped.first));
        t!(self.lang, key, flight = flight, count = skipped.count, first = first)
    }

    pub(super) fn flight(&self, id: i64) -> &str {
        self.catalog.flight_name(id, self.lang.code())
    }

    pub(super) fn days(&self, run: &Run) -> String {
        let names = &self.lang.formats().short_weekdays;
        let weekdays: Vec<&str> = run.only_on().into_iter().map(|day| &*names[day]).collect();
        match weekdays.is_empty() {
            _ if run.from == run.to => self.lang.date(run.from),
            true => period(self.lang, run.from, run.to),
            false => format!("{} ({})", period(self.lang, run.from, run.to), weekdays.join(", ")),
        }
    }

    /// Before and after, in only what differs.
    pub(super) fn sides(&self, run: &Run) -> (String, String) {
        (self.side(run.before, run.after), self.side(run.after, run.before))
    }

    fn side(&self, tariff: Option<Tariff>, other: Option<Tariff>) -> String {
        let lang = self.lang;
        let Some(Tariff { price, seats, closed }) = tariff else {
            return t!(lang, "tariffs-none").into();
        };
        let sales = if closed { "tariffs-closed" } else { "tariffs-open" };
        let parts = [
            other.is_none_or(|other| other.price != price).then(|| self.money(price)),
            other
                .is_none_or(|other| other.seats != seats)
                .then(|| t!(lang, "tariffs-seat-count", count = seats)),
            (other.is_some_and(|other| other.closed) != closed).then(|| t!(lang, sales).into()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    fn subject(&self, run: &Run) -> String {
        format!("{}, {}", self.flight(run.flight_id), self.days(run))
    }

    fn money(&self, amount: Amount) -> String {
        self.lang.money(self.plan.currency.of(amount))
    }
}
