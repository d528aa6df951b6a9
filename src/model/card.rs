//! A card: a message in a channel that is edited as its subject changes.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{ContestId, MessageId, ServerId, ShareId};

/// What a card follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardId {
    /// A server's daily post.
    Daily(ServerId, Date),
    Puzzle(ShareId),
    #[serde(untagged)]
    Challenge(ContestId),
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(server, date) => write!(f, "d{server}-{date}"),
            Self::Puzzle(share) => write!(f, "p{share}"),
            Self::Challenge(id) => id.fmt(f),
        }
    }
}

/// It is stored apart from its subject, so that editing it conflicts with no player's commit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PostedCard {
    pub message: MessageId,
    /// No process may edit it before this.
    pub next_edit: Timestamp,
    /// A checksum of what it shows. A challenge's or puzzle's card has none while it is as posted.
    pub shown: Option<u32>,
}
