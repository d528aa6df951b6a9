//! How a command is written: its options, and the values that they take.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::app::{Channel, Command, Person, Topic};

pub struct Usage {
    /// With a space before a subcommand: `privacy export`.
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    /// False if it needs friends or a server.
    pub works_in_terminal: bool,
    /// Makes the command of options that have been checked.
    pub(super) make: fn(&Arguments) -> Option<Command>,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    Text,
    /// Text, with suggestions while it is typed.
    Suggested(Topic),
    Choice(fn() -> Vec<&'static str>),
    Number(RangeInclusive<u16>),
    Flag,
    Person,
    /// Any channel in which a game could be played.
    Channel,
    /// One in which the bot could post.
    TextChannel,
    File,
}

/// What was given for one option.
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Person(Person),
    Channel(Channel),
}

/// The options given, by name.
#[derive(Default)]
pub struct Arguments(pub HashMap<String, Value>);

impl Arguments {
    pub(super) fn text(&self, name: &str) -> Option<String> {
        if let Value::Text(text) = self.0.get(name)? { Some(text.clone()) } else { None }
    }

    pub(super) fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub(super) fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        if let Value::Number(number) = *self.0.get(name)? { number.try_into().ok() } else { None }
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = *self.0.get(name)? { Some(flag) } else { None }
    }

    pub(super) fn person(&self, name: &str) -> Option<Person> {
        if let Value::Person(person) = self.0.get(name)? { Some(person.clone()) } else { None }
    }

    pub(super) fn channel(&self, name: &str) -> Option<Channel> {
        if let Value::Channel(channel) = *self.0.get(name)? { Some(channel) } else { None }
    }
}

impl Kind {
    fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Choice(names), Value::Text(text)) => {
                names().iter().any(|name| name.eq_ignore_ascii_case(text))
            }
            (Self::Number(range), Value::Number(number)) => {
                u16::try_from(*number).is_ok_and(|number| range.contains(&number))
            }
            (Self::Text | Self::Suggested(_) | Self::File, Value::Text(_))
            | (Self::Flag, Value::Flag(_))
            | (Self::Person, Value::Person(_))
            | (Self::Channel | Self::TextChannel, Value::Channel(_)) => true,
            _ => false,
        }
    }
}

impl Usage {
    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The command, if every option is one of its own, with a value that it allows.
    pub fn read(&self, given: &Arguments) -> Option<Command> {
        let fits = |(name, value): (&String, &Value)| {
            self.parameter(name).is_some_and(|parameter| parameter.kind.admits(value))
        };
        if given.0.iter().all(fits) { (self.make)(given) } else { None }
    }
}
