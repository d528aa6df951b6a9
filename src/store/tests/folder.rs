//! What can happen to a sled store's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::{backup_of, copy, files_in, note, read, under};
use crate::store::backup::Reader;
use crate::store::{Folder, Storage, Store, StoreError, restore};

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
async fn damage_is_noticed_untouched_and_set_aside_whole_by_a_restore() {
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
        let path = folder.path();
        let saved = backup_of(&Folder::at(path).look().await.unwrap().unwrap()).await;
        harm(path);
        let damaged = files_in(path);
        let looked = Folder::at(path).look().await;
        assert!(matches!(looked, Err(StoreError::Damaged { .. })), "harm {index}");
        assert!(files_in(path) == damaged, "harm {index}");

        let elsewhere = tempfile::tempdir().unwrap();
        copy(path, elsewhere.path());
        for attempt in ["first", "second"] {
            let opened = Store::in_folder(elsewhere.path());
            assert!(matches!(opened, Err(StoreError::Damaged { .. })), "harm {index}, {attempt}");
        }

        let mut storage = Folder::at(path);
        storage.claim().await.unwrap();
        assert!(storage.look().await.is_err());
        let restored =
            restore(&mut storage, Reader::new(saved.as_bytes()).unwrap(), &[], &[]).await;
        let mut aside = files_in(&restored.unwrap().set_aside.unwrap());
        aside.retain(|_, data| !data.is_empty());
        assert!(aside == damaged, "harm {index}");
        assert_eq!(under(&storage.open_now().unwrap(), "n").await.len(), 40);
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
async fn what_a_crash_left_is_thrown_away_and_what_the_host_copied_in_is_not() {
    let folder = filled().await;
    let path = folder.path();
    for name in ["sled-2", "sled-3", "freecell-scratch-x"] {
        copy(&path.join("sled-1"), &path.join(name));
    }
    // Between these marks and the switch that was to follow, the power failed.
    for mark in ["sled-1.spare", "sled-3.spare"] {
        fs::write(path.join(mark), "").unwrap();
    }
    assert_eq!(under(&Store::in_folder(path).unwrap(), "n").await.len(), 40);
    let mut left = Vec::from_iter(fs::read_dir(path).unwrap().map(|it| it.unwrap().file_name()));
    left.sort();
    assert_eq!(left, ["manifest.json", "sled-1", "sled-2"]);
}

#[tokio::test]
#[cfg(unix)]
async fn other_users_are_shut_out_of_a_store_that_was_open_to_them() {
    use std::os::unix::fs::PermissionsExt;

    let folder = filled().await;
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("sled-1"), mode("manifest.json")], [0o700, 0o600]);
    fs::set_permissions(folder.path().join("sled-1"), fs::Permissions::from_mode(0o755)).unwrap();
    Store::in_folder(folder.path()).unwrap();
    assert_eq!(mode("sled-1"), 0o700);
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
