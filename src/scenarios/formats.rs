//! What every released format stored must open whole. Fixtures are never rewritten.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::model::{
    Contest, ContestId, DayRuns, Due, Entry, FinishedGame, LiveBoard, PastPuzzle, Player,
    PostedCard, Rivalry, Server, Standing, Stats,
};
use crate::store::StoreError;
use crate::store::backup::Backup;
use crate::store::tests::backup_of;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// Leaves a record of every kind.
pub async fn live_a_little(world: &World) {
    for line in [
        "admin channel | channel 601 | mode typed",
        "admin daily | time_zone Europe/Rome",
        "preferences | theme dark",
        "daily",
    ] {
        world.slash(ANN, line).await;
    }
    world.win(ANN).await;
    let card = world.slash(ANN, "challenge | opponent 1002 | difficulty easy").await;
    for who in [ANN, BOB] {
        world.press(who, &card, "Play").await;
    }
    world.win(ANN).await;
    world.wait(1).await;
    world.win(BOB).await;
    world.wait(0).await;
    world.press(BOB, &world.slash(BOB, "challenge | ranking time").await, "Play").await;

    let dee = CY + 1;
    world.slash(dee, "daily").await;
    world.press(dee, &world.win(dee).await, "Share").await;
    let review = world.slash(dee, "review").await;
    world.press(dee, &world.press(dee, &review, "Next").await, "Try from here").await;
    world.press(dee, &world.slash(dee, "puzzle").await, "Show me").await;
    for line in ["puzzle", "learn", "move | moves 1f", "new"] {
        world.slash(dee, line).await;
    }

    let board = Position::deal("variant=eight-off".parse().unwrap(), "3".parse().unwrap());
    world.slash(CY, &format!("import | file {board}Moves: 1b")).await;
    for line in ["new | deal 617", "move | moves 1a 2b 3c", "undo", "hint", "new | deal 2"] {
        world.slash(ANN, line).await;
    }
    let live = LiveBoard {
        channel: "600".parse().unwrap(),
        message: "700".parse().unwrap(),
        reachable: true,
    };
    app::move_live_board(&world.app, person(BOB).id, Some(live)).await.unwrap();
}

#[tokio::test]
#[ignore = "a tool: NEW_FIXTURE=format-N writes the fixtures of a new format"]
async fn write_fixture() {
    let Ok(name) = std::env::var("NEW_FIXTURE") else { return };
    fs::create_dir(fixture(&name)).unwrap();
    let world = World::new();
    live_a_little(&world).await;
    fs::write(fixture(&name).join("backup.jsonl"), backup_of(world.app.store()).await).unwrap();
    copy(world.folder.path(), &fixture(&name).join("store"));
}

/// Whether `new` has all that `old` has. It may have gained fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            // Format 1's line for hints is dropped on purpose.
            old.iter()
                .filter(|(name, _)| *name != "plan")
                .all(|(name, old)| new.get(name).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn survives<T: Serialize + DeserializeOwned>(stored: &Value) -> bool {
    holds(&serde_json::to_value(T::deserialize(stored).unwrap()).unwrap(), stored)
}

async fn assert_whole(world: &World, saved: &str) {
    let records = |backup: &str| {
        Vec::from_iter(backup.lines().filter(|line| line.starts_with("{\"key\"")).map(String::from))
    };
    assert_eq!(records(&backup_of(world.app.store()).await), records(saved));
    let mut kinds = std::collections::BTreeSet::new();
    for line in saved.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let Some((kind, _)) = line["key"].as_str().and_then(|key| key.split_once('/')) else {
            continue;
        };
        let check = match kind {
            "player" => survives::<Player>,
            "board" => survives::<LiveBoard>,
            "stats" => survives::<Stats>,
            "game" => survives::<FinishedGame>,
            "rivalry" => survives::<Rivalry>,
            "contest" => survives::<Contest>,
            "entry" => survives::<Entry>,
            "involved" | "invited" => survives::<ContestId>,
            "server" => survives::<Server>,
            "standing" => survives::<Standing>,
            "puzzle" => survives::<PastPuzzle>,
            "card" => survives::<PostedCard>,
            "streak" => survives::<DayRuns>,
            "due" => survives::<Due>,
            other => panic!("{other} records are not checked"),
        };
        assert!(check(&line["value"]), "{line}");
        kinds.insert(kind.to_owned());
    }
    assert_eq!(kinds.len(), if saved.starts_with("{\"freecell_backup\":1") { 11 } else { 15 });

    says(&world.slash(ANN, "redo").await, "#617 · 3 moves");
    says(&world.slash(ANN, "stats | player 1002").await, "1–0");
    says(&world.slash(ANN, "history").await, "Daily, 2 March");
    says(&world.slash(ANN, "leaderboard").await, "Ann");
    says(&world.slash(CY, "board").await, "Eight Off, imported board · 1 move");
    assert_eq!(world.wait(30).await.len(), 2, "the daily post and the open challenge's result");
}

#[tokio::test]
async fn every_format_opens_whole_as_a_store_and_as_a_backup() {
    for format in 1..=crate::store::FORMAT {
        assert_opens_whole(&fixture(&format!("format-{format}"))).await;
    }
}

async fn assert_opens_whole(fixture: &Path) {
    let saved = fs::read_to_string(fixture.join("backup.jsonl")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    copy(&fixture.join("store"), folder.path());
    assert_whole(&World::in_folder(folder), &saved).await;

    let restored = World::new();
    Backup::read(&saved).unwrap().restore(restored.app.store()).await.unwrap();
    assert_whole(&restored, &saved).await;
}

#[tokio::test]
async fn a_stored_move_that_does_not_play_is_an_error_and_nothing_is_written_over_it() {
    let world = World::new();
    world.slash(ANN, "new | deal 1").await;
    world.slash(ANN, "move | moves 1a 2b 3c").await;
    let key = keys::player(person(ANN).id);
    let json = serde_json::to_string(&world.app.store().get(&key).await.unwrap()).unwrap();
    let mut change = world.app.store().begin();
    change.put(&key, &serde_json::from_str(&json.replace("1a 2b 3c", "1a 2a 3c")).unwrap());
    change.commit().await.unwrap();

    let stored = backup_of(world.app.store()).await;
    for line in ["board", "move | moves 4d", "undo", "hint"] {
        let answer = app::handle(&world.app, &world.request(ANN, command(line))).await;
        assert!(matches!(answer, Err(StoreError::Unreadable(_))), "{line}");
    }
    assert_eq!(backup_of(world.app.store()).await, stored);
}
