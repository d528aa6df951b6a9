//! A challenge, from a user's menu to its card's last edit.

use serde_json::json;

use crate::fake_discord::{eventually, user};
use crate::table::{ANN, BOB, Table, says};

#[test]
fn a_card_from_a_users_menu_pings_them_and_is_edited_even_after_a_kill() {
    let mut table = Table::new();
    let data = json!({
        "id": "5", "name": "Challenge at FreeCell", "type": 2, "target_id": BOB.to_string(),
        "resolved": { "users": { BOB.to_string(): user(BOB) } },
    });
    table.discord.interact(ANN.into(), 2, &data, None);
    let card = table.discord.next_shown();
    assert_eq!(card.pings(), [BOB]);
    table.settle(1);

    says(&table.press(BOB, &card, "Play"), "one attempt");
    table.restart();
    let live = || table.discord.screen().into_iter().find(|shown| shown.id == card.id).unwrap();
    eventually("the card to change", || live().text().contains("Playing: **player1002**"));
    assert!(live().button("Play").is_some() && !live().text().contains("<@"));
}
