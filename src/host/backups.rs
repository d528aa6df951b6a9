//! Backup files: writing one safely, and keeping a rotating set while the bot runs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, civil};
use tokio_util::sync::CancellationToken;

use super::Metrics;
use crate::store::{Store, backup, disk};

const NAME: &str = "freecell-%Y-%m-%dT%H%M%SZ.jsonl";
const UNFINISHED: &str = "unfinished";
const LOOK_EVERY: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_secs(600);

#[derive(Clone, Debug, PartialEq)]
pub struct Rotation {
    pub folder: PathBuf,
    /// 0 turns it off.
    pub every_hours: u32,
    pub keep: usize,
}

/// Writes a backup that only its owner can read, and gives it its name only once it is whole and on
/// disk. Returns the number of records.
pub async fn save(store: &Store, path: &Path) -> anyhow::Result<usize> {
    let draft = path.with_added_extension(UNFINISHED);
    let saved = async {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(true).open(&draft)?;
        let records = backup::write(store, file.try_clone()?).await?;
        tokio::task::spawn_blocking(move || file.sync_all()).await??;
        fs::rename(&draft, path)?;
        disk::sync_name(path)?;
        anyhow::Ok(records)
    };
    let saved = saved.await.inspect_err(|_| _ = fs::remove_file(&draft));
    saved.with_context(|| format!("the backup could not be written to {}", path.display()))
}

impl Rotation {
    pub async fn keep_up(self, store: Store, metrics: Arc<Metrics>, stop: CancellationToken) {
        let mut pause = Duration::ZERO;
        while self.every_hours > 0
            && stop.run_until_cancelled(tokio::time::sleep(pause)).await.is_some()
        {
            pause = match self.back_up_if_due(&store, Timestamp::now()).await {
                Ok(newest) => {
                    newest.into_iter().for_each(|at| metrics.set_last_backup(at));
                    LOOK_EVERY
                }
                Err(error) => {
                    tracing::error!(
                        error = format!("{error:#}"),
                        "no backup; trying again in ten minutes"
                    );
                    RETRY_AFTER
                }
            };
        }
    }

    /// Returns the time of the newest backup.
    async fn back_up_if_due(
        &self,
        store: &Store,
        now: Timestamp,
    ) -> anyhow::Result<Option<Timestamp>> {
        let interval = SignedDuration::from_hours(self.every_hours.into());
        // One from the future, made while the clock was wrong, must not put off the next.
        let newest = self.present().into_iter().map(|(at, _)| at).rfind(|&at| at <= now);
        // A store that is down is told of elsewhere, and an empty one must not push out full backups.
        if newest.is_some_and(|at| now.duration_since(at) < interval)
            || store.is_empty().await.unwrap_or(true)
        {
            return Ok(newest);
        }
        self.prepare_folder()?;
        let path = self.folder.join(now.strftime(NAME).to_string());
        let records = save(store, &path).await?;
        tracing::info!(records, path = %path.display(), "wrote a backup");
        let others =
            self.present().into_iter().map(|(_, other)| other).filter(|other| *other != path);
        for old in others.rev().skip(self.keep.saturating_sub(1)) {
            fs::remove_file(&old)
                .with_context(|| format!("the old backup {} cannot be removed", old.display()))?;
        }
        Ok(Some(now))
    }

    /// Makes the folder, and clears away what a crash left half written.
    fn prepare_folder(&self) -> anyhow::Result<()> {
        let context =
            || format!("the folder for backups, {}, cannot be used", self.folder.display());
        fs::create_dir_all(&self.folder).with_context(context)?;
        disk::sync_name(&self.folder).with_context(context)?;
        let is_draft = |path: &PathBuf| {
            path.extension() == Some(UNFINISHED.as_ref())
                && made_at(&path.with_extension("")).is_some()
        };
        self.files().filter(is_draft).try_for_each(fs::remove_file).with_context(context)
    }

    pub fn newest(&self) -> Option<PathBuf> {
        self.present().pop().map(|(_, path)| path)
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    /// The automatic backups, oldest first. Files with other names are never touched.
    fn present(&self) -> Vec<(Timestamp, PathBuf)> {
        let mut found =
            Vec::from_iter(self.files().filter_map(|path| Some((made_at(&path)?, path))));
        found.sort();
        found
    }
}

fn made_at(path: &Path) -> Option<Timestamp> {
    TimeZone::UTC
        .to_timestamp(civil::DateTime::strptime(NAME, path.file_name()?.to_str()?).ok()?)
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::note;

    #[tokio::test]
    async fn only_the_newest_are_kept_and_other_files_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(&folder.path().join("data")).unwrap();
        let rotation = Rotation { folder: folder.path().join("backups"), every_hours: 24, keep: 2 };
        let hour = |n: i64| {
            "2026-01-01T00:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_hours(n)
        };
        assert_eq!(
            rotation.back_up_if_due(&store, hour(0)).await.unwrap(),
            None,
            "the store is empty"
        );

        note(&store, "player/1", "a").await;
        rotation.prepare_folder().unwrap();
        fs::write(rotation.folder.join("mine.jsonl"), "").unwrap();
        fs::write(rotation.folder.join("freecell-2025-01-01T000000Z.jsonl.unfinished"), "")
            .unwrap();
        for (now, newest) in [(0, 0), (23, 0), (24, 24), (100, 100)] {
            assert_eq!(
                rotation.back_up_if_due(&store, hour(now)).await.unwrap(),
                Some(hour(newest))
            );
        }
        let mut names =
            Vec::from_iter(rotation.files().map(|path| path.file_name().unwrap().to_owned()));
        names.sort();
        assert_eq!(
            names,
            [
                "freecell-2026-01-02T000000Z.jsonl",
                "freecell-2026-01-05T040000Z.jsonl",
                "mine.jsonl"
            ]
        );
    }
}
