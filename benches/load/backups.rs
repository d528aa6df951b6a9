//! The memory and time of restoring, checking and backing up a store of a gigabyte.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::fake_discord::FakeDiscord;
use crate::process::command;
use crate::{population, rig};

/// The backup is of format 1, so its restore includes the migration. `check` does nothing but open
/// the store and read it through.
pub fn measure() {
    let discord = FakeDiscord::start();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let saved = folder.path().join("saved");
    fs::write(&saved, population::backup(20_000, 100)).unwrap();
    println!("backups: {} MB", saved.metadata().unwrap().len() / 1_000_000);

    for arguments in [&["restore", "saved"][..], &["check"], &["backup", "again"]] {
        let mut bot = command(&discord, folder.path());
        bot.env("FREECELL_DATABASE_URL", std::env::var("LOAD_DATABASE_URL").unwrap_or_default());
        let (began, mut peak) = (Instant::now(), 0.0);
        let mut child = bot.args(arguments).stdout(Stdio::null()).spawn().unwrap();
        while let Some(so_far) = rig::megabytes(&child, "VmHWM") {
            peak = so_far;
            thread::sleep(Duration::from_millis(5));
        }
        assert!(child.wait().unwrap().success());
        println!("  {}: {peak:.0} MB, {:.0} s", arguments[0], began.elapsed().as_secs_f64());
    }
}
