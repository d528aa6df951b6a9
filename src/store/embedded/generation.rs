//! One copy of the database, with a running checksum of what it holds.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sled::IVec;

use super::blobs::Blobs;
use super::manifest::{Manifest, Promise};
use super::{fault, generations};
use crate::store::backend::{Revision, Versioned};
use crate::store::disk::{sync_folder, sync_name};
use crate::store::{Result, StoreError};

/// It sorts before every record's key.
const TALLY_KEY: &[u8] = b"\0tally";
pub const FIRST_KEY: &[u8] = b"\x01";
const CACHE_BYTES: u64 = 16 << 20;

/// New values by key; nothing deletes.
pub type Changes = BTreeMap<IVec, Option<IVec>>;

/// A stored value is a revision and then JSON.
pub fn value(revision: Revision, json: &str) -> IVec {
    [&revision.to_be_bytes(), json.as_bytes()].concat().into()
}

pub fn revision(value: &[u8]) -> Revision {
    value.first_chunk().map_or(0, |bytes| u64::from_be_bytes(*bytes))
}

pub fn versioned(value: &[u8]) -> Versioned {
    let json = String::from_utf8_lossy(value.get(8..).unwrap_or_default()).into_owned();
    Versioned { revision: revision(value), json }
}

/// Sums over all records, written in the same batch as each change to them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub commits: u64,
    pub bytes: u64,
    checksum: u64,
}

impl Tally {
    /// Adds a record's share, or with a sign of -1 takes it away.
    fn count(&mut self, key: &[u8], value: &[u8], sign: i64) {
        let mut crc = crc32fast::Hasher::new();
        crc.update(key);
        crc.update(value);
        self.checksum = self.checksum.wrapping_add_signed(sign * i64::from(crc.finalize()));
        self.bytes = self.bytes.wrapping_add_signed(sign * (key.len() + value.len()) as i64);
    }

    pub fn of(db: &sled::Db) -> sled::Result<Self> {
        Ok(db.get(TALLY_KEY)?.and_then(|saved| Self::read(&saved)).unwrap_or_default())
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let &[commits, bytes, checksum] = bytes.as_chunks().0 else { return None };
        let [commits, bytes, checksum] = [commits, bytes, checksum].map(u64::from_be_bytes);
        Some(Self { commits, bytes, checksum })
    }
}

pub struct Generation {
    pub number: u64,
    store: PathBuf,
    pub db: sled::Db,
    pub tally: Tally,
    /// sled's log. Its own flush stops short of the disk, so we sync this file too; that relies on
    /// the layout of exactly this version of sled.
    log: File,
    blobs: Blobs,
}

impl Generation {
    fn open(store: &Path, number: u64) -> sled::Result<Self> {
        let folder = generations::folder(store, number);
        let config = sled::Config::new().path(&folder).cache_capacity(CACHE_BYTES);
        // We hold the store's lock, but the threads of a sled just closed let go of theirs late.
        let mut opened = config.open();
        for _ in 0..100 {
            if opened
                .as_ref()
                .is_err_and(|error| error.to_string().contains("could not acquire lock"))
            {
                std::thread::sleep(Duration::from_millis(20));
                opened = config.open();
            }
        }
        let db = opened?;
        let tally = Tally::of(&db)?;
        let log = File::options().write(true).open(folder.join("db"))?;
        Ok(Self { number, blobs: Blobs::of(&folder), store: store.to_owned(), db, tally, log })
    }

    /// An empty one, which is spare until it is put in force.
    pub fn create(store: &Path) -> sled::Result<Self> {
        let number = generations::begin(store)?;
        Self::open(store, number).inspect_err(|_| _ = generations::remove_spare(store, number))
    }

    pub fn remove_if_spare(self) -> std::io::Result<()> {
        let (store, number) = (self.store.clone(), self.number);
        drop(self);
        generations::remove_spare(&store, number)
    }

    /// The manifest decides: until it is switched, a crash leaves the earlier generation in force.
    pub fn put_in_force(
        &mut self,
        manifest: &mut Manifest,
        earlier: Option<u64>,
    ) -> sled::Result<()> {
        self.apply([])?;
        self.sync_all()?;
        if let Some(earlier) = earlier {
            generations::mark_spare(&self.store, earlier)?;
        }
        manifest.switch(self.number, self.tally.commits)?;
        Ok(generations::unmark(&self.store, self.number)?)
    }

    /// Opens the generation that was promised, and proves that it is whole.
    pub fn open_checked(store: &Path, promise: Promise) -> Result<Self> {
        let damaged =
            |why: &str| StoreError::Damaged { path: store.to_owned(), why: why.to_owned() };
        let opened = std::panic::catch_unwind(|| {
            let generation = Self::open(store, promise.generation)?;
            generation.is_whole().map(|is_whole| (generation, is_whole))
        });
        let opened = opened.map_err(|_| damaged("sled cannot read its own files"))?;
        let (generation, is_whole) = opened.map_err(|error| fault(store, error))?;
        if !is_whole {
            return Err(damaged("its records do not match their checksum"));
        }
        if generation.tally.commits < promise.commits {
            return Err(damaged("changes that it once held are gone"));
        }
        Ok(generation)
    }

    fn is_whole(&self) -> sled::Result<bool> {
        let mut found = Tally { commits: self.tally.commits, ..Tally::default() };
        for pair in self.db.range(FIRST_KEY..) {
            let (key, value) = pair?;
            found.count(&key, &value, 1);
        }
        Ok(found == self.tally)
    }

    /// Makes the changes all at once, though not yet durably.
    pub fn apply(
        &mut self,
        changes: impl IntoIterator<Item = (IVec, Option<IVec>)>,
    ) -> sled::Result<()> {
        let mut batch = sled::Batch::default();
        for (key, new) in changes {
            if let Some(old) = self.db.get(&key)? {
                self.tally.count(&key, &old, -1);
            }
            match new {
                Some(new) => {
                    self.tally.count(&key, &new, 1);
                    batch.insert(key, new);
                }
                None => batch.remove(key),
            }
        }
        let Tally { commits, bytes, checksum } = self.tally;
        batch.insert(TALLY_KEY, [commits, bytes, checksum].map(u64::to_be_bytes).as_flattened());
        self.db.apply_batch(batch)
    }

    pub fn sync(&mut self) -> sled::Result<()> {
        self.db.flush()?;
        self.blobs.sync()?;
        Ok(self.log.sync_data()?)
    }

    /// Syncs sled's settings and the names of its files too, before anything relies on them.
    pub fn sync_all(&mut self) -> sled::Result<()> {
        self.sync()?;
        let folder = generations::folder(&self.store, self.number);
        File::options().write(true).open(folder.join("conf"))?.sync_all()?;
        sync_folder(&folder)?;
        // Its own name, and that of the store.
        Ok(folder.ancestors().take(2).try_for_each(sync_name)?)
    }
}
