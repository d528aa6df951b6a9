//! The slash commands, as Discord and the terminal both offer them.

mod catalogue;
pub mod message;

use std::collections::HashMap;
use std::str::FromStr;

pub use catalogue::{CATALOGUE, Kind, Parameter, Usage};

use crate::app::{Admin, ChallengeWish, Channel, Command, DealWish, Person};
use crate::model::{Leaderboard, Preferences};

const USUAL_HOURS: u16 = 24;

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
    fn text(&self, name: &str) -> Option<String> {
        if let Value::Text(text) = self.0.get(name)? { Some(text.clone()) } else { None }
    }

    fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    fn number<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        if let Value::Number(number) = *self.0.get(name)? { number.try_into().ok() } else { None }
    }

    fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = *self.0.get(name)? { Some(flag) } else { None }
    }

    fn person(&self, name: &str) -> Option<Person> {
        if let Value::Person(person) = self.0.get(name)? { Some(person.clone()) } else { None }
    }

    fn channel(&self, name: &str) -> Option<Channel> {
        if let Value::Channel(channel) = *self.0.get(name)? { Some(channel) } else { None }
    }

    fn cards(&self) -> DealWish {
        DealWish {
            deal: self.text("deal"),
            variant: self.choice("variant"),
            cells: self.number("cells"),
            columns: self.number("columns"),
            difficulty: self.choice("difficulty"),
        }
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
    /// The command with this full name, such as `admin daily`.
    pub fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|usage| usage.name == name)
    }

    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// The command, if every option is one of its own, with a value that it allows.
    pub fn read(&self, given: &Arguments) -> Option<Command> {
        let fits = |(name, value): (&String, &Value)| {
            self.parameter(name).is_some_and(|parameter| parameter.kind.admits(value))
        };
        if !given.0.iter().all(fits) {
            return None;
        }
        Some(match self.name {
            "new" => Command::New {
                cards: given.cards(),
                private: given.flag("private"),
                thread: given.flag("thread").unwrap_or(false),
            },
            "move" => Command::Move(given.text("moves")?),
            "board" => Command::Board,
            "undo" => Command::Undo(given.number("count").unwrap_or(1)),
            "redo" => Command::Redo(given.number("count").unwrap_or(1)),
            "restart" => Command::Restart,
            "resign" => Command::Resign,
            "resume" => Command::Resume(given.text("game")),
            "export" => Command::Export(given.text("game")),
            "import" => Command::Import(given.text("file")),
            "hint" => Command::Hint,
            "review" => Command::Review(given.text("game")),
            "replay" => Command::Replay(given.text("game")),
            "challenge" => Command::Challenge(challenge(given)),
            "daily" => Command::Daily,
            "stats" => Command::Stats(given.person("player")),
            "history" => Command::History,
            "leaderboard" => Command::Leaderboard(
                given.choice("board").unwrap_or(Leaderboard::Daily),
                given.choice("period"),
            ),
            "preferences" => Command::Preferences(Preferences {
                language: given.choice("language"),
                theme: given.choice("theme"),
                display: given.choice("display"),
                coach: given.flag("coach"),
            }),
            "help" => Command::Help,
            "privacy export" => Command::PrivacyExport,
            "privacy delete" => Command::PrivacyDelete,
            name => Command::Admin(admin(name.strip_prefix("admin ")?, given)?),
        })
    }
}

fn challenge(given: &Arguments) -> ChallengeWish {
    let opponents = ["opponent", "opponent2", "opponent3"].map(|name| given.person(name));
    ChallengeWish {
        opponents: opponents.into_iter().flatten().collect(),
        cards: given.cards(),
        ranking: given.choice("ranking").unwrap_or_default(),
        deals: given.number("deals").unwrap_or(1),
        hours: given.number("hours").unwrap_or(USUAL_HOURS),
    }
}

fn admin(name: &str, given: &Arguments) -> Option<Admin> {
    Some(match name {
        "show" => Admin::Show,
        "channel" => Admin::Channel(given.channel("channel")?, given.choice("mode")?),
        "daily" => Admin::Daily {
            channel: given.channel("channel").map(|channel| channel.id),
            time: given.text("time"),
            time_zone: given.text("time_zone"),
        },
        "defaults" => Admin::Defaults {
            language: given.choice("language"),
            theme: given.choice("theme"),
            variant: given.choice("variant"),
            private: given.flag("private"),
        },
        "reset" => Admin::Reset(given.person("player")),
        _ => return None,
    })
}
