//! Backups of many players, made by copying one player of the format's fixture.

use std::fmt::Write;

use sha2::{Digest, Sha256};

const FIXTURE: &str = include_str!("../../tests/fixtures/format-1/backup.jsonl");
const MODEL: &str = "1001";
/// The server in which the fake Discord's players are.
const SERVER: &str = "3";
const IN_SERVER: u64 = 100;

pub const FIRST: u64 = 1_000_000;

/// Each player has a game in progress, statistics and so many finished games. A hundred of them are
/// on the leaderboards of the server.
pub fn backup(players: u64, games_each: u64) -> String {
    let kinds = ["player/1001", "stats/1001", "game/1001", "standing/500/1001"].map(record);
    let mut text = String::from("{\"freecell_backup\":1}\n");
    for id in FIRST..FIRST + players {
        let [player, stats, game, standing] =
            kinds.map(|value| value.replace(&format!("\"{MODEL}\""), &format!("\"{id}\"")));
        let mut put = |key: String, value: &str| {
            writeln!(text, "{{\"key\":\"{key}\",\"value\":{value}").unwrap()
        };
        put(format!("player/{id}"), &player);
        put(format!("stats/{id}"), &stats);
        (1..=games_each).for_each(|number| put(format!("game/{id}/{number:015}"), &game));
        if id < FIRST + IN_SERVER {
            put(format!("standing/{SERVER}/{id}"), &standing);
        }
    }
    sealed(text)
}

/// Servers with so many players on their leaderboards, and from 1 to 200 wins each.
pub fn servers(sizes: &[(u64, u64)]) -> String {
    let mut text = String::from("{\"freecell_backup\":1}\n");
    for (server, players) in sizes {
        for id in FIRST..FIRST + players {
            let standing = record("standing/500/1001")
                .replace(&format!("\"{MODEL}\""), &format!("\"{id}\""))
                .replace("\"wins\":2", &format!("\"wins\":{}", 1 + id * 7919 % 200));
            writeln!(text, "{{\"key\":\"standing/{server}/{id}\",\"value\":{standing}").unwrap();
        }
    }
    sealed(text)
}

/// The value of the fixture's first record whose key begins so.
fn record(key: &str) -> &'static str {
    let line = FIXTURE.lines().find(|line| line.starts_with(&format!("{{\"key\":\"{key}")));
    line.unwrap().split_once(",\"value\":").unwrap().1
}

fn sealed(text: String) -> String {
    let (records, hash) = (text.lines().count() - 1, Sha256::digest(&text));
    text + &format!("{{\"records\":{records},\"sha256\":\"{hash:x}\"}}\n")
}
