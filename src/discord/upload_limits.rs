//! The servers whose uploads Discord has limited, so that a tap there is not refused each time.

use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::time::Instant;

use crate::model::ServerId;

/// Discord does not say when a limit ends, so a picture is tried again after this.
const REMEMBERED_FOR: Duration = Duration::from_secs(600);
const SERVERS_KEPT: usize = 1000;

pub struct UploadLimits(Cache<ServerId, Instant>);

impl UploadLimits {
    pub fn new() -> Self {
        Self(Cache::new(SERVERS_KEPT))
    }

    pub fn note(&self, server: Option<ServerId>, now: Instant) {
        if let Some(server) = server {
            self.0.insert(server, now);
        }
    }

    pub fn applies_to(&self, server: Option<ServerId>, now: Instant) -> bool {
        server.and_then(|it| self.0.get(&it)).is_some_and(|since| now < since + REMEMBERED_FOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_holds_in_its_own_server_for_ten_minutes() {
        let (limits, then) = (UploadLimits::new(), Instant::now());
        let [limited, other] = ["500", "501"].map(|id| id.parse().ok());
        limits.note(limited, then);
        limits.note(None, then);
        let after =
            |server, seconds| limits.applies_to(server, then + Duration::from_secs(seconds));
        assert!(after(limited, 599) && !after(limited, 600));
        assert!(!after(other, 1) && !after(None, 1));
    }
}
