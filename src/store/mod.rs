//! Versioned JSON records under ordered keys, in sled or PostgreSQL.
//!
//! Every read is of one key or one range of keys, and every change is one atomic commit guarded by
//! the revisions that it read. Both stores therefore keep the same promises.

mod backend;
pub mod backup;
pub mod disk;
mod draft;
mod embedded;
pub mod erasure;
pub mod keys;
mod lineage;
mod migrate;
mod postgres;
mod restore;
#[cfg(test)]
pub mod tests;
mod transaction;

use std::path::PathBuf;
use std::sync::Arc;

use backend::Backend;
pub use backend::{Order, Storage};
pub use embedded::Folder;
use futures_util::future::try_join_all;
use keys::{Key, KeyRange};
pub use lineage::{Identity, Lineage, Milestone};
pub use postgres::Database;
pub use restore::{Restored, restore};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
pub use transaction::{Transaction, retrying};

use crate::model::BrokenGame;

/// The version of everything stored: the layout of keys and the shape of records. `migrate` knows
/// the earlier ones.
pub const FORMAT: u32 = 3;
/// Parsing a page takes milliseconds, for which many readers at once would keep every thread.
const LONG_READS_AT_ONCE: usize = 2;
/// Enough to hide the way to a distant database.
const READS_AT_ONCE: usize = 16;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A record changed after it was read. Nothing was written.
    #[error("the same record kept being changed by others")]
    Conflict,
    #[error("the database cannot be used: {0}")]
    Database(String),
    #[error("the store in {} is locked: the bot, or another freecell-bot command, is running on it. Stop that first; a running bot writes its own backups", .0.display())]
    Locked(PathBuf),
    #[error("the store in {} cannot be used: {why}. Check that this is a folder that the bot may write to, on a disk with free space", .path.display())]
    Disk { path: PathBuf, why: String },
    /// sled changes whatever it opens, so a store is only ever looked at through a copy.
    #[error("the store in {} cannot be copied for reading: {why}. Free as much disk space as it takes, there or in the temporary folder", .path.display())]
    NoCopy { path: PathBuf, why: String },
    #[error("the store in {} is damaged: {why}. Run `freecell-bot restore FILE` with the newest backup, which sets the damaged files aside", .path.display())]
    Damaged { path: PathBuf, why: String },
    #[error(
        "the store was written by a newer freecell-bot (format {0}) and has been left untouched. Upgrade, or restore a backup made by this version"
    )]
    Newer(u32),
    #[error("the store is not empty. Restore into a new folder or an empty database")]
    NotEmpty,
    #[error("the stored record {0} cannot be read. Restore a backup")]
    Unreadable(String),
}

impl From<BrokenGame> for StoreError {
    fn from(BrokenGame(id): BrokenGame) -> Self {
        Self::Unreadable(format!("of game {id}"))
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    backend: Arc<dyn Backend>,
    /// It is earlier than [`FORMAT`] only in a store that is being looked at.
    format: u32,
    long_reads: Arc<Semaphore>,
}

impl Store {
    fn on(backend: impl Backend + 'static, format: u32) -> Self {
        Self {
            backend: Arc::new(backend),
            format,
            long_reads: Arc::new(Semaphore::new(LONG_READS_AT_ONCE)),
        }
    }

    pub fn format(&self) -> u32 {
        self.format
    }

    pub async fn identity(&self) -> Result<Identity> {
        let mut identity = self.get(&keys::identity()).await?.unwrap_or_default();
        identity.lineage.reached.changes = self.backend.changes().await?;
        Ok(identity)
    }

    /// Notes that the bot has started on it beside these backups, and gives it an id if it has none.
    pub async fn note_run(&self, backups: &[Milestone]) -> Result<()> {
        retrying(|| async {
            let mut records = self.begin();
            let mut identity = records.get(&keys::identity()).await?.unwrap_or_default();
            identity.note_run(backups);
            records.put(&keys::identity(), &identity);
            records.commit().await
        })
        .await
    }

    pub fn begin(&self) -> Transaction<'_> {
        Transaction::new(self)
    }

    pub async fn get<T: DeserializeOwned>(&self, key: &Key<T>) -> Result<Option<T>> {
        self.backend.get(&key.text).await?.map(|found| parse(&key.text, &found.json)).transpose()
    }

    /// The record of each key, a few at a time.
    pub async fn get_each<T: DeserializeOwned>(&self, keys: Vec<Key<T>>) -> Result<Vec<Option<T>>> {
        let mut records = Vec::with_capacity(keys.len());
        for batch in keys.chunks(READS_AT_ONCE) {
            records
                .extend(try_join_all(Vec::from_iter(batch.iter().map(|key| self.get(key)))).await?);
            tokio::task::consume_budget().await;
        }
        Ok(records)
    }

    /// Up to `limit` records from one end of a range.
    pub async fn scan<T: DeserializeOwned>(
        &self,
        range: &KeyRange<T>,
        order: Order,
        limit: usize,
    ) -> Result<Vec<(Key<T>, T)>> {
        let rows = self.backend.scan(&range.start..&range.end, order, limit).await?;
        rows.into_iter()
            .map(|(key, json)| parse(&key, &json).map(|value| (Key::new(key), value)))
            .collect()
    }

    /// What `keep` makes of each record in a range, read a page at a time.
    pub async fn collect<T: DeserializeOwned, U>(
        &self,
        mut range: KeyRange<T>,
        mut keep: impl FnMut(Key<T>, T) -> Option<U>,
    ) -> Result<Vec<U>> {
        const PAGE: usize = 256;
        /// Most ranges are no longer than this, and wait for nobody.
        const FIRST_PAGE: usize = 64;
        let mut kept = Vec::new();
        let mut turn = None;
        loop {
            let limit = if turn.is_some() { PAGE } else { FIRST_PAGE };
            let page = self.scan(&range, Order::Ascending, limit).await?;
            let last = page.get(limit - 1).map(|(key, _)| key.text.clone());
            kept.extend(page.into_iter().filter_map(|(key, value)| keep(key, value)));
            let Some(last) = last else { return Ok(kept) };
            range.start = keys::just_after(&last);
            if turn.is_none() {
                turn = self.long_reads.acquire().await.ok();
            }
            tokio::task::yield_now().await;
        }
    }

    pub async fn all<T: DeserializeOwned>(&self, range: KeyRange<T>) -> Result<Vec<T>> {
        self.collect(range, |_, value| Some(value)).await
    }

    /// Deletes a range, a batch at a time.
    pub async fn clear<T: DeserializeOwned>(&self, range: KeyRange<T>) -> Result<()> {
        for batch in self.collect(range, |key, _| Some(key)).await?.chunks(200) {
            let mut transaction = self.begin();
            batch.iter().for_each(|key| transaction.delete(key));
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Whether it holds nothing worth keeping. Asking also shows whether the store answers.
    pub async fn is_empty(&self) -> Result<bool> {
        Ok(self.backend.scan(keys::LASTING, Order::Ascending, 1).await?.is_empty())
    }

    /// Rids sled's files of what has been deleted from them. PostgreSQL looks after its own.
    pub async fn purge(&self) -> Result<()> {
        self.backend.purge().await
    }

    /// Waits for a fault after which nothing more can be kept, so that the bot must stop.
    pub async fn failure(&self) -> StoreError {
        self.backend.failure().await
    }
}

fn parse<T: DeserializeOwned>(key: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Unreadable(key.to_owned()))
}

fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("every record has a JSON form")
}
