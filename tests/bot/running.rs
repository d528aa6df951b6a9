use std::path::Path;

use crate::fake_discord::{FakeDiscord, Fault, Shown};
use crate::process::{Running, command};
use crate::table::{ANN, winning_line};

fn slash(discord: &FakeDiscord, name: &str, options: &[(&str, &str)]) -> Shown {
    discord.slash(ANN, name, options);
    discord.next_shown()
}

fn press(discord: &FakeDiscord, on: &Shown, label: &str) -> Shown {
    discord.press(ANN, on, label);
    discord.next_shown()
}

#[test]
fn a_game_is_won_by_taps_through_faults_and_kills() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let start = || Running::start(&discord, &mut command(&discord, folder.path()));
    let mut bot = start();
    let mut board = slash(&discord, "new", &[("deal", "617")]);
    let picture = image::load_from_memory(&board.file).unwrap();
    assert_eq!((picture.width(), picture.height()), (1100, 700));
    assert!(board.alt().contains("1: 7♦ 10♦ 10♥ K♦ 4♣ 4♠ J♦"), "{}", board.alt());

    let line = winning_line("617");
    for (index, mv) in line.iter().enumerate() {
        match index {
            3 => {
                for fault in [Fault::Limited(0.05), Fault::Status(500), Fault::Status(502)] {
                    discord.inflict("callback", fault);
                }
            }
            5 | 20 => {
                drop(bot);
                bot = start();
            }
            _ => {}
        }
        board = press(&discord, &board, &format!("{} ", mv.from()));
        if board.button(&format!("{mv} ")).is_some() {
            board = press(&discord, &board, &format!("{mv} "));
        }
    }
    assert!(
        board.text().contains("won!") && board.text().contains(&format!("{} moves", line.len())),
        "{}",
        board.text()
    );
    drop(bot);
}

#[test]
fn moves_sent_all_at_once_are_played_in_order() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let _bot = Running::start(&discord, &mut command(&discord, folder.path()));
    slash(&discord, "new", &[("deal", "1")]);
    let line = &winning_line("1")[..20];
    for mv in line {
        discord.slash(ANN, "move", &[("moves", &mv.to_string())]);
    }
    for mv in line {
        let shown = discord.next_shown();
        assert!(shown.text().contains(&format!("\n`{mv}` ")), "{mv}: {}", shown.text());
    }
}

#[test]
#[cfg(unix)]
fn after_sigterm_a_backup_carries_the_game_to_another_folder() {
    use rustix::process::{Pid, Signal, kill_process};

    let (discord, [old, new]) =
        (FakeDiscord::start(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let mut bot = Running::start(&discord, &mut command(&discord, old.path()));
    let dealt = slash(&discord, "new", &[("deal", "1")]);
    let board = press(&discord, &dealt, "6 ");
    let file = new.path().join("saved.jsonl");
    let back_up = || command(&discord, old.path()).arg("backup").arg(&file).output().unwrap();
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("locked"));

    kill_process(Pid::from_child(&bot.0), Signal::TERM).unwrap();
    assert!(bot.0.wait().unwrap().success());
    assert!(back_up().status.success());
    assert!(
        command(&discord, new.path()).arg("restore").arg(&file).output().unwrap().status.success()
    );
    assert!(back_up().status.success());
    let foreign = include_str!("../fixtures/format-3/backup.jsonl");
    for (kept, why) in [("something else", "is not a backup"), (foreign, "of another store")] {
        std::fs::write(&file, kept).unwrap();
        assert!(String::from_utf8_lossy(&back_up().stderr).contains(why));
        assert_eq!(std::fs::read_to_string(&file).unwrap(), kept);
    }
    let _bot = Running::start(&discord, &mut command(&discord, new.path()));
    assert_eq!(press(&discord, &board, "Undo").alt(), dealt.alt());
}

#[test]
fn a_missing_or_wrong_token_is_named_and_never_printed() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    for (token, cure) in [("", "DISCORD_TOKEN"), ("wrong.secret", "Reset Token")] {
        for action in ["run", "check"] {
            let done = command(&discord, folder.path())
                .env("DISCORD_TOKEN", token)
                .env("RUST_LOG", "trace")
                .arg(action)
                .output()
                .unwrap();
            let said = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
            assert!(
                !done.status.success() && said.contains(cure) && !said.contains("secret"),
                "{said}"
            );
        }
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0, "a store was begun");
}

#[test]
fn check_makes_nothing_and_a_lost_store_is_not_replaced_by_an_empty_one() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let run = |action| command(&discord, folder.path()).arg(action).output().unwrap();
    assert!(run("check").status.success());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);

    let backups = folder.path().join("data/backups");
    std::fs::create_dir_all(&backups).unwrap();
    std::fs::write(backups.join("freecell-2026-01-01T000000Z.jsonl"), "").unwrap();
    assert!(String::from_utf8_lossy(&run("run").stderr).contains("freecell-bot restore"));
    assert!(String::from_utf8_lossy(&run("check").stdout).contains("could not be restored"));
}

#[test]
fn a_store_that_was_left_behind_is_not_backed_up_in_place_of_the_real_one() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let bot = Running::start(&discord, &mut command(&discord, folder.path()));
    slash(&discord, "new", &[("deal", "1")]);
    drop(bot);
    let backups = folder.path().join("data/backups");
    std::fs::create_dir_all(&backups).unwrap();
    let real = include_str!("../fixtures/format-3/backup.jsonl");
    std::fs::write(backups.join("of-the-database.jsonl"), real).unwrap();

    let refused = command(&discord, folder.path()).args(["backup", "saved"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("holds another store"));
    assert!(!refused.status.success() && !folder.path().join("saved").exists());
}

#[test]
fn the_bot_does_not_run_without_the_backups_that_it_is_to_write() {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let settings = folder.path().join("config.toml");
    std::fs::write(&settings, "backup.path = 'config.toml/backups'").unwrap();
    let refused = command(&discord, folder.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("Set backup.path"));

    std::fs::write(&settings, "[backup]\npath = 'config.toml/backups'\nevery_hours = 0").unwrap();
    let _bot = Running::start(&discord, &mut command(&discord, folder.path()));
}

#[test]
fn a_settings_file_means_one_store_from_whichever_folder() {
    let discord = FakeDiscord::start();
    let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let with_settings_of = |folder: &Path, from: &Path| {
        std::fs::write(folder.join("config.toml"), "").unwrap();
        let mut command = command(&discord, from);
        command.arg("--config").arg(folder.join("config.toml"));
        command
    };
    let bot = Running::start(&discord, &mut with_settings_of(home.path(), elsewhere.path()));
    let dealt = slash(&discord, "new", &[("deal", "1")]);
    drop(bot);
    assert!(!elsewhere.path().join("data").exists());
    let bot = Running::start(&discord, &mut command(&discord, home.path()));
    assert_eq!(slash(&discord, "board", &[]).alt(), dealt.alt());
    drop(bot);

    let refused = with_settings_of(elsewhere.path(), home.path()).output().unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    for folder in [&home, &elsewhere] {
        assert!(said.contains(&*folder.path().file_name().unwrap().to_string_lossy()), "{said}");
    }
    assert!(!refused.status.success() && !elsewhere.path().join("data").exists());
}
