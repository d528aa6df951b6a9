//! Where in a store its generations lie.

use std::path::{Path, PathBuf};
use std::{fs, io};

const PREFIX: &str = "sled-";

pub fn of_generation(store: &Path, number: u64) -> PathBuf {
    store.join(format!("{PREFIX}{number}"))
}

pub fn all(store: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(store)?.collect::<io::Result<Vec<_>>>()?;
    let is_generation =
        |name: &str| name.strip_prefix(PREFIX).is_some_and(|n| n.parse::<u64>().is_ok());
    let ours = entries.iter().filter(|entry| entry.file_name().to_str().is_some_and(is_generation));
    Ok(ours.map(fs::DirEntry::path).collect())
}
