//! What sled and PostgreSQL each provide.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use async_trait::async_trait;
use tokio::sync::mpsc;

use super::{Result, Store, StoreError};

/// Changes whenever a record does, and never comes back. A record that is absent has revision 0.
pub type Revision = u64;

/// A key and its JSON.
pub type RawRecord = (String, String);

pub struct Versioned {
    pub revision: Revision,
    pub json: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Ascending,
    Descending,
}

pub struct Commit {
    /// The revisions that these records must still have.
    pub guards: Vec<(String, Revision)>,
    /// New JSON, or nothing to delete.
    pub writes: Vec<(String, Option<String>)>,
}

#[async_trait]
pub trait Backend: Send + Sync {
    async fn get(&self, key: &str) -> Result<Option<Versioned>>;

    async fn scan(&self, keys: Range<&str>, order: Order, limit: usize) -> Result<Vec<RawRecord>>;

    /// Writes all or nothing, and returns once it is on disk.
    async fn commit(&self, commit: Commit) -> Result<()>;

    /// Sends every lasting record, in order of key, as they all were at one moment.
    async fn snapshot(&self, pages: mpsc::Sender<Vec<RawRecord>>) -> Result<()>;

    /// A number that rises with every write.
    async fn changes(&self) -> Result<u64>;

    /// See [`Store::purge`].
    async fn purge(&self) -> Result<()>;

    /// See [`Store::failure`].
    async fn failure(&self) -> StoreError;
}

/// A folder or a database, which may or may not hold a store.
#[async_trait]
pub trait Storage: Send {
    /// The store as it is, in whatever format, for reading only. This changes no byte of it.
    async fn look(&mut self) -> Result<Option<Store>>;

    /// Keeps out any other process that would fill or upgrade it, until it is opened or dropped.
    /// Returns the format of the store, if one can be made out.
    async fn claim(&mut self) -> Result<Option<u32>>;

    /// Begins a store that is to take the place of whatever the last look found. It must be claimed.
    async fn draft(&mut self) -> Result<Box<dyn DraftBackend + '_>>;

    /// Opens it for use, or begins an empty store. It must be claimed, and of today's format.
    async fn open(self: Box<Self>) -> Result<Store>;
}

/// A store in the making. If it is dropped, or the process is killed, nothing has changed.
#[async_trait]
pub trait DraftBackend: Send {
    async fn scan(&mut self, keys: Range<&str>, limit: usize) -> Result<Vec<RawRecord>>;

    async fn write(&mut self, records: BTreeMap<String, String>) -> Result<()>;

    /// Makes it the real store. Returns where a damaged one was set aside, if one was.
    async fn finish(self: Box<Self>) -> Result<Option<PathBuf>>;
}
