//! Where the bot listens and may post: its role, threads, and servers that it is no member of.

use serde_json::json;

use crate::fake_discord::{Actor, BOT, BOT_ROLE, CHANNEL};
use crate::table::{ANN, Table, says};

const MESSAGE_CONTENT: u64 = 1 << 19;

pub fn hearing_chat() -> Table {
    Table::with(|discord, _| discord.rest().application["flags"] = MESSAGE_CONTENT.into())
}

#[test]
fn a_mention_of_its_role_is_a_mention_of_the_bot_and_of_another_role_is_not() {
    let table = hearing_chat();
    table.slash(ANN, "new", &[("deal", "1")]);
    table.discord.say(ANN, "<@&99> 2b");
    says(&table.say(ANN, &format!("<@&{BOT_ROLE}> 1a")), "· 1 move ·");
}

#[test]
fn without_the_intent_a_mention_of_its_role_points_to_move() {
    let table = Table::new();
    table.discord.say(ANN, "<@&99> 1a");
    says(&table.say(ANN, &format!("<@&{BOT_ROLE}> 1a")), "`/move`");
    table.settle(1);
    assert_eq!(table.discord.screen().len(), 1);
}

#[test]
fn a_server_with_the_commands_alone_gets_games_and_the_invite_link_for_a_daily_post() {
    let table = Table::new();
    let ann = Actor { server: Some(30), ..ANN.into() };
    says(&table.slash(ann, "new", &[("deal", "1"), ("thread", "=true")]), "#1");
    says(&table.discord.next_shown(), "could not open a thread");
    assert_eq!(table.discord.calls("/threads"), 0);
    let invitation = table.slash(ann, "admin daily", &[("time", "17:43")]);
    // Discord's bits for the seven permissions that the manual lists.
    let permissions: u64 = [6, 10, 11, 15, 16, 35, 38].iter().map(|bit| 1 << bit).sum();
    says(&invitation, "oauth2/authorize");
    says(&invitation, &format!("permissions={permissions}"));
    says(&table.slash(ann, "admin show", &[]), "Daily post: off");

    table.discord.gateway().dispatch("GUILD_CREATE", &json!({ "id": "30" }));
    says(&table.slash(ann, "admin daily", &[("time", "17:43")]), "at 17:43");
}

#[test]
fn a_thread_follows_its_channel_until_it_has_a_mode_of_its_own() {
    let table = Table::new();
    table.discord.rest().threads.insert(40, CHANNEL);
    let in_thread = Actor { channel: 40, ..ANN.into() };
    let set =
        |channel, mode| table.slash(ANN, "admin channel", &[("channel", channel), ("mode", mode)]);
    table.slash(ANN, "new", &[("deal", "1")]);
    set("#2", "blocked");
    says(&table.slash(in_thread, "board", &[]), "off in this channel");

    says(&set("#40", "allowed"), "<#40>");
    says(&table.slash(in_thread, "move", &[("moves", "1a")]), "· 1 move ·");
    says(&table.say(in_thread, &format!("<@{BOT}> 2b")), "· 2 moves ·");
    says(&table.slash(ANN, "board", &[]), "off in this channel");
}
