use domain::calendar::{Month, parse_date};
use domain::form::{Field, Form, Problem};
use domain::season::Season;
use serde::{Deserialize, Serialize};

/// The booking form on screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft {
    pub form: Form,
    pub month: Month,
    pub problems: Vec<(Field, Problem)>,
    /// The guest has pressed Continue, so the first thing in the way takes the focus.
    pub tried: bool,
}

impl Draft {
    /// With a flight and a party size chosen, and the month of its date showing.
    pub fn new(mut form: Form, season: &Season) -> Self {
        let choice = form.choice(season);
        form.set_choice(choice, season);
        let first_on_sale = season.days.first().map_or(season.opens_on, |day| day.date);
        Self {
            form,
            month: season.nearest_month(choice.date.unwrap_or(first_on_sale)),
            problems: Vec::new(),
            tried: false,
        }
    }

    /// Obeys a `go` button such as `month=2027-10`. The island does this at once, and the server
    /// does it for a browser without scripts.
    pub fn go(&mut self, instruction: &str, season: &Season) {
        let (target, value) = instruction.split_once('=').unwrap_or_default();
        if let Some(field) = Field::named(target).filter(|field| Field::CHOICE.contains(field)) {
            self.set(field, value.into(), season);
        } else if let Some(month) = Month::parse(value) {
            self.month = season.nearest_month(month.first_day());
        }
    }

    pub fn set(&mut self, field: Field, value: String, season: &Season) {
        if let Some(date) = parse_date(&value).filter(|_| field == Field::Date) {
            self.month = season.nearest_month(date);
        }
        self.form[field] = value;
        self.problems.retain(|(other, _)| *other != field);
    }

    pub fn problem(&self, field: Field) -> Option<Problem> {
        self.problems.iter().find(|(other, _)| *other == field).map(|(_, problem)| *problem)
    }

    /// The field that takes the focus when the page loads.
    pub fn focus(&self, season: &Season) -> Option<Field> {
        self.obstacle(season).filter(|_| self.tried)
    }

    /// The first field that stands between the guest and the summary.
    pub fn obstacle(&self, season: &Season) -> Option<Field> {
        let choice = self.form.choice(season);
        let unsellable = choice
            .date
            .is_some_and(|date| season.quote(date, choice.flight, choice.passengers).is_err());
        if unsellable { Some(Field::Date) } else { self.problems.first().map(|(field, _)| *field) }
    }
}
