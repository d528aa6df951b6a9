//! What a host does with a store and its backups, slips included.

mod rotation;
mod slips;

use std::fs;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::Opening;
use super::backups::{BackupFolder, Keeper};
use crate::store::backup::Reader;
use crate::store::tests::Location;
use crate::store::{Restored, Store};

/// A backup folder that keeps two, and the commands that a host can run beside it.
pub struct Host {
    pub backups: BackupFolder,
    _folder: tempfile::TempDir,
}

pub fn day(number: i64) -> Timestamp {
    "2026-01-01T00:00Z".parse::<Timestamp>().unwrap()
        + SignedDuration::from_hours(24 * (number - 1))
}

impl Host {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let backups =
            BackupFolder { path: folder.path().join("backups"), every_hours: 24, keep: 2 };
        Self { backups, _folder: folder }
    }

    pub async fn opening(&self, at: &Location) -> Opening {
        Opening {
            storage: at.storage().await,
            name: "the store".into(),
            backups: self.backups.clone(),
        }
    }

    pub async fn start(&self, at: &Location) -> anyhow::Result<Store> {
        let mut opening = self.opening(at).await;
        opening.inspect_if_possible().await?;
        opening.open().await
    }

    pub async fn restore(&self, into: &Location, saved: &str) -> anyhow::Result<Restored> {
        self.opening(into).await.restore(Reader::new(saved.as_bytes())?, None).await
    }

    /// Has the running bot look after its backups on this day of January.
    pub async fn keep_up(&self, store: &Store, on: i64) {
        Keeper::new(self.backups.clone(), store.clone()).round(day(on)).await;
    }

    /// The backup of that day.
    pub fn saved(&self, on: i64) -> String {
        fs::read_to_string(self.backups.path_for(day(on), "")).unwrap()
    }

    /// The days of which there are automatic backups.
    pub fn days(&self) -> Vec<i64> {
        (1..=400).filter(|&on| Path::exists(&self.backups.path_for(day(on), ""))).collect()
    }
}
