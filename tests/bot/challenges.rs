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

#[test]
fn a_deadline_is_by_discord_s_clock_where_the_machine_s_is_wrong() {
    let table = Table::new();
    for (player, hours_ahead) in [(ANN, -72), (BOB, 48)] {
        table.discord.rest().hours_ahead = hours_ahead;
        // Whatever becomes of the first challenge is passed over.
        table.discord.slash(player, "challenge", &[]);
        let mut shown = std::iter::repeat_with(|| table.discord.next_shown());
        let card = shown.find(|shown| shown.player == player).unwrap();
        let deadline = card.text().split("<t:").nth(1).unwrap().split(':').next().unwrap();
        let seconds = deadline.parse::<i64>().unwrap() - jiff::Timestamp::now().as_second();
        assert_eq!((seconds + 1800).div_euclid(3600), hours_ahead + 24);
    }
}
