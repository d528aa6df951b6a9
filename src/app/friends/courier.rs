//! How posts that nobody asked for reach a channel.

use async_trait::async_trait;

use crate::app::Reply;
use crate::model::{ChannelId, MessageId, PostFailure};

pub enum Undelivered {
    /// Trying again would not help.
    Refused(PostFailure),
    Retryable,
}

/// Posts and edits in a channel unasked.
#[async_trait]
pub trait Courier: Sync {
    /// Two posts with the same nonce are one post.
    async fn post(&self, channel: ChannelId, nonce: &str, reply: Reply) -> Result<(), Undelivered>;

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        reply: Reply,
    ) -> Result<(), Undelivered>;
}
