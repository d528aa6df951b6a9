//! When Discord says no, the player still gets an answer.

use serde_json::json;

use crate::fake_discord::{Actor, Fault, MUTED, eventually};
use crate::table::{ANN, ANN_IN_DM, BOB, Table, says, winning_line};

#[test]
fn a_server_that_takes_no_files_gets_text_and_a_tap_is_one_request_again() {
    let table = Table::new();
    let board = table.slash(ANN, "new", &[("deal", "1")]);
    table.discord.rest().takes_no_files = true;
    let board = table.press(ANN, &board, "3");
    says(&board, "a: 2♥");

    let before = table.discord.calls("callback");
    assert_eq!(table.press(ANN, &board, "Undo").id, board.id);
    table.settle(3);
    assert_eq!(table.discord.calls("callback"), before + 1);
    says(&table.say(ANN, "<@1> 3a"), "a: 2♥");
    says(&table.slash(ANN, "export", &[]), "#1\n3a");
    says(&table.slash(ANN, "privacy export", &[]), "in a DM");
}

#[test]
fn any_other_refusal_gets_an_apology_and_counts_as_a_fault() {
    for code in [50035, 200_000, 50013] {
        let table = Table::new();
        table.discord.inflict("callback", Fault::Code(code));
        let apology = table.slash(ANN, "new", &[]);
        assert!(apology.is_private());
        says(&apology, "this reference");
        table.settle(1);
        assert!(table.get("/metrics").contains("outcome=\"fault\""));
    }
}

#[test]
fn an_interaction_that_has_expired_is_not_answered_again() {
    let table = Table::new();
    table.discord.inflict("callback", Fault::Code(10062));
    table.discord.slash(ANN, "new", &[]);
    table.settle(1);
    assert_eq!(table.discord.calls("callback"), 1);
}

#[test]
fn a_file_that_is_too_large_is_named() {
    let table = Table::new();
    table.discord.inflict("callback", Fault::Code(40005));
    says(&table.slash(ANN, "new", &[]), "larger than Discord lets me send");
}

#[test]
fn a_result_is_posted_after_a_passing_failure_and_without_its_picture() {
    let table = Table::new();
    let card = table.slash(ANN, "challenge", &[("opponent", "@1002"), ("deal", "1")]);
    table.discord.rest().takes_no_files = true;
    table.discord.inflict("POST channels/2/messages", Fault::Status(503));
    let line = String::from_iter(winning_line("1").iter().map(|mv| format!("{mv} ")));
    for (done, who) in [(3, ANN), (5, BOB)] {
        table.discord.press(who, &card, "Play");
        table.discord.slash(who, "move", &[("moves", &line)]);
        table.settle(done);
    }
    let results =
        || table.discord.screen().iter().filter(|it| it.button("Rematch").is_some()).count();
    eventually("the result", || results() == 1);
}

#[test]
fn a_board_that_the_bot_has_removed_is_not_updated() {
    let table = Table::new();
    let old = table.slash(ANN, "new", &[("deal", "1")]);
    table.slash(ANN, "board", &[]);
    table.settle(2);
    eventually("the old board to go", || table.discord.calls("DELETE") == 1);
    table.press(ANN, &old, "3");
    table.settle(3);
    assert_eq!(table.discord.calls("callback"), 3);
}

#[test]
fn admin_daily_names_a_permission_that_is_missing_in_another_channel() {
    let table = Table::new();
    says(&table.slash(ANN, "admin daily", &[("channel", &format!("#{MUTED}"))]), "permission");
    assert!(!table.slash(ANN, "admin daily", &[("channel", "#2")]).text().contains("permission"));
}

#[test]
fn no_challenge_is_made_that_nobody_could_see() {
    let table = Table::new();
    says(&table.slash(ANN_IN_DM, "challenge", &[]), "Nobody else can see");

    let mut event = table.discord.slash(ANN, "challenge", &[]);
    assert!(table.discord.next_shown().button("Play").is_some());
    event["authorizing_integration_owners"] = json!({ "1": ANN.to_string() });
    says(&table.resend(event), "Use External Apps");
}

#[test]
fn a_server_that_removed_the_bot_while_it_was_down_loses_its_settings_and_no_other_does() {
    let mut table = Table::new();
    let never_joined = Actor { id: ANN, server: Some(77), channel: 78 };
    for who in [ANN.into(), never_joined] {
        table.slash(who, "admin defaults", &[("theme", "dark")]);
    }
    let is_dark =
        |table: &Table, who: Actor| table.slash(who, "admin show", &[]).text().contains("ark");
    table.restart();
    assert!(is_dark(&table, ANN.into()));
    table.discord.gateway().is_removed = true;
    table.restart();
    eventually("the settings to go", || !is_dark(&table, ANN.into()));
    assert!(is_dark(&table, never_joined));
}

#[test]
fn a_question_goes_even_if_its_answer_is_refused_at_first() {
    let table = Table::new();
    table.slash(ANN, "new", &[("deal", "1")]);
    table.slash(ANN, "move", &[("moves", "1a")]);
    let question = table.slash(ANN, "new", &[("deal", "2")]);
    table.discord.rest().takes_no_files = true;
    says(&table.press(ANN, &question, "Confirm"), "#2");
    table.settle(4);
    assert!(table.discord.screen().iter().all(|shown| shown.id != question.id));
}
