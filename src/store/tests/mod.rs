//! What both stores promise, and what each must do by itself.

mod backups;
mod contract;
mod folder;
mod outage;
pub mod postgres;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::keys::{Key, KeyRange};
use super::{Database, Folder, Order, Result, Storage, Store, backup};

/// Runs each of these functions on a new [`Location`] of either kind.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {
        mod on_sled {$(
            #[tokio::test(flavor = "multi_thread")]
            async fn $test() {
                super::$test(crate::store::tests::Location::folder()).await;
            }
        )*}
        mod on_postgres {$(
            #[tokio::test(flavor = "multi_thread")]
            #[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
            async fn $test() {
                super::$test(crate::store::tests::Location::database().await).await;
            }
        )*}
    };
}
pub(crate) use on_both_stores;

/// An empty folder or database.
pub enum Location {
    Folder(tempfile::TempDir),
    Database(String),
}

impl Location {
    pub fn folder() -> Self {
        Self::Folder(tempfile::tempdir().unwrap())
    }

    pub async fn database() -> Self {
        Self::Database(postgres::fresh_database().await)
    }

    /// Another of the same kind.
    pub async fn another(&self) -> Self {
        match self {
            Self::Folder(_) => Self::folder(),
            Self::Database(_) => Self::database().await,
        }
    }

    pub async fn storage(&self) -> Box<dyn Storage> {
        match self {
            Self::Folder(folder) => Box::new(Folder::at(folder.path())),
            Self::Database(url) => Box::new(Database::connect(url).await.unwrap()),
        }
    }

    pub async fn open(&self) -> Store {
        let mut storage = self.storage().await;
        storage.claim().await.unwrap();
        storage.open().await.unwrap()
    }

    /// Gives it the store that a release left, of those in `tests/fixtures`.
    pub async fn holding_format(self, format: u32) -> Self {
        match &self {
            Self::Folder(folder) => copy(&fixture(format).join("store"), folder.path()),
            Self::Database(url) => postgres::fill_as_format(url, format).await,
        }
        self
    }
}

impl Store {
    pub fn in_folder(path: &Path) -> Result<Self> {
        Folder::at(path).open_now()
    }
}

pub fn fixture(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}"))
}

pub fn fixture_backup(format: u32) -> String {
    fs::read_to_string(fixture(format).join("backup.jsonl")).unwrap()
}

/// What every file under a folder holds, by its path from there.
pub fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap()) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(it, data)| (name.join(it), data)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

pub fn copy(from: &Path, to: &Path) {
    for (name, data) in files_in(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::write(to.join(name), data).unwrap();
    }
}

pub fn records_in(backup: &str) -> Vec<&str> {
    backup.lines().map(str::trim).filter(|line| line.starts_with("{\"key\"")).collect()
}

fn key(name: &str) -> Key<String> {
    Key::new(name.to_owned())
}

pub async fn note(store: &Store, name: &str, text: &str) {
    let mut change = store.begin();
    change.put(&key(name), &text.to_owned());
    change.commit().await.unwrap();
}

pub async fn read(store: &Store, name: &str) -> Option<String> {
    store.get(&key(name)).await.unwrap()
}

async fn under(store: &Store, folder: &str) -> Vec<String> {
    store.all(KeyRange::under(folder)).await.unwrap()
}

pub async fn backup_of(store: &Store) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    backup::write(store, file.reopen().unwrap()).await.unwrap();
    std::fs::read_to_string(file).unwrap()
}

/// Every key and value, those that no backup holds included.
pub async fn every_record(store: &Store) -> String {
    let rows = store.backend.scan(" ".."\u{7f}", Order::Ascending, 1_000_000).await.unwrap();
    rows.into_iter().map(|(key, json)| format!("{key} {json}\n")).collect()
}

/// A backup of these records, as an earlier release would have written it.
pub fn sealed(format: u32, records: BTreeMap<String, serde_json::Value>) -> String {
    let mut text = format!("{{\"freecell_backup\":{format}}}\n");
    for (key, value) in &records {
        text += &format!("{}\n", serde_json::json!({ "key": key, "value": value }));
    }
    let hash = <sha2::Sha256 as sha2::Digest>::digest(&text);
    text + &format!("{{\"records\":{},\"sha256\":\"{hash:x}\"}}\n", records.len())
}
