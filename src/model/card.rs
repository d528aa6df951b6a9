//! A challenge's card in its channel, as far as keeping it up to date needs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::MessageId;

/// It is apart from its contest, which every player's commit reads.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PostedCard {
    pub message: MessageId,
    /// No process may edit it before this.
    pub next_edit: Timestamp,
    /// A checksum of what it was last edited to show.
    pub shown: Option<u32>,
}
