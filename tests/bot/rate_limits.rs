//! Requests wait for Discord's limits, and waiting makes none of them fail.

use std::time::Duration;

use crate::fake_discord::{BOT, CHANNEL, Fault};
use crate::table::{ANN, Table, says};

#[test]
fn a_busy_channel_is_never_told_to_slow_down() {
    let table =
        Table::with(|discord, _| discord.rest().bucket = Some((2, Duration::from_millis(200))));
    let players = 2000..2008;
    for player in players.clone() {
        table.slash(player, "new", &[("deal", "1")]);
    }
    for player in players.clone() {
        table.discord.say(player, &format!("<@{BOT}> 1a"));
    }
    for _ in players {
        says(&table.discord.next_shown(), "· 1 move ·");
    }
    assert!(table.discord.rest().calls.iter().all(|&(_, status)| status != 429));
}

#[test]
fn a_thread_waits_its_turn_and_has_its_player_as_a_member() {
    let table = Table::new();
    table.discord.inflict("/threads", Fault::Limited(0.1));
    let board = table.slash(ANN, "new", &[("deal", "1"), ("thread", "=true")]);
    let thread = board.channel;
    assert_eq!(table.discord.rest().threads, [(thread, CHANNEL)].into());
    assert_eq!(table.discord.calls(&format!("PUT channels/{thread}/thread-members/{ANN}")), 1);
    assert!(board.pings().is_empty());
}

#[test]
fn a_thread_whose_reply_is_lost_is_not_opened_twice() {
    let table = Table::new();
    table.discord.inflict("/threads", Fault::ReplyLost);
    let board = table.slash(ANN, "new", &[("deal", "1"), ("thread", "=true")]);
    assert_eq!((board.channel, table.discord.rest().threads.len()), (CHANNEL, 1));
}
