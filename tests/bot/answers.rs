//! An answer reaches the player once and stays, however slowly or sparingly Discord confirms it.

use std::time::Duration;

use crate::fake_discord::{Fault, Shown, eventually};
use crate::table::{ANN, BOB, Table, says, winning_line};

/// Longer than the bot waits for the receipt of a first response.
const LATE: Fault = Fault::Late(Duration::from_secs(5));

/// Has Ann's next request wait behind another until it must be deferred.
fn hold_up_ann(table: &Table) {
    table.discord.inflict("callback", LATE);
    table.slash(ANN, "history", &[]);
}

fn public(table: &Table) -> Vec<Shown> {
    table.discord.screen().into_iter().filter(|shown| !shown.is_private()).collect()
}

#[test]
fn a_board_stays_and_is_the_live_one_whatever_becomes_of_its_receipt() {
    for fault in [LATE, Fault::ReplyLost] {
        let table = Table::new();
        table.discord.inflict("callback", fault);
        let board = table.slash(ANN, "new", &[("deal", "1")]);
        table.settle(1);
        assert_eq!(Vec::from_iter(public(&table).iter().map(|shown| shown.id)), [board.id]);

        let next = table.slash(ANN, "board", &[]);
        table.settle(2);
        eventually("the old board to go", || public(&table).len() == 1);
        assert_eq!(public(&table)[0].id, next.id);
    }
}

#[test]
fn a_deferred_public_answer_follows_up_before_its_placeholder_goes() {
    let table = Table::new();
    hold_up_ann(&table);
    table.discord.slash(ANN, "new", &[("deal", "1")]);
    table.settle(2);
    let calls = table.discord.rest().calls.clone();
    let by_token = calls.iter().filter_map(|(line, _)| line.split_once(" webhooks/"));
    assert_eq!(Vec::from_iter(by_token.map(|(method, _)| method)), ["PATCH", "POST", "DELETE"]);
    says(&public(&table)[0], "#1");
}

#[test]
fn a_deferred_tap_updates_its_board() {
    let table = Table::new();
    let board = table.slash(ANN, "new", &[("deal", "1")]);
    hold_up_ann(&table);
    let tapped = table.press(ANN, &board, "1 ");
    says(&tapped, "· 1 move ·");
    assert_eq!(tapped.id, board.id);
}

#[test]
fn a_slow_replay_shows_that_it_is_coming_and_a_slow_page_turns_in_place() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    let line = String::from_iter(winning_line("1").iter().map(|mv| format!("{mv} ")));
    let won = table.slash(ANN, "move", &[("moves", &line)]);
    table.discord.slash(ANN, "review", &[]);
    table.settle(3);
    let on_screen = |is_it: &dyn Fn(&Shown) -> bool| table.discord.screen().into_iter().find(is_it);
    let review = on_screen(&|shown| shown.button("Watch par").is_some()).unwrap();

    table.discord.inflict("callback", LATE);
    table.discord.slash(ANN, "history", &[]);
    eventually("the hold-up", || table.discord.rest().faults.is_empty());
    table.discord.press(ANN, &won, "Replay");
    table.discord.press(ANN, &review, "Next");
    eventually("a placeholder", || on_screen(&Shown::is_thinking).is_some());
    table.settle(6);

    assert_eq!(public(&table).iter().filter(|it| it.text().contains("Replay")).count(), 1);
    assert_eq!(on_screen(&|shown| shown.button("Try from here").is_some()).unwrap().id, review.id);
}

#[test]
fn a_deferred_challenge_pings_once_whatever_becomes_of_its_follow_up() {
    for fault in [Fault::ReplyLost, Fault::Status(500), Fault::Limited(0.05)] {
        let table = Table::new();
        table.discord.inflict("POST webhooks", fault);
        hold_up_ann(&table);
        table.discord.slash(ANN, "challenge", &[("opponent", &format!("@{BOB}"))]);
        table.settle(2);
        assert_eq!(Vec::from_iter(public(&table).iter().map(Shown::pings)), [[BOB]]);
        assert!(!table.discord.screen().iter().any(Shown::is_thinking));
    }
}

#[test]
fn an_event_that_is_delivered_twice_is_played_and_answered_once() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    table.slash(ANN, "move", &[("moves", "1a 2b")]);
    let undo = table.discord.slash(ANN, "undo", &[]);
    table.discord.gateway().dispatch("INTERACTION_CREATE", &undo);
    table.settle(4);
    says(public(&table).last().unwrap(), "· 1 move ·");
    assert_eq!(table.discord.calls("callback"), 3);
}

#[test]
#[cfg(unix)]
fn a_stop_leaves_nobody_thinking() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut table = Table::new();
    let costly = [("columns", "=4"), ("cells", "=5"), ("difficulty", "expert"), ("deals", "=10")];
    for _ in 0..5 {
        table.discord.slash(ANN, "challenge", &costly);
    }
    eventually("five placeholders", || table.discord.calls("callback") == 5);
    kill_process(Pid::from_child(&table.bot.0), Signal::TERM).unwrap();
    assert!(table.bot.0.wait().unwrap().success());
    let screen = table.discord.screen();
    assert!(!screen.iter().any(Shown::is_thinking));
    assert!(screen.iter().any(|shown| shown.text().contains("being restarted")));
}

#[test]
fn a_dare_whose_card_discord_refused_can_be_posted_again() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    let line = String::from_iter(winning_line("1").iter().map(|mv| format!("{mv} ")));
    let won = table.slash(ANN, "move", &[("moves", &line)]);
    table.discord.inflict("callback", Fault::Code(10062));
    table.discord.press(ANN, &won, "Challenge");
    eventually("the refusal", || table.discord.rest().faults.is_empty());
    let mut answer = table.press(ANN, &won, "Challenge");
    if answer.text().starts_with("Par for") {
        answer = table.discord.next_shown();
    }
    says(&answer, "dares you");
}
