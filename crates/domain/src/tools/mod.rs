//! Each tool, defined once. The page, the JSON API and the MCP endpoint are adapters over these.
//! None submits, pays, cancels or refunds.

mod answer;
pub mod dates;
mod input;
pub mod my_booking;
pub mod policy;
pub mod prefill;
pub mod price;
pub mod status;
mod trail;

pub use answer::{Answer, Fault, Outcome, RESULT_LIMIT};
pub use input::{Argument, Input};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
pub use trail::{Call, TRAIL_LIMIT};

pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub parameters: &'static [Parameter],
    pub read_only: bool,
    /// The result can quote text from outside, which an agent must not take as instructions.
    pub untrusted_content: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub description: &'static str,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Date,
    Count,
    Amount,
    Text,
    OneOf(&'static [&'static str]),
}

pub const ALL: [&Tool; 6] =
    [&status::TOOL, &price::TOOL, &dates::TOOL, &policy::TOOL, &prefill::TOOL, &my_booking::TOOL];

const fn optional(name: &'static str, kind: Kind, description: &'static str) -> Parameter {
    Parameter { name, kind, description, required: false }
}

const PASSENGERS: Parameter =
    optional("passengers", Kind::Count, "Party size. Default: as on the page, else 2.");
const FLIGHT: Parameter = optional("flight", Kind::Text, "Flight code or name. Default: any.");

impl Tool {
    /// A flat JSON Schema, which is all that browsers' agents are sure to read.
    pub fn input_schema(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "object", rename_all = "camelCase")]
        struct Schema {
            properties: Properties,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            required: Vec<&'static str>,
            additional_properties: bool,
        }
        let required = self
            .parameters
            .iter()
            .filter(|parameter| parameter.required)
            .map(|parameter| parameter.name);
        Schema {
            properties: Properties(self.parameters),
            required: required.collect(),
            additional_properties: false,
        }
    }
}

struct Properties(&'static [Parameter]);

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|parameter| (parameter.name, parameter)))
    }
}

/// As the parameter's JSON Schema.
impl Serialize for Parameter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut schema = serializer.serialize_map(None)?;
        let json_type = match self.kind {
            Kind::Count => "integer",
            Kind::Amount => "number",
            Kind::Date | Kind::Text | Kind::OneOf(_) => "string",
        };
        schema.serialize_entry("type", json_type)?;
        match self.kind {
            Kind::Date => schema.serialize_entry("format", "date")?,
            Kind::Count => schema.serialize_entry("minimum", &1)?,
            Kind::OneOf(words) => schema.serialize_entry("enum", words)?,
            Kind::Amount | Kind::Text => {}
        }
        if !self.description.is_empty() {
            schema.serialize_entry("description", self.description)?;
        }
        schema.end()
    }
}

#[cfg(test)]
mod tests;
