//! One suite for both stores.

use futures_util::future::join_all;

use super::{Location, backup_of, key, note, on_both_stores, read, under};
use crate::store::keys::KeyRange;
use crate::store::{Order, Store, StoreError, retrying};

on_both_stores!(
    any_text_comes_back_and_can_be_deleted,
    a_commit_on_a_changed_record_writes_nothing,
    a_record_that_was_deleted_and_written_again_has_changed,
    of_two_who_create_a_record_one_fails,
    racing_changes_are_each_applied_once,
    ranges_are_in_byte_order_and_keep_to_their_folder,
    a_backup_is_of_one_moment,
);

async fn any_text_comes_back_and_can_be_deleted(location: Location) {
    let store = &location.open().await;
    let text = "'); DROP TABLE x; -- \0 \\u0000 🃏\n";
    note(store, "n/1", text).await;
    assert_eq!(read(store, "n/1").await.as_deref(), Some(text));
    store.clear::<String>(KeyRange::under("n")).await.unwrap();
    assert!(store.is_empty().await.unwrap());
}

async fn conflicts_with(store: &Store, meanwhile: impl Future<Output = ()>) {
    let mut slow = store.begin();
    slow.get(&key("n/read")).await.unwrap();
    slow.put(&key("n/written"), &"slow".to_owned());
    meanwhile.await;
    assert!(matches!(slow.commit().await, Err(StoreError::Conflict)));
    assert_eq!(read(store, "n/written").await, None);
}

async fn a_commit_on_a_changed_record_writes_nothing(location: Location) {
    let store = &location.open().await;
    note(store, "n/read", "old").await;
    conflicts_with(store, note(store, "n/read", "new")).await;
}

async fn a_record_that_was_deleted_and_written_again_has_changed(location: Location) {
    let store = &location.open().await;
    note(store, "n/read", "same").await;
    conflicts_with(store, async {
        store.clear::<String>(KeyRange::under("n")).await.unwrap();
        note(store, "n/read", "same").await;
    })
    .await;
}

async fn of_two_who_create_a_record_one_fails(location: Location) {
    let store = &location.open().await;
    conflicts_with(store, note(store, "n/read", "first")).await;
}

/// Makes two records, far apart, one letter longer each.
async fn lengthen(store: &Store) {
    let attempt = || async {
        let mut change = store.begin();
        for name in ["a/first", "z/last"] {
            let text = change.get(&key(name)).await?.unwrap_or_default();
            change.put(&key(name), &(text + "x"));
        }
        change.commit().await
    };
    retrying(attempt).await.unwrap();
}

async fn racing_changes_are_each_applied_once(location: Location) {
    let store = &location.open().await;
    join_all((0..6).map(|_| async {
        for _ in 0..5 {
            lengthen(store).await;
        }
    }))
    .await;
    assert_eq!(read(store, "a/first").await.unwrap().len(), 30);
    assert_eq!(read(store, "z/last").await.unwrap().len(), 30);
}

async fn ranges_are_in_byte_order_and_keep_to_their_folder(location: Location) {
    let store = &location.open().await;
    for name in ["n/1/b", "n/1/B", "n/1/-", "n/1/a", "n/10/a", "n/1", "n/0/z"] {
        note(store, name, name).await;
    }
    assert_eq!(under(store, "n/1").await, ["n/1/-", "n/1/B", "n/1/a", "n/1/b"]);
    let last = store
        .scan(&KeyRange::under("n/1").before(key("n/1/b")), Order::Descending, 2)
        .await
        .unwrap();
    assert_eq!(Vec::from_iter(last.into_iter().map(|(_, text)| text)), ["n/1/a", "n/1/B"]);
}

async fn a_backup_is_of_one_moment(location: Location) {
    let store = &location.open().await;
    let mut filler = store.begin();
    (0..5000).for_each(|index| filler.put(&key(&format!("m/{index}")), &String::new()));
    filler.commit().await.unwrap();
    assert_eq!(under(store, "m").await.len(), 5000);
    lengthen(store).await;

    let writer = store.clone();
    let writing = tokio::spawn(async move {
        loop {
            lengthen(&writer).await;
        }
    });
    for _ in 0..5 {
        let backup = backup_of(store).await;
        let length =
            |name| backup.lines().find(|line| line.contains(name)).unwrap().matches('x').count();
        assert_eq!(length("a/first"), length("z/last"));
    }
    writing.abort();
}
