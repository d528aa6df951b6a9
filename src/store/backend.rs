//! What sled and PostgreSQL each provide.

use std::ops::Range;

use async_trait::async_trait;
use tokio::sync::mpsc;

use super::{Result, StoreError};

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

    /// Fills an empty store, all or nothing.
    async fn load(&self, rows: Vec<RawRecord>) -> Result<()>;

    /// See [`Store::failure`](super::Store::failure).
    async fn failure(&self) -> StoreError;
}
