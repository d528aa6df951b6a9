//! Writing a file so that only its owner can read it, and so that it is whole or not there.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::store::{Store, backup, disk};

const DRAFT_PREFIX: &str = "freecell-";
const DRAFT_SUFFIX: &str = ".unfinished";

/// Returns the number of records.
pub async fn save(store: &Store, path: &Path) -> anyhow::Result<usize> {
    let saved = async {
        let draft = draft_of(path)?;
        let records = backup::write(store, draft.as_file().try_clone()?).await?;
        let path = path.to_owned();
        tokio::task::spawn_blocking(move || publish(draft, &path)).await??;
        anyhow::Ok(records)
    };
    saved.await.with_context(|| format!("the backup could not be written to {}", path.display()))
}

pub(super) fn draft_of(path: &Path) -> io::Result<NamedTempFile<File>> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).tempfile_in(folder)
}

pub(super) fn publish(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    disk::sync_name(path)
}

/// Clears away what a crash left half written.
pub(super) fn remove_drafts(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
