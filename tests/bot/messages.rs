//! What Discord is asked to show: to whom, in which message, and what is taken away.

use serde_json::json;

use crate::fake_discord::{Actor, BOT, Fault, eventually};
use crate::places::hearing_chat;
use crate::table::{ANN, ANN_IN_DM, BOB, Table, says};

#[track_caller]
fn expect_on_screen(table: &Table, ids: &[u64]) {
    let on_screen = || Vec::from_iter(table.discord.screen().iter().map(|shown| shown.id));
    eventually("the old messages to go", || on_screen() == ids);
}

#[test]
fn a_tap_is_one_request_and_a_strangers_tap_is_answered_privately() {
    let table = Table::new();
    let board = table.slash(ANN, "new", &[("deal", "1")]);
    table.settle(1);
    let calls = table.discord.calls("");
    let tapped = table.press(ANN, &board, "1 ");
    table.settle(2);
    assert_eq!((tapped.id, table.discord.calls("") - calls), (board.id, 1));

    let refusal = table.press(BOB, &tapped, "2 ");
    assert!(refusal.is_private() && refusal.id != board.id && !board.is_private());
}

#[test]
fn each_new_board_removes_the_one_before_also_after_a_restart() {
    let mut table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    let typed = table.say(ANN, &format!("<@{BOT}> 1a"));
    expect_on_screen(&table, &[typed.id]);
    let daily = table.slash(ANN, "daily", &[]);
    expect_on_screen(&table, &[daily.id]);
    let resumed = table.slash(ANN, "resume", &[]);
    expect_on_screen(&table, &[resumed.id]);
    table.settle(4);

    table.restart();
    let shown = table.slash(ANN, "board", &[]);
    expect_on_screen(&table, &[shown.id]);
}

#[test]
fn a_daily_is_private_in_a_server_even_on_a_tap_of_a_public_board_and_stays_in_a_dm() {
    let table = Table::new();
    let public = table.slash(ANN, "new", &[("deal", "1")]);
    table.discord.inflict("DELETE", Fault::Status(403));
    table.discord.inflict("DELETE", Fault::Status(403));
    assert!(table.slash(ANN, "daily", &[]).is_private());
    let tapped = table.press(ANN, &public, "1 ");
    assert!(tapped.is_private() && tapped.id != public.id);
    assert!(!table.slash(ANN_IN_DM, "board", &[]).is_private());
}

#[test]
fn a_private_hint_gives_way_to_the_public_board_that_it_leads_to() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    let hint = table.slash(ANN, "hint", &[]);
    let board = table.press(ANN, &hint, "Play it");
    assert!(hint.is_private() && !board.is_private());
    expect_on_screen(&table, &[board.id]);
}

#[test]
fn a_form_plays_its_moves_on_the_board_that_opened_it() {
    let table = Table::new();
    let board = table.slash(ANN, "new", &[("deal", "1")]);
    let form = table.press(ANN, &board, "Type");
    assert_eq!(form.message["title"], "Type your moves");
    table.discord.submit(ANN, &form, &board, "1a 2b");
    let played = table.discord.next_shown();
    says(&played, "· 2 moves ·");
    assert_eq!(played.id, board.id);
}

#[test]
fn options_are_suggested_as_they_are_typed() {
    let table = Table::new();
    let typing = json!({ "name": "time_zone", "type": 3, "value": "europe/rom", "focused": true });
    let daily = json!({ "name": "daily", "type": 1, "options": [typing] });
    let data = json!({ "id": "5", "name": "admin", "type": 1, "options": [daily] });
    table.discord.interact(ANN.into(), 4, &data, None);
    assert_eq!(table.discord.next_shown().message["choices"][0]["value"], "Europe/Rome");
}

#[test]
fn only_a_challenges_opponents_are_ever_pinged() {
    let table = Table::new();
    let card = table.slash(ANN, "challenge", &[("opponent", &format!("@{BOB}"))]);
    assert_eq!(card.pings(), [BOB]);
    table.slash(ANN, "new", &[("deal", "1")]);
    let echo = table.say(ANN, &format!("<@{BOT}> @everyone"));
    for shown in [card, echo] {
        let allowed = &shown.message["allowed_mentions"];
        assert_eq!((&allowed["parse"], &allowed["replied_user"]), (&json!([]), &json!(false)));
    }
}

#[test]
fn in_their_own_thread_a_player_types_with_no_mention_and_others_chat() {
    let table = hearing_chat();
    table.slash(BOB, "new", &[("deal", "1")]);
    let channel = table.slash(ANN, "new", &[("deal", "1"), ("thread", "=true")]).channel;
    assert!(table.discord.next_shown().is_private(), "the pointer to the thread");
    let [ann, bob] = [ANN, BOB].map(|id| Actor { channel, ..id.into() });
    table.discord.say(bob, "2b");
    table.discord.say(ANN, "2b");
    let board = table.say(ann, "1a");
    table.settle(5);
    says(&board, "· 1 move ·");
    assert_eq!((board.channel, table.discord.calls("POST channels/2/messages")), (channel, 0));
    assert_eq!(table.discord.calls(&format!("POST channels/{channel}/messages")), 2);
}

#[test]
fn a_typed_move_that_cannot_be_answered_gets_a_reaction() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    table.settle(1);
    table.discord.inflict("POST channels", Fault::Code(50001));
    // It is tried again without the reference, and then without the picture.
    (0..2).for_each(|_| table.discord.inflict("POST channels", Fault::Code(50013)));
    table.discord.say(ANN, &format!("<@{BOT}> 1a"));
    eventually("the reaction", || table.discord.calls("/reactions/%E2%9C%85/@me") == 1);
    says(&table.slash(ANN, "board", &[]), "1 move");
}
