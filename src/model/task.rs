//! Work that falls due at a set time. It is stored, so that a restart loses none.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{ContestId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Close(ContestId),
    PostResult(ContestId),
    /// `since` tells which setting of the post this task belongs to.
    PostDaily {
        server: ServerId,
        since: Timestamp,
    },
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Close(contest) => write!(f, "close-{contest}"),
            Self::PostResult(contest) => write!(f, "result-{contest}"),
            Self::PostDaily { server, .. } => write!(f, "daily-{server}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Due {
    pub at: Timestamp,
    pub task: Task,
    /// How often it has been begun.
    pub attempts: u32,
}

impl Task {
    pub fn at(self, at: Timestamp) -> Due {
        Due { at, task: self, attempts: 0 }
    }
}
