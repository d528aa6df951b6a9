//! Typed records in a store that is being restored or upgraded, written a page at a time.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::{DraftBackend, RawRecord};
use super::keys::{self, Key, KeyRange};
use super::{Result, parse, to_json};

const PAGE_BYTES: usize = 256 << 10;
const PAGE_RECORDS: usize = 256;

pub struct Draft<'a> {
    backend: Box<dyn DraftBackend + 'a>,
    unwritten: BTreeMap<String, String>,
    unwritten_bytes: usize,
}

impl<'a> Draft<'a> {
    pub fn new(backend: Box<dyn DraftBackend + 'a>) -> Self {
        Self { backend, unwritten: BTreeMap::new(), unwritten_bytes: 0 }
    }

    pub async fn put_raw(&mut self, (key, json): RawRecord) -> Result<()> {
        self.unwritten_bytes += key.len() + json.len();
        self.unwritten.insert(key, json);
        if self.unwritten_bytes >= PAGE_BYTES { self.flush().await } else { Ok(()) }
    }

    pub async fn put<T: Serialize>(&mut self, key: &Key<T>, record: &T) -> Result<()> {
        self.put_raw((key.text.clone(), to_json(record))).await
    }

    pub async fn get<T: DeserializeOwned>(&mut self, key: &Key<T>) -> Result<Option<T>> {
        self.flush().await?;
        let found = self.backend.scan(&key.text..&keys::just_after(&key.text), 1).await?;
        found.first().map(|(key, json)| parse(key, json)).transpose()
    }

    /// Takes the first few records off a range. Nothing once it is used up.
    pub async fn next_page<T: DeserializeOwned>(
        &mut self,
        range: &mut KeyRange<T>,
    ) -> Result<Option<Vec<(Key<T>, T)>>> {
        self.flush().await?;
        let page = self.backend.scan(&range.start..&range.end, PAGE_RECORDS).await?;
        let Some((last, _)) = page.last() else { return Ok(None) };
        range.start = keys::just_after(last);
        let typed = |(key, json): RawRecord| parse(&key, &json).map(|it| (Key::new(key), it));
        page.into_iter().map(typed).collect::<Result<_>>().map(Some)
    }

    /// See [`DraftBackend::finish`].
    pub async fn finish(mut self) -> Result<Option<PathBuf>> {
        self.flush().await?;
        self.backend.finish().await
    }

    async fn flush(&mut self) -> Result<()> {
        if !self.unwritten.is_empty() {
            self.unwritten_bytes = 0;
            self.backend.write(std::mem::take(&mut self.unwritten)).await?;
        }
        // sled never waits, and a signal to stop must be noticed.
        tokio::task::consume_budget().await;
        Ok(())
    }
}
