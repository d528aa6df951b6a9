//! Spaces an action out over all the processes that share the store.

use std::time::Duration;

use tokio::time::sleep;

use super::App;
use crate::store::{Result, keys, retrying};

impl App {
    /// Returns once `gap` has passed since the last turn that anyone took in this group.
    pub async fn take_turn(&self, group: u64, gap: Duration) {
        loop {
            match retrying(|| self.try_turn(group, gap)).await {
                Ok(None) => return,
                Ok(Some(wait)) => sleep(wait).await,
                // Players must be told that the store is down, so chance has to do the spacing.
                Err(_) => return sleep(gap.mul_f64(rand::random_range(1.0..3.0))).await,
            }
        }
    }

    /// Takes the turn, or says how long to wait.
    async fn try_turn(&self, group: u64, gap: Duration) -> Result<Option<Duration>> {
        let (mut records, key) = (self.store.begin(), keys::identify_slot(group));
        let (last, now) = (records.get(&key).await?, self.now());
        // Either way round, because the clocks of two machines differ, and a clock can be put back.
        let passed = last.map(|last| now.duration_since(last).unsigned_abs());
        if let Some(wait) = passed.and_then(|passed| gap.checked_sub(passed)) {
            return Ok(Some(wait));
        }
        records.put(&key, &now);
        records.commit().await.map(|()| None)
    }
}
