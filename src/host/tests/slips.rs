use std::fs;

use super::{Host, day};
use crate::store::backup::Header;
use crate::store::tests::{
    Location, backup_of, copy, files_in, fixture_backup, note, on_both_stores, read, records_in,
};
use crate::store::{FORMAT, Store};

on_both_stores!(
    an_absent_empty_or_other_store_is_refused_beside_a_backup,
    a_restored_store_runs_and_the_one_left_behind_no_longer_does,
    a_restored_store_that_was_left_unused_does_not_replace_later_games,
    a_restore_fills_only_an_empty_store_and_a_refused_one_changes_nothing,
    looking_upgrades_nothing_and_an_upgrade_leaves_a_way_back,
    an_unused_store_is_refused_beside_a_backup_that_does_not_say_whose_it_is,
    a_backup_replaces_only_an_older_one_of_the_same_store,
);

/// Runs the bot on a day, for one change and that day's backup.
async fn play_on(host: &Host, at: &Location, on: i64) -> Store {
    let store = host.start(at).await.unwrap();
    note(&store, "player/1", &on.to_string()).await;
    host.keep_up(&store, on).await;
    store
}

async fn assert_stops(host: &Host, at: &Location, why: &str, naming_day: i64) {
    let backup = host.backups.path_for(day(naming_day), "").display().to_string();
    let said = host.opening(at).await.inspect().await.err().expect("it passed").to_string();
    assert!(said.contains(why) && said.contains(&format!("restore {backup}")), "{said}");
    assert!(host.start(at).await.is_err());
}

async fn an_absent_empty_or_other_store_is_refused_beside_a_backup(real: Location) {
    let (host, wrong) = (Host::new(), real.another().await);
    for on in [9, 2] {
        play_on(&host, &real, on).await;
    }
    assert_stops(&host, &wrong, "holds no games", 2).await;
    assert!(wrong.storage().await.look().await.unwrap().is_none(), "a store was begun");
    Host::new().start(&wrong).await.unwrap();
    assert_stops(&host, &wrong, "holds no games", 2).await;
    for on in 1..5 {
        play_on(&Host::new(), &wrong, on).await;
    }
    assert_stops(&host, &wrong, "another store", 2).await;
    host.start(&real).await.unwrap();
}

#[tokio::test]
async fn an_old_copy_of_the_store_is_refused() {
    let (host, real, stale) = (Host::new(), Location::folder(), Location::folder());
    let (Location::Folder(from), Location::Folder(to)) = (&real, &stale) else { unreachable!() };
    play_on(&host, &real, 1).await;
    copy(from.path(), to.path());
    play_on(&host, &real, 2).await;
    assert_stops(&host, &stale, "behind its own backup", 2).await;
}

#[tokio::test]
async fn a_damaged_store_names_the_newest_backup_that_is_whole() {
    let (host, at) = (Host::new(), Location::folder());
    let Location::Folder(folder) = &at else { unreachable!() };
    for on in [1, 2] {
        play_on(&host, &at, on).await;
    }
    let [whole, cut] = [1, 2].map(|on| host.backups.path_for(day(on), ""));
    fs::write(cut, host.saved(2).trim_end().rsplit_once('\n').unwrap().0).unwrap();
    fs::write(folder.path().join("manifest.json"), "?").unwrap();
    let said = host.start(&at).await.err().unwrap().to_string();
    assert!(said.contains(&whole.display().to_string()), "{said}");
}

async fn a_restored_store_runs_and_the_one_left_behind_no_longer_does(new: Location) {
    let (host, old) = (Host::new(), Location::folder());
    for on in [1, 2] {
        play_on(&host, &old, on).await;
    }
    // The older one, and with settings that do not name the backup folder.
    Host::new().restore(&new, &host.saved(1)).await.unwrap();
    assert_eq!(read(&host.start(&new).await.unwrap(), "player/1").await.unwrap(), "1");
    play_on(&host, &new, 3).await;
    assert_stops(&host, &old, "another store", 3).await;

    let back = Location::folder();
    host.restore(&back, &host.saved(3)).await.unwrap();
    play_on(&host, &back, 4).await;
    assert_stops(&host, &new, "another store", 4).await;
    assert_stops(&host, &old, "another store", 4).await;
}

async fn a_restored_store_that_was_left_unused_does_not_replace_later_games(trial: Location) {
    let (host, real) = (Host::new(), Location::folder());
    play_on(&host, &real, 1).await;
    host.restore(&trial, &host.saved(1)).await.unwrap();
    play_on(&host, &real, 2).await;
    assert_stops(&host, &trial, "another store", 2).await;
}

async fn a_restore_fills_only_an_empty_store_and_a_refused_one_changes_nothing(into: Location) {
    let (host, source) = (Host::new(), Location::folder());
    let store = host.start(&source).await.unwrap();
    note(&store, "n/1", "kept").await;
    note(&store, "~passing", "left out").await;
    let saved = backup_of(&store).await;

    assert!(host.restore(&into, &saved.replace("kept", "Kept")).await.is_err());
    assert!(into.storage().await.look().await.unwrap().is_none());
    note(&host.start(&into).await.unwrap(), "~rank/1", "of nobody").await;
    assert_eq!(host.restore(&into, &saved).await.unwrap().records, 1);
    let again = host.restore(&into, &fixture_backup(2)).await;
    assert!(again.err().unwrap().to_string().contains("not empty"));
    let restored = host.start(&into).await.unwrap();
    assert_eq!(records_in(&backup_of(&restored).await), records_in(&saved));
    assert_eq!(read(&restored, "~rank/1").await, None);
}

async fn looking_upgrades_nothing_and_an_upgrade_leaves_a_way_back(kind: Location) {
    for format in 1..FORMAT {
        let (host, at) = (Host::new(), kind.another().await.holding_format(format).await);
        let files = || if let Location::Folder(it) = &at { files_in(it.path()) } else { [].into() };
        let (before, saved) = (files(), fixture_backup(format));
        host.backups.prepare().unwrap();
        fs::write(host.backups.path_for(day(1), ""), &saved).unwrap();

        let looked_at = host.opening(&at).await.inspect().await.unwrap().unwrap();
        assert_eq!(backup_of(&looked_at).await, saved);
        drop(looked_at);
        assert!(host.restore(&at, &saved).await.is_err());
        assert!(files() == before);

        for _ in 0..2 {
            assert_eq!(host.start(&at).await.unwrap().format(), FORMAT);
        }
        let kept = Vec::from_iter(files_in(&host.backups.path).into_values());
        assert_eq!(kept, [saved.as_bytes(); 2]);
    }
}

async fn an_unused_store_is_refused_beside_a_backup_that_does_not_say_whose_it_is(at: Location) {
    let host = Host::new();
    host.backups.prepare().unwrap();
    fs::write(host.backups.path_for(day(1), ""), fixture_backup(2)).unwrap();
    assert_stops(&host, &at, "holds no games", 1).await;
    at.open().await;
    assert_stops(&host, &at, "holds no games", 1).await;
}

async fn a_backup_replaces_only_an_older_one_of_the_same_store(at: Location) {
    let (host, first, other) = (Host::new(), Location::folder(), Location::folder());
    for on in [1, 2] {
        play_on(&host, &first, on).await;
    }
    host.restore(&at, &host.saved(1)).await.unwrap();
    let store = play_on(&host, &at, 3).await;
    let before = store.identity().await.unwrap();
    note(&store, "player/1", "later").await;
    let later = backup_of(&store).await;
    let foreign = backup_of(&play_on(&Host::new(), &other, 1).await).await;

    let backups = [host.saved(1), host.saved(3), host.saved(2), later, foreign, fixture_backup(2)];
    let replaced =
        backups.map(|it| before.supersedes(&Header::read(it.as_bytes()).unwrap().lineage()));
    assert_eq!(replaced, [true, true, false, false, false, false]);
}
