//! What both stores promise, and what each must do by itself.

mod backups;
mod contract;
mod folder;
mod postgres;

use super::keys::{Key, KeyRange};
use super::{Order, Store, backup};

fn key(name: &str) -> Key<String> {
    Key::new(name.to_owned())
}

pub async fn note(store: &Store, name: &str, text: &str) {
    let mut change = store.begin();
    change.put(&key(name), &text.to_owned());
    change.commit().await.unwrap();
}

async fn read(store: &Store, name: &str) -> Option<String> {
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
