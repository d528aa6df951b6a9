//! The backup folder's list of the players who have erased their data, and whom some of its backups
//! still hold. A restore leaves them out. Each stays on the list only until those backups are gone.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Context;

use super::{BackupFolder, Listed, file};
use crate::store::backup::{BackupError, Reader};
use crate::store::erasure::{self, Erasure};

const FILE_NAME: &str = "erased.json";

pub fn read(folder: &Path) -> anyhow::Result<Vec<Erasure>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let path = folder.join(FILE_NAME);
    let read = || match fs::read(&path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(Vec::new()),
        saved => anyhow::Ok(serde_json::from_slice(&saved?)?),
    };
    read().with_context(|| {
        let advice = "Without it, a restore brings them back; move it away to accept that";
        format!("the list of erased players, {}, cannot be read. {advice}", path.display())
    })
}

pub(super) fn add(folder: &BackupFolder, new: Vec<Erasure>) -> anyhow::Result<()> {
    if folder.list()?.is_empty() {
        return Ok(());
    }
    write(&folder.path, &[read(&folder.path)?, new].concat())
}

/// Takes off the list whoever is in none of the backups that will rotate out. The other backups
/// stay for good, so they are written again without them.
pub(super) fn settle(folder: &BackupFolder, rotating: &[Listed]) -> anyhow::Result<()> {
    let is_in = |erasure: &Erasure, backup: &Listed| erasure.is_missing_from(&backup.lineage);
    let (waiting, settled): (Vec<_>, Vec<_>) = read(&folder.path)?
        .into_iter()
        .partition(|erasure| rotating.iter().any(|backup| is_in(erasure, backup)));
    if settled.is_empty() {
        return Ok(());
    }
    for backup in folder.list()? {
        if !settled.iter().any(|erasure| is_in(erasure, &backup)) {
            continue;
        }
        let path = backup.path.display();
        match rewrite(&backup.path, &settled) {
            Ok(()) => tracing::info!(%path, "took erased players out of a backup"),
            Err(BackupError::Io(error)) => {
                return Err(error).with_context(|| format!("{path} cannot be written again"));
            }
            Err(error) => tracing::warn!(%path, %error, "a broken backup may hold erased players"),
        }
    }
    write(&folder.path, &waiting)
}

fn rewrite(backup: &Path, without: &[Erasure]) -> Result<(), BackupError> {
    let draft = file::draft_of(backup)?;
    erasure::copy_without(Reader::new(File::open(backup)?)?, without, draft.as_file())?;
    Ok(file::publish(draft, backup)?)
}

fn write(folder: &Path, erasures: &[Erasure]) -> anyhow::Result<()> {
    let path = folder.join(FILE_NAME);
    let write = || {
        if erasures.is_empty() {
            return fs::remove_file(&path);
        }
        let draft = file::draft_of(&path)?;
        fs::write(&draft, serde_json::to_vec_pretty(erasures)?)?;
        file::publish(draft, &path)
    };
    write().with_context(|| format!("{} cannot be written", path.display()))
}
