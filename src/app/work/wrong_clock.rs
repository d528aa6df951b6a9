//! Brings back the tasks that lie too far in the future, because the clock was ahead when they were
//! set. It may just as well be behind now, so this must do no harm in that case either.

use jiff::{SignedDuration, Timestamp};

use crate::model::{Due, Task};
use crate::store::{Result, Store, keys, retrying};

/// No post is ever due later than this, even on a day when the clocks change.
const LONGEST_LEAD: SignedDuration = SignedDuration::from_hours(26);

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
        let contest = records.get(&keys::contest(id)).await?;
        let Some(length) = contest.and_then(|contest| contest.overlong(now)) else { return Ok(()) };
        // The deadline itself stays. Closing looks at it again, by the clock as it is then.
        at = now + length;
    }
    tracing::warn!(task = %due.task, was_due = %due.at, "the clock is wrong, or has been");
    records.delete(&keys::due(&due));
    records.schedule(&due.task.at(at));
    records.commit().await
}
