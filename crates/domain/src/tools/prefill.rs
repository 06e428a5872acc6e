use serde::Serialize;

use super::answer::to_json;
use super::{Answer, Fault, Input, Kind, Parameter, Tool, optional};
use crate::form::{CountryFinder, Field, Form};
use crate::money::Currency;
use crate::season::Season;

pub const TOOL: Tool = Tool {
    name: "prefill_booking_form",
    description: "Fill in the visible booking form. It cannot submit: the guest checks it and pays at their bank. \
        Never send card details.",
    parameters: &[
        field(Field::Date, Kind::Date, "YYYY-MM-DD."),
        field(Field::Passengers, Kind::Count, "Party size."),
        field(Field::Flight, Kind::Text, "Code or name."),
        field(Field::FullName, Kind::Text, "Lead guest."),
        field(Field::Email, Kind::Text, "For the confirmation."),
        field(Field::Phone, Kind::Text, "With country code."),
        field(Field::Country, Kind::Text, "Name or ISO code."),
        field(Field::PickupHotel, Kind::Text, "Omit if unknown."),
        field(Field::SpecialRequests, Kind::Text, "Note for the crew."),
    ],
    read_only: false,
    untrusted_content: false,
};

const fn field(field: Field, kind: Kind, description: &'static str) -> Parameter {
    optional(field.name(), kind, description)
}

#[derive(Serialize)]
struct Filled<'a> {
    ok: bool,
    filled: &'a [Field],
    missing: Vec<Field>,
    submitted: bool,
    #[serde(flatten)]
    total: Option<Total>,
}

#[derive(Serialize)]
struct Total {
    total: String,
    currency: Currency,
}

/// Changes `form` only if every argument is right. `Answer::fields` names what was filled.
pub fn run(
    mut input: Input,
    season: &Season,
    form: &mut Form,
    find_country: CountryFinder,
) -> Answer {
    Answer::of(|answer| {
        let (mut next, mut filled) = (form.clone(), Vec::new());
        for field in Field::ALL {
            let value = match field {
                Field::Date => input.date(field.name(), season.today).map(|date| date.to_string()),
                _ => input.field(field, season, find_country),
            };
            // A choice cannot be blank, so a blank one is left as it is.
            if let Some(value) =
                value.filter(|value| !value.is_empty() || Field::PERSONAL.contains(&field))
            {
                next[field] = value;
                filled.push(field);
            }
        }
        input.finish()?;

        let choice = next.choice(season);
        let quote = choice.date.map(|date| season.quote(date, choice.flight, choice.passengers));
        if filled.iter().any(|field| Field::CHOICE.contains(field)) {
            (answer.date, answer.passengers) = (choice.date, Some(choice.passengers));
            let party = season
                .flights
                .get(choice.flight)
                .and_then(|offer| offer.check_party(choice.passengers).err());
            if let Some(why) = quote.and_then(Result::err).or(party) {
                let date = choice.date.unwrap_or(season.opens_on);
                return Err(vec![Fault::unsellable(
                    why,
                    season,
                    date,
                    Some(choice.flight),
                    choice.passengers,
                )]);
            }
        }

        *form = next;
        answer.fields = filled;
        let total = quote
            .and_then(Result::ok)
            .map(|quote| Total { total: quote.total.to_string(), currency: season.currency });
        Ok(to_json(&Filled {
            ok: true,
            filled: &answer.fields,
            missing: form.missing().collect(),
            submitted: false,
            total,
        }))
    })
}
