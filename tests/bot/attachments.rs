//! Files that players attach.

use serde_json::json;

use crate::fake_discord::{Fault, Shown};
use crate::table::{ANN, Table, says};

/// Attaches a file which Discord says is of this size.
fn import(table: &Table, text: String, size: usize) -> Shown {
    table.discord.rest().attachment = text;
    let file =
        json!({ "id": "6", "size": size, "url": format!("{}/attachment", table.discord.url) });
    let data = json!({
        "id": "5", "name": "import", "type": 1, "resolved": { "attachments": { "6": file } },
        "options": [{ "name": "file", "type": 11, "value": "6" }],
    });
    table.discord.interact(ANN.into(), 2, &data, None);
    table.discord.next_shown()
}

#[test]
fn a_file_is_fetched_and_played() {
    says(&import(&Table::new(), "\u{feff}#617\r\n1a\r\n".into(), 13), "#617 · 1 move");
}

#[test]
fn a_file_that_is_too_large_or_cannot_be_had_is_refused() {
    let table = Table::new();
    says(&import(&table, String::new(), 2_000_000), "limit of 1 MB");
    assert_eq!(table.discord.calls("attachment"), 0);
    says(&import(&table, "\n".repeat(2_000_000), 10), "could not fetch");
    table.discord.inflict("attachment", Fault::Status(404));
    says(&import(&table, "#617".into(), 4), "could not fetch");
}
