use std::fs;

use super::{Host, day};
use crate::store::keys::KeyRange;
use crate::store::tests::{Location, files_in, fixture_backup, note, records_in};

#[tokio::test]
async fn only_the_newest_are_kept_and_other_files_are_left_alone() {
    let (host, location) = (Host::new(), Location::folder());
    let store = host.start(&location).await.unwrap();
    host.keep_up(&store, 1).await;
    assert_eq!(host.days(), [0; 0], "the store is empty");

    note(&store, "player/1", "a").await;
    host.keep_up(&store, 2).await;
    let folder = &host.backups.path;
    fs::write(folder.join("mine.jsonl"), host.saved(2)).unwrap();
    fs::write(folder.join("freecell-half.unfinished"), "").unwrap();
    for on in [2, 3, 3, 7] {
        host.keep_up(&store, on).await;
    }
    assert_eq!(host.days(), [3, 7]);
    assert_eq!((files_in(folder).len(), folder.join("mine.jsonl").exists()), (3, true));
}

#[tokio::test]
async fn a_backup_made_under_a_wrong_clock_goes_in_its_true_turn() {
    let (host, location) = (Host::new(), Location::folder());
    let store = host.start(&location).await.unwrap();
    let mut kept = Vec::new();
    for on in [10, 365, 11, 12, 1, 13] {
        note(&store, "player/1", &on.to_string()).await;
        host.keep_up(&store, on).await;
        kept.push(host.days());
    }
    assert_eq!(kept[2..], [[11, 365], [11, 12], [1, 12], [1, 13]]);
}

#[tokio::test]
async fn the_backups_of_earlier_stores_stay() {
    let (host, first, second) = (Host::new(), Location::folder(), Location::folder());
    let store = host.start(&first).await.unwrap();
    for on in [2, 3] {
        note(&store, "player/1", &on.to_string()).await;
        host.keep_up(&store, on).await;
    }
    fs::write(host.backups.path_for(day(1), ""), fixture_backup(2)).unwrap();
    host.restore(&second, &host.saved(2)).await.unwrap();
    let store = host.start(&second).await.unwrap();
    for on in 3..=9 {
        host.keep_up(&store, on).await;
    }
    assert_eq!(host.days(), [1, 2, 3, 8, 9]);
    assert!(host.saved(3).contains(r#""value":"3""#), "it was written over");
}

#[tokio::test]
async fn a_store_that_has_been_emptied_goes_on_rotating_and_starts_again() {
    let (host, location) = (Host::new(), Location::folder());
    let store = host.start(&location).await.unwrap();
    note(&store, "player/1", "a").await;
    host.keep_up(&store, 1).await;
    store.clear(KeyRange::<String>::under("player")).await.unwrap();
    drop(store);
    let store = host.start(&location).await.unwrap();
    for on in [2, 3] {
        host.keep_up(&store, on).await;
    }
    assert_eq!((host.days(), records_in(&host.saved(2)).len()), (vec![2, 3], 0));
}
