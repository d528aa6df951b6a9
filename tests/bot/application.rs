//! What Discord keeps about the application: its commands, and its settings in the portal.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::fake_discord::{FakeDiscord, Fault};
use crate::process::command;
use crate::table::{ANN, Table, says};

/// A line for each command, option and choice, with every field that is set.
fn outline(definitions: &Value, depth: usize, lines: &mut String) {
    for definition in definitions.as_array().into_iter().flatten() {
        let mut fields = definition.as_object().unwrap().clone();
        let inner = ["options", "choices"].map(|name| fields.remove(name).unwrap_or_default());
        let name = fields.remove("name").unwrap();
        fields
            .retain(|_, value| ![json!(null), json!(false), json!([]), json!({})].contains(value));
        writeln!(lines, "{}{name} {}", "  ".repeat(depth), Value::Object(fields)).unwrap();
        for inner in &inner {
            outline(inner, depth + 1, lines);
        }
    }
}

/// Lines may be added to the snapshot, and reworded. No name, type or value may go.
#[test]
fn the_registered_commands() {
    let mut lines = String::new();
    outline(&Table::new().discord.rest().commands, 0, &mut lines);
    insta::assert_snapshot!(lines);
}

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

/// Whether `check` passed, and what it said.
fn check(discord: &FakeDiscord, arguments: &[&str]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let done = command(discord, folder.path()).arg("check").args(arguments).output().unwrap();
    (done.status.success(), String::from_utf8(done.stdout).unwrap())
}

#[test]
fn check_names_each_setting_of_the_portal_that_keeps_players_away() {
    let installing = |scopes| json!({ "0": { "oauth2_install_params": { "scopes": scopes } } });
    for (field, value, fault) in [
        ("interactions_endpoint_url", json!("http://127.0.0.1/x"), Some("Interactions Endpoint")),
        ("integration_types_config", installing(["applications.commands"]), Some("`bot` scope")),
        ("integration_types_config", installing(["bot"]), None),
        ("integration_types_config", json!({ "0": {} }), None),
        ("integration_types_config", json!({ "1": {} }), Some("Guild Install is off")),
        ("bot_require_code_grant", json!(true), Some("Code Grant")),
    ] {
        let discord = FakeDiscord::start();
        discord.rest().application[field] = value;
        let (passed, said) = check(&discord, &[]);
        assert_eq!(passed, fault.is_none(), "{said}");
        assert!(said.contains(fault.unwrap_or("ok     application")), "{said}");
    }
}

#[test]
fn check_times_five_swaps_and_leaves_no_message_even_if_one_fails() {
    let discord = FakeDiscord::start();
    let (passed, said) = check(&discord, &["--channel", "2"]);
    assert!(passed && said.matches(" ms").count() == 5, "{said}");
    assert_eq!(discord.calls("PATCH channels/2/messages/"), 5);

    discord.inflict("PATCH", Fault::Status(403));
    assert!(!check(&discord, &["--channel", "2"]).0);
    assert!(discord.screen().is_empty());
}

#[test]
fn check_says_where_to_find_the_id_of_a_channel_given_by_name() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let mut check = command(&discord, folder.path());
    let done = check.args(["check", "--channel", "#games"]).output().unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert!(String::from_utf8(done.stderr).unwrap().contains("Developer Mode"));
}

#[test]
fn check_waits_for_the_gateways_greeting_and_begins_no_session() {
    let discord = FakeDiscord::start();
    discord.gateway().stalls = 1;
    let (passed, said) = check(&discord, &[]);
    assert!(!passed && said.contains("gateway: it cannot be reached: no answer"), "{said}");
    assert!(check(&discord, &[]).0);
    assert!(discord.gateway().greetings.is_empty());
}

#[test]
fn a_long_rate_limit_at_the_start_is_named_with_its_length() {
    let discord = FakeDiscord::start();
    discord.inflict("oauth2", Fault::Limited(3600.0));
    let (_, said) = check(&discord, &[]);
    assert!(said.contains("rate limit lifts only in 3600 seconds") && !said.contains("network"));
}
