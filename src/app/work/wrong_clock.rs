//! Brings back the tasks that a clock which was ahead has put far into the future.

use jiff::{SignedDuration, Timestamp};

use crate::model::{Due, Task};
use crate::store::{Result, Store, keys, retrying};

/// No post is ever due later than this, even on a day when the clocks change.
const LONGEST_LEAD: SignedDuration = SignedDuration::from_hours(26);
/// Room for the clocks of two machines to differ.
const SLACK: SignedDuration = SignedDuration::from_hours(1);

pub async fn mend_far_tasks(store: &Store, now: Timestamp) -> Result<()> {
    for due in store.all(keys::due_after(now + LONGEST_LEAD)).await? {
        retrying(|| mend(store, due, now)).await?;
    }
    Ok(())
}

async fn mend(store: &Store, due: Due, now: Timestamp) -> Result<()> {
    let mut records = store.begin();
    if records.get(&keys::due(&due)).await?.is_none() {
        return Ok(());
    }
    let mut at = now;
    if let (Task::Close(id), 0) = (due.task, due.attempts) {
        let Some(mut contest) = records.get(&keys::contest(id)).await? else { return Ok(()) };
        // A daily belongs to its date, and stops no other.
        let Some(challenge) = &contest.challenge else { return Ok(()) };
        at = now + SignedDuration::from_hours(challenge.hours.into());
        if contest.closes_at <= at + SLACK {
            return Ok(());
        }
        contest.closes_at = at;
        records.put(&keys::contest(id), &contest);
    }
    tracing::warn!(task = %due.task, was_due = %due.at, "a task was set by a wrong clock");
    records.delete(&keys::due(&due));
    records.schedule(&due.task.at(at));
    records.commit().await
}
