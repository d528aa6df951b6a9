//! A passing copy of a generation. sled rewrites whatever it opens, and cuts a damaged file short.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::generations;
use crate::store::disk::make_private;
use crate::store::{Result, StoreError};

const PREFIX: &str = "freecell-scratch-";

/// A folder like the store's, with only that generation in it. The store must be locked.
///
/// It lies within the store, since the temporary folder may be in memory. That one serves where
/// the store's own disk is full or read-only.
pub fn copy(store: &Path, number: u64) -> Result<TempDir> {
    remove_all(store);
    let copy_into = |place: &Path| {
        let scratch = tempfile::Builder::new().prefix(PREFIX).tempdir_in(place)?;
        make_private(scratch.path())?;
        let original = generations::folder(store, number);
        if original.exists() {
            copy_folder(&original, &generations::folder(scratch.path(), number))?;
        }
        io::Result::Ok(scratch)
    };
    let copied = copy_into(store).or_else(|error| copy_into(&std::env::temp_dir()).or(Err(error)));
    copied.map_err(|error| StoreError::NoCopy { path: store.to_owned(), why: error.to_string() })
}

/// Those that a process left when it was killed.
pub fn remove_all(store: &Path) {
    for entry in fs::read_dir(store).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to)?;
        } else {
            // `fs::copy` would keep a read-only file so, and sled could not open it.
            io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?)?;
        }
    }
    Ok(())
}
