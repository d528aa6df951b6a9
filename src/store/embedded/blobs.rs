//! sled writes a page of over 128 KiB to a file of its own, and never syncs it. After a power cut
//! it would find that file empty, and drop everything that its log holds from there on.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::store::disk::sync_folder;

/// A blob's name is its place in the log, so later ones have higher numbers.
pub struct Blobs {
    folder: PathBuf,
    /// Those up to here are whole and on disk.
    settled: Option<u64>,
    /// The highest that the last sync saw. A reader may have been writing it just then.
    seen: Option<u64>,
}

impl Blobs {
    pub fn of(generation: &Path) -> Self {
        Self { folder: generation.join("blobs"), settled: None, seen: None }
    }

    /// To be called after each flush of the log.
    pub fn sync(&mut self) -> io::Result<()> {
        let unsettled = self.take_unsettled()?;
        for number in &unsettled {
            match File::options().write(true).open(self.folder.join(number.to_string())) {
                // sled has replaced it meanwhile.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                opened => opened?.sync_all()?,
            }
        }
        if unsettled.is_empty() { Ok(()) } else { sync_folder(&self.folder) }
    }

    fn take_unsettled(&mut self) -> io::Result<Vec<u64>> {
        let mut unsettled = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let number = entry?.file_name().to_str().and_then(|name| name.parse().ok());
            unsettled.extend(number.filter(|&number| Some(number) > self.settled));
        }
        // The flush has waited for all that had been begun by the time of the sync before.
        self.settled = self.seen;
        self.seen = self.seen.max(unsettled.iter().copied().max());
        Ok(unsettled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_blob_that_sled_writes_is_synced_until_it_must_be_whole() {
        let folder = tempfile::tempdir().unwrap();
        let db = sled::open(folder.path()).unwrap();
        let mut blobs = Blobs::of(folder.path());
        let mut unsettled_after_writing = |bytes: usize| {
            db.insert(bytes.to_be_bytes(), vec![7; bytes]).unwrap();
            db.flush().unwrap();
            blobs.take_unsettled().unwrap().len()
        };
        assert_eq!([10, 300_000, 11, 12].map(&mut unsettled_after_writing), [0, 1, 1, 0]);
    }
}
