//! Spaces new gateway sessions out, over all the processes that share the store.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::sleep;

use crate::store::{Result, Store, keys, retrying};

/// Discord asks for five seconds; connecting takes a varying part of the rest.
const GAP: Duration = Duration::from_millis(5500);

/// Returns once a shard of this group may identify. Each group has a limit of its own.
pub async fn wait_for_slot(store: &Store, group: u64) {
    loop {
        match retrying(|| try_slot(store, group)).await {
            Ok(None) => return,
            Ok(Some(wait)) => sleep(wait).await,
            // Players must be told that the store is down, so chance has to do the spacing.
            Err(_) => return sleep(GAP.mul_f64(rand::random_range(1.0..3.0))).await,
        }
    }
}

/// Takes the slot, or says how long to wait.
async fn try_slot(store: &Store, group: u64) -> Result<Option<Duration>> {
    let mut records = store.begin();
    let key = keys::identify_slot(group);
    let last = records.get(&key).await?;
    let now = Timestamp::now();
    // Either way round, because the clocks of two machines differ, and a clock can be put back.
    let passed = last.map(|last| now.duration_since(last).unsigned_abs());
    if let Some(wait) = passed.and_then(|passed| GAP.checked_sub(passed)) {
        return Ok(Some(wait));
    }
    records.put(&key, &now);
    records.commit().await.map(|()| None)
}
