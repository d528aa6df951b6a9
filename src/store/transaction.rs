//! Reads records, and then writes only if none of them has changed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::{Commit, Versioned};
use super::keys::{self, Key};
use super::{Result, Store, StoreError, parse, to_json};
use crate::model::Due;

const ATTEMPTS: u64 = 30;

pub struct Transaction<'a> {
    store: &'a Store,
    read: BTreeMap<String, Option<Versioned>>,
    written: BTreeMap<String, Option<String>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self { store, read: BTreeMap::new(), written: BTreeMap::new() }
    }

    /// The record as this transaction has left it.
    pub async fn get<T: DeserializeOwned>(&mut self, key: &Key<T>) -> Result<Option<T>> {
        let key = &key.text;
        if !self.written.contains_key(key) && !self.read.contains_key(key) {
            self.read.insert(key.clone(), self.store.backend.get(key).await?);
        }
        let json = self.written.get(key).map_or_else(|| self.as_read(key), Option::as_deref);
        json.map(|json| parse(key, json)).transpose()
    }

    fn as_read(&self, key: &str) -> Option<&str> {
        self.read.get(key)?.as_ref().map(|found| found.json.as_str())
    }

    pub fn put<T: Serialize>(&mut self, key: &Key<T>, record: &T) {
        let json = to_json(record);
        if self.as_read(&key.text) == Some(&json) {
            self.written.remove(&key.text);
        } else {
            self.written.insert(key.text.clone(), Some(json));
        }
    }

    pub fn schedule(&mut self, due: &Due) {
        self.put(&keys::due(due), due);
    }

    pub fn delete<T>(&mut self, key: &Key<T>) {
        self.written.insert(key.text.clone(), None);
    }

    pub fn has_changes(&self) -> bool {
        !self.written.is_empty()
    }

    /// Returns once the changes are on disk. With no changes it costs nothing.
    pub async fn commit(self) -> Result<()> {
        if !self.has_changes() {
            return Ok(());
        }
        let guards =
            self.read.into_iter().map(|(key, found)| (key, found.map_or(0, |f| f.revision)));
        let commit =
            Commit { guards: guards.collect(), writes: self.written.into_iter().collect() };
        self.store.backend.commit(commit).await
    }
}

/// Runs a read-change-commit again for as long as others get in first, within reason.
pub async fn retrying<T, F: Future<Output = Result<T>>>(
    mut attempt: impl FnMut() -> F,
) -> Result<T> {
    for round in 0..ATTEMPTS {
        match attempt().await {
            Err(StoreError::Conflict) => {}
            settled => return settled,
        }
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..=2 * round))).await;
    }
    Err(StoreError::Conflict)
}
