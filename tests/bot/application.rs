//! What Discord keeps about the application: its commands, and its settings in the portal.

use serde_json::json;

use crate::fake_discord::Fault;
use crate::table::{ANN, Table, says};

#[test]
fn commands_are_sent_only_when_they_differ_and_an_entry_point_is_kept() {
    let entry_point = json!({ "type": 4, "name": "launch" });
    let mut table = Table::with(|discord, _| discord.rest().commands = json!([entry_point]));
    table.restart();
    assert_eq!(table.discord.calls("PUT applications"), 1);
    let current = table.discord.rest().commands.clone();
    assert_eq!(current.as_array().unwrap().last(), Some(&entry_point));

    table.discord.rest().commands[0]["description"] = "As an older release put it".into();
    table.restart();
    assert_eq!(table.discord.rest().commands, current);
}

#[test]
fn a_limit_on_registering_does_not_stop_a_bot_that_has_commands() {
    let table = Table::with(|discord, _| {
        discord.rest().commands = json!([{ "type": 1, "name": "new" }]);
        discord.inflict("PUT applications", Fault::Limited(400.0));
    });
    says(&table.slash(ANN, "new", &[("deal", "1")]), "#1");
}
