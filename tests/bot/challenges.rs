//! A challenge, from a user's menu to its card's last edit.

use serde_json::json;

use crate::fake_discord::{CHANNEL, FakeDiscord, eventually, user};
use crate::process::{Running, command};
use crate::table::{ANN, BOB, Table, says, winning_line};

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

#[test]
fn a_restore_posts_no_result_again_even_in_a_busy_channel() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let bot = |data: &str| {
        let mut bot = command(&discord, folder.path());
        bot.args(["--data", data]);
        bot
    };
    let slash = |player, name, options: &[(&str, &str)]| {
        discord.slash(player, name, options);
        std::iter::repeat_with(|| discord.next_shown())
            .find(|it| it.is_private() || it.pings() == [BOB])
            .unwrap()
    };
    let running = Running::start(&discord, &mut bot("old"));
    let card = slash(ANN, "challenge", &[("opponent", "@1002"), ("deal", "1")]);
    drop(running);
    assert!(bot("old").args(["backup", "saved"]).output().unwrap().status.success());
    assert!(bot("new").args(["restore", "saved"]).output().unwrap().status.success());

    let line = String::from_iter(winning_line("1").iter().map(|mv| format!("{mv} ")));
    let results = || discord.screen().iter().filter(|it| it.button("Rematch").is_some()).count();
    for data in ["old", "new"] {
        discord.rest().nonces.clear();
        discord.rest().chatter(CHANNEL, 250);
        let _running = Running::start(&discord, &mut bot(data));
        for player in [ANN, BOB] {
            discord.press(player, &card, "Play");
            slash(player, "move", &[("moves", &line)]);
        }
        let looks = discord.calls("GET channels/2/messages");
        eventually("the result", || {
            results() > 0 && discord.calls("GET channels/2/messages") >= looks + 3
        });
    }
    assert_eq!((results(), discord.calls("POST channels/2/messages")), (1, 1));
}
