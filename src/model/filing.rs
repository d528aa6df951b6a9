//! How far a server's ladders have been brought in line with its standings.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{PlayerId, SortKey};

/// Every change to a server's ladders also changes this, so no two are made at once.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Filing {
    /// The latest date for which anyone was filed.
    pub as_of: Date,
    pub sweep: Sweep,
    pub rounds: u64,
}

/// Ladders are in no backup, so at first every standing has to be gone through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sweep {
    After(Option<PlayerId>),
    Done,
}

/// Where one player was last filed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    /// By the ladder's name.
    pub keys: BTreeMap<String, SortKey>,
    /// When that goes out of date by itself.
    pub until: Option<Date>,
}
