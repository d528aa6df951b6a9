//! The servers whose uploads Discord has limited, so that a tap there is not refused each time.

use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

use crate::model::ServerId;

/// Discord does not say when a limit ends, so a picture is tried again after this.
const REMEMBERED_FOR: Duration = Duration::from_secs(600);
const SERVERS_KEPT: usize = 1000;

pub struct UploadLimits(Cache<ServerId, Instant>);

impl UploadLimits {
    pub fn new() -> Self {
        Self(Cache::new(SERVERS_KEPT))
    }

    pub fn note(&self, server: Option<ServerId>) {
        if let Some(server) = server {
            self.0.insert(server, Instant::now());
        }
    }

    pub fn applies_to(&self, server: Option<ServerId>) -> bool {
        server.and_then(|it| self.0.get(&it)).is_some_and(|since| since.elapsed() < REMEMBERED_FOR)
    }
}
