//! What can happen to a sled store's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::{note, read, under};
use crate::store::{Store, StoreError};

async fn filled() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(folder.path()).unwrap();
    for index in 0..40 {
        note(&store, &format!("n/{index}"), &format!("record {index} ").repeat(20)).await;
    }
    folder
}

fn log(folder: &Path) -> PathBuf {
    folder.join("sled-1/db")
}

#[tokio::test]
async fn a_second_opener_is_refused_until_the_first_has_gone() {
    let folder = filled().await;
    let first = Store::in_folder(folder.path()).unwrap();
    assert!(matches!(Store::in_folder(folder.path()), Err(StoreError::Locked(_))));
    drop(first);
    assert_eq!(under(&Store::in_folder(folder.path()).unwrap(), "n").await.len(), 40);
}

#[tokio::test]
async fn damage_is_never_opened_as_a_smaller_store() {
    let harms: [fn(&Path); 5] = [
        |folder| fs::File::options().write(true).open(log(folder)).unwrap().set_len(6000).unwrap(),
        |folder| {
            let mut bytes = fs::read(log(folder)).unwrap();
            let at = bytes.windows(9).rposition(|window| window == b"record 39").unwrap();
            bytes[at] ^= 1;
            fs::write(log(folder), bytes).unwrap();
        },
        |folder| fs::remove_dir_all(folder.join("sled-1")).unwrap(),
        |folder| fs::remove_file(folder.join("manifest.json")).unwrap(),
        |folder| fs::write(folder.join("manifest.json"), "{").unwrap(),
    ];
    for (index, harm) in harms.into_iter().enumerate() {
        let folder = filled().await;
        harm(folder.path());
        for attempt in ["first", "second"] {
            let opened = Store::in_folder(folder.path());
            assert!(
                matches!(opened, Err(StoreError::Damaged { .. })),
                "harm {index}, {attempt} start"
            );
        }
    }
}

#[tokio::test]
async fn a_newer_store_is_refused_untouched() {
    let folder = filled().await;
    let manifest = folder.path().join("manifest.json");
    fs::write(&manifest, r#"{"format": 99}"#).unwrap();
    assert!(matches!(Store::in_folder(folder.path()), Err(StoreError::Newer(99))));
    assert_eq!(fs::read_to_string(manifest).unwrap(), r#"{"format": 99}"#);
}

#[tokio::test]
async fn a_compaction_that_was_cut_off_is_thrown_away() {
    let folder = filled().await;
    fs::create_dir(folder.path().join("sled-2")).unwrap();
    fs::write(folder.path().join("sled-2/db"), "half a copy").unwrap();
    assert_eq!(under(&Store::in_folder(folder.path()).unwrap(), "n").await.len(), 40);
    assert!(!folder.path().join("sled-2").exists());
}

#[tokio::test]
async fn compaction_keeps_what_is_written_meanwhile() {
    let folder = filled().await;
    let (store, mut round) = (Store::in_folder(folder.path()).unwrap(), 0);
    while log(folder.path()).exists() {
        round += 1;
        assert!(round < 20_000, "the store was never compacted");
        note(&store, &format!("big/{}", round % 8), &format!("{round:8}").repeat(4000)).await;
        note(&store, &format!("round/{round}"), "").await;
    }
    drop(store);
    let store = Store::in_folder(folder.path()).unwrap();
    assert_eq!((under(&store, "n").await.len(), under(&store, "round").await.len()), (40, round));
    assert!(
        read(&store, &format!("big/{}", round % 8)).await.unwrap().ends_with(&format!(" {round}"))
    );
}

#[tokio::test]
async fn an_older_store_is_marked_as_ours_once_it_has_opened_whole() {
    let folder = filled().await;
    let manifest = folder.path().join("manifest.json");
    let current = fs::read_to_string(&manifest).unwrap();
    fs::write(&manifest, current.replace("\"format\": 2", "\"format\": 1")).unwrap();
    assert_ne!(fs::read_to_string(&manifest).unwrap(), current);
    assert_eq!(under(&Store::in_folder(folder.path()).unwrap(), "n").await.len(), 40);
    assert_eq!(fs::read_to_string(&manifest).unwrap(), current);
}
