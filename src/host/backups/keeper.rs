//! Writes backups while the bot runs, and removes this store's oldest.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use jiff::{SignedDuration, Timestamp};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{BackupFolder, Listed, file};
use crate::host::Metrics;
use crate::store::{Milestone, Store};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(600);

pub struct Keeper {
    folder: BackupFolder,
    store: Store,
    /// When the backup was made that the next is counted from.
    latest: Option<Timestamp>,
}

impl Keeper {
    pub fn new(folder: BackupFolder, store: Store) -> Self {
        Self { folder, store, latest: None }
    }

    pub async fn run(mut self, metrics: Arc<Metrics>, stop: CancellationToken) {
        let mut next_try = Instant::now();
        loop {
            if Instant::now() >= next_try
                && let Err(error) = self.back_up_if_due(Timestamp::now()).await
            {
                tracing::error!(
                    error = format!("{error:#}"),
                    "no backup; trying again in ten minutes"
                );
                next_try = Instant::now() + RETRY_AFTER;
            }
            if let Some(latest) = self.latest {
                metrics.set_last_backup(latest);
            }
            if stop.run_until_cancelled(sleep(LOOK_EVERY)).await.is_none() {
                return;
            }
        }
    }

    pub async fn back_up_if_due(&mut self, now: Timestamp) -> anyhow::Result<()> {
        let interval = SignedDuration::from_hours(self.folder.every_hours.into());
        // One from the future, made while the clock was wrong, must not put off the next.
        let is_recent = |at: &Timestamp| *at <= now && now.duration_since(*at) < interval;
        if interval.is_zero() || self.latest.as_ref().is_some_and(is_recent) {
            return Ok(());
        }
        // A store that is down is told of elsewhere.
        let (Ok(identity), Ok(is_empty)) =
            (self.store.identity().await, self.store.is_empty().await)
        else {
            return Ok(());
        };
        let own = self.rotating(&identity.lineage.reached)?;
        self.latest = own.iter().filter_map(|it| it.made_at).filter(|&at| at <= now).max();
        let path = self.folder.path_for(now, "");
        // A store whose last player has left is backed up too, or they would never rotate out.
        let is_unused = is_empty && own.is_empty();
        if is_unused || self.latest.as_ref().is_some_and(is_recent) || path.exists() {
            return Ok(());
        }

        self.folder.prepare()?;
        let records = file::save(&self.store, &path).await?;
        tracing::info!(records, path = %path.display(), "wrote a backup");
        self.latest = Some(now);
        for old in own.iter().rev().skip(self.folder.keep.saturating_sub(1)) {
            fs::remove_file(&old.path).with_context(|| {
                format!("the old backup {} cannot be removed", old.path.display())
            })?;
        }
        Ok(())
    }

    /// The automatic backups of this store, up to where it has got. No others are ever removed.
    fn rotating(&self, reached: &Milestone) -> anyhow::Result<Vec<Listed>> {
        let mut backups = self.folder.list()?;
        backups.retain(|Listed { lineage, made_at, .. }| {
            let Milestone { store, changes } = &lineage.reached;
            made_at.is_some() && *store == reached.store && *changes <= reached.changes
        });
        Ok(backups)
    }
}
