//! Why a request to Discord came to nothing, in words that hold no URL and so no token.

use std::time::Duration;

use reqwest::StatusCode;

use crate::app::Undelivered;
use crate::model::PostFailure;

// Discord's error codes.
pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_SERVER: u32 = 10004;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const MISSING_ACCESS: u32 = 50001;
pub const MISSING_PERMISSION: u32 = 50013;
pub const CANNOT_REPLY: u32 = 160_002;
const REQUEST_TOO_LARGE: u32 = 40005;
const FILE_TOO_LARGE: u32 = 50045;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord refused: {status}, code {code}")]
    Refused { status: StatusCode, code: u32 },
    #[error("Discord's rate limit did not lift in time")]
    RateLimited(Duration),
    /// The request had no effect.
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    /// The request may have taken effect.
    #[error("Discord did not confirm a request: {0}")]
    Unconfirmed(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::PAYLOAD_TOO_LARGE, .. })
            || matches!(self.code(), Some(REQUEST_TOO_LARGE | FILE_TOO_LARGE))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let was_unsent = error.is_connect();
        let cause = anyhow::Error::new(error.without_url()).root_cause().to_string();
        if was_unsent { Self::Unreachable(cause) } else { Self::Unconfirmed(cause) }
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        match failure.code() {
            // A token that has been reset is no fault of the channel.
            _ if failure.is_unauthorized() => Self::Retryable,
            Some(UNKNOWN_CHANNEL | UNKNOWN_SERVER) => Self::Refused(PostFailure::Deleted),
            Some(MISSING_ACCESS | MISSING_PERMISSION) => Self::Refused(PostFailure::Permission),
            Some(_) => Self::Refused(PostFailure::Refused),
            None => Self::Retryable,
        }
    }
}
