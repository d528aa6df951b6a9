//! A small file beside sled's own, which says what sled must hold. It is also the store's lock.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use serde::Deserialize;

use super::{fault, folders};
use crate::store::{FORMAT, Result, StoreError};

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Promise {
    /// Which copy of the database is the real one.
    pub generation: u64,
    /// It has had at least this many commits.
    pub commits: u64,
}

pub struct Manifest {
    file: File,
    pub promise: Promise,
}

impl Manifest {
    pub fn open(folder: &Path) -> Result<Self> {
        let disk = |error| fault(folder, error);
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(folder).map_err(disk)?;

        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(folder.join("manifest.json")).map_err(disk)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(folder.to_owned()),
            TryLockError::Error(error) => disk(error),
        })?;
        let mut saved = Vec::new();
        file.read_to_end(&mut saved).map_err(disk)?;

        if saved.is_empty() && folders::all(folder).map_err(disk)?.is_empty() {
            let mut manifest = Self { file, promise: Promise { generation: 1, commits: 0 } };
            return manifest.replace(manifest.promise).map(|()| manifest).map_err(disk);
        }
        match (serde_json::from_slice(&saved), serde_json::from_slice(&saved)) {
            (Ok(Version { format: 1..=FORMAT }), Ok(promise)) => Ok(Self { file, promise }),
            (Ok(Version { format }), _) if format > FORMAT => Err(StoreError::Newer(format.into())),
            _ => Err(StoreError::Damaged {
                path: folder.to_owned(),
                why: "manifest.json cannot be read".into(),
            }),
        }
    }

    /// Notes commits that are already on disk. It need not be synced: after a power cut it may
    /// promise too little, but never too much.
    pub fn advance(&mut self, commits: u64) -> io::Result<()> {
        self.promise.commits = commits;
        // Always of one length, and within one sector, so that a write replaces it whole.
        let Promise { generation, commits } = self.promise;
        let text = format!(
            "{{\"format\": {FORMAT}, \"generation\": {generation:20}, \"commits\": {commits:20}}}\n"
        );
        self.file.rewind()?;
        self.file.write_all(text.as_bytes())
    }

    /// Switches to this version's format, and perhaps to another generation, for good.
    pub fn replace(&mut self, promise: Promise) -> io::Result<()> {
        self.promise = promise;
        self.advance(promise.commits)?;
        self.file.sync_all()
    }
}
