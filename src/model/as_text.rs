//! Stores values of `rules` in the notation that players use, so that a backup can be read.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<T: Display, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

/// A list, as words with spaces between.
pub mod words {
    use std::fmt::Write;

    use super::*;

    pub fn serialize<T: Display, S: Serializer>(list: &[T], to: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity(4 * list.len());
        for item in list {
            write!(text, "{item} ").map_err(serde::ser::Error::custom)?;
        }
        to.serialize_str(text.trim_end())
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        let text = String::deserialize(from)?;
        text.split_ascii_whitespace().map(|word| word.parse().map_err(Error::custom)).collect()
    }
}

/// The start of a game, as its record without moves.
pub mod start {
    use freecell_bot::rules::{Record, RecordError, Rules, Start};

    use super::*;

    pub fn serialize<S: Serializer>(start: &Start, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(Record::new(start.clone(), &[]).to_string().trim_end())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Start, D::Error> {
        let record = Record::read_all(&String::deserialize(from)?, Rules::FREECELL).pop();
        Ok(record.unwrap_or(Err(RecordError::NoGame)).map_err(Error::custom)?.start)
    }
}
