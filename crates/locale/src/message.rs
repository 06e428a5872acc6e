use std::fmt;

use chrono::NaiveDate;
use domain::money::Money;
use domain::season::Unavailable;

use crate::{Arguments, Lang};

/// `message!("key", date = date)`: something to say, before the reader's language is known.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

/// It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(i64),
    Date(NaiveDate),
    Money(Money),
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn say(&self, lang: Lang) -> String {
        let mut arguments = Arguments::new();
        for (name, value) in &self.values {
            match value {
                Value::Text(text) => arguments.set(*name, text.as_str()),
                Value::Number(number) => arguments.set(*name, *number),
                Value::Date(date) => arguments.set(*name, lang.date(*date)),
                Value::Money(money) => arguments.set(*name, lang.money(*money)),
            }
        }
        lang.fill(self.key, &arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Lang::english()))
    }
}

impl From<Unavailable> for Message {
    fn from(why: Unavailable) -> Self {
        let (key, numbers) = why.wording();
        numbers
            .into_iter()
            .fold(Self::new(key), |message, (name, number)| message.with(name, number))
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),+) => {
        $(impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        })+
    };
}

value_from!(String => Text, &str => Text, i32 => Number, i64 => Number, NaiveDate => Date, Money => Money);
