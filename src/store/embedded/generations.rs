//! The folders of a store's generations: `sled-1`, `sled-2` and so on.
//!
//! One that is being made or given up has an empty file beside it, such as `sled-2.spare`. Only
//! those are ever removed, so a generation that the host has copied in is safe.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::store::disk::{create_private_folder, sync_folder};

const PREFIX: &str = "sled-";
const SPARE: &str = ".spare";

pub fn folder(store: &Path, number: u64) -> PathBuf {
    store.join(format!("{PREFIX}{number}"))
}

fn spare_mark(store: &Path, number: u64) -> PathBuf {
    store.join(format!("{PREFIX}{number}{SPARE}"))
}

/// Those of every generation and every mark.
fn numbers(store: &Path) -> io::Result<Vec<u64>> {
    let number =
        |name: &str| name.strip_prefix(PREFIX)?.trim_end_matches(SPARE).parse::<u64>().ok();
    let mut numbers = Vec::new();
    for entry in fs::read_dir(store)? {
        numbers.extend(entry?.file_name().to_str().and_then(number));
    }
    Ok(numbers)
}

/// The folders that hold data and are not spare.
pub fn kept(store: &Path) -> io::Result<Vec<PathBuf>> {
    let kept = numbers(store)?.into_iter().filter(|&number| !spare_mark(store, number).exists());
    Ok(kept.map(|number| folder(store, number)).filter(|it| it.join("db").exists()).collect())
}

/// Makes an empty, spare folder under a number that is not in use.
pub fn begin(store: &Path) -> io::Result<u64> {
    let number = numbers(store)?.into_iter().max().unwrap_or(0).saturating_add(1);
    mark_spare(store, number)?;
    create_private_folder(&folder(store, number)).map(|()| number)
}

pub fn mark_spare(store: &Path, number: u64) -> io::Result<()> {
    fs::write(spare_mark(store, number), "")?;
    sync_folder(store)
}

pub fn unmark(store: &Path, number: u64) -> io::Result<()> {
    unless_absent(fs::remove_file(spare_mark(store, number)))
}

/// Removes a generation if it is spare. The mark goes last, so a crash only puts this off.
pub fn remove_spare(store: &Path, number: u64) -> io::Result<()> {
    if spare_mark(store, number).exists() {
        unless_absent(fs::remove_dir_all(folder(store, number)))?;
    }
    unmark(store, number)
}

/// Leaves the generation that is in force, and no spare one.
pub fn tidy(store: &Path, in_force: u64) -> io::Result<()> {
    unmark(store, in_force)?;
    numbers(store)?.into_iter().try_for_each(|number| remove_spare(store, number))
}

fn unless_absent(removed: io::Result<()>) -> io::Result<()> {
    match removed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
