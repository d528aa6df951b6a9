//! A store that can be cut off, as a database can.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_trait::async_trait;
use tokio::sync::mpsc;

use crate::store::backend::{Backend, Commit, RawRecord, Versioned};
use crate::store::{Order, Result, Store, StoreError};

struct Unsteady {
    backend: Arc<dyn Backend>,
    is_down: &'static AtomicBool,
}

impl Store {
    pub fn down_while(self, is_down: &'static AtomicBool) -> Self {
        Self::on(Unsteady { backend: self.backend, is_down }, self.format)
    }
}

impl Unsteady {
    fn reach(&self) -> Result<&dyn Backend> {
        match self.is_down.load(Ordering::SeqCst) {
            true => Err(StoreError::Database("connection refused".into())),
            false => Ok(&*self.backend),
        }
    }
}

#[async_trait]
impl Backend for Unsteady {
    async fn get(&self, key: &str) -> Result<Option<Versioned>> {
        self.reach()?.get(key).await
    }

    async fn scan(&self, keys: Range<&str>, order: Order, limit: usize) -> Result<Vec<RawRecord>> {
        self.reach()?.scan(keys, order, limit).await
    }

    async fn commit(&self, commit: Commit) -> Result<()> {
        self.reach()?.commit(commit).await
    }

    async fn snapshot(&self, pages: mpsc::Sender<Vec<RawRecord>>) -> Result<()> {
        self.reach()?.snapshot(pages).await
    }

    async fn changes(&self) -> Result<u64> {
        self.reach()?.changes().await
    }

    async fn purge(&self) -> Result<()> {
        self.reach()?.purge().await
    }

    async fn failure(&self) -> StoreError {
        self.backend.failure().await
    }
}
