//! What lies in the backup folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

use super::file;
use crate::store::backup::{BackupError, Header, Reader};
use crate::store::{Lineage, disk};

const STEM: &str = "freecell-%Y-%m-%dT%H%M%SZ";
const EXTENSION: &str = "jsonl";

#[derive(Clone, Debug, PartialEq)]
pub struct BackupFolder {
    pub path: PathBuf,
    /// 0 turns automatic backups off.
    pub every_hours: u32,
    pub keep: usize,
}

/// A backup in the folder.
pub struct Listed {
    pub path: PathBuf,
    pub lineage: Lineage,
    /// Only an automatic one has this in its name.
    pub made_at: Option<Timestamp>,
}

impl Listed {
    /// Nothing for a file that is no backup.
    fn read(path: PathBuf) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?;
        if path.extension()? != EXTENSION || !path.is_file() {
            return None;
        }
        let made_at = civil::DateTime::strptime(STEM, stem)
            .and_then(|time| TimeZone::UTC.to_timestamp(time))
            .ok();
        let header = File::open(&path).ok().and_then(|file| Header::read(file).ok());
        let lineage = match header {
            Some(header) => header.lineage(),
            // Its name shows that there was a store, though not which.
            None => made_at.map(|_| Lineage::unknown())?,
        };
        Some(Self { path, lineage, made_at })
    }

    pub fn verify(&self) -> Result<(), BackupError> {
        Reader::new(File::open(&self.path)?)?.verify()
    }
}

impl BackupFolder {
    /// Every backup, the one that got furthest last. A date decides only between equals, since the
    /// clock may have been wrong.
    pub fn list(&self) -> anyhow::Result<Vec<Listed>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let entries = match fs::read_dir(&self.path) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(Vec::new()),
            entries => entries.with_context(|| self.unusable())?,
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut found = Vec::from_iter(paths.filter_map(Listed::read));
        found.sort_by_key(|backup| (backup.lineage.recency(), backup.path.clone()));
        Ok(found)
    }

    /// Where the automatic backup of this moment goes. With a `note`, it is not an automatic one.
    pub fn path_for(&self, now: Timestamp, note: &str) -> PathBuf {
        self.path.join(format!("{}{note}.{EXTENSION}", now.strftime(STEM)))
    }

    /// Refuses a folder in which the automatic backups would never arrive. A full disk may pass.
    pub fn check_writable(&self) -> anyhow::Result<()> {
        match disk::try_writing(&self.path) {
            Err(error) if self.every_hours > 0 && error.kind() != io::ErrorKind::StorageFull => {
                let advice = "Set backup.path to one that the bot may write to. \
                    Under systemd, name that in the unit's ReadWritePaths too";
                bail!("{}: {error}. {advice}", self.unusable())
            }
            _ => Ok(()),
        }
    }

    /// Makes it ready to be written to.
    pub fn prepare(&self) -> anyhow::Result<()> {
        let prepare = |folder: &Path| {
            disk::create_private_folder(folder)?;
            disk::sync_name(folder)?;
            file::remove_drafts(folder)
        };
        prepare(&self.path).with_context(|| self.unusable())
    }

    fn unusable(&self) -> String {
        format!("the folder for backups, {}, cannot be used", self.path.display())
    }
}
