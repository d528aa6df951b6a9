//! What cannot be brought about from outside the program: a bug, an outage, or a busy worker.

use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::*;
use crate::app::{Defaults, Urgency};
use crate::fake_discord::{FakeDiscord, Shown, TOKEN, eventually};
use crate::store::Store;
use crate::text::VOCABULARY;

struct Connected {
    app: Arc<App>,
    _runtime: Runtime,
    discord: FakeDiscord,
    _folder: TempDir,
}

impl Connected {
    fn with_clock(clock: fn() -> Timestamp) -> Self {
        Self::new(clock, |store| store)
    }

    fn new(clock: fn() -> Timestamp, wrap: fn(Store) -> Store) -> Self {
        let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
        let store = wrap(Store::in_folder(folder.path()).unwrap());
        let app = App::new(store, Defaults::default(), clock, rand::make_rng(), &VOCABULARY);
        let (served, api_url) = (Arc::clone(&app), Some(discord.url.parse().unwrap()));
        let runtime = Runtime::new().unwrap();
        runtime.spawn(async move {
            let access = Access { token: TOKEN, token_origin: "the test", api_url, shards: None };
            let mut login = Login::new(access, Metrics::new()).await?;
            let shards = login.prepare().await?;
            let (tasks, stop) = (TaskTracker::new(), CancellationToken::new());
            login.serve(shards, served, Limiter::new(0), tasks, stop).await
        });
        eventually("the bot to connect", || discord.gateway().connected() == 1);
        Self { app, _runtime: runtime, discord, _folder: folder }
    }

    fn ask(&self, name: &str, options: &[(&str, &str)]) -> Shown {
        self.discord.slash(1001, name, options);
        self.discord.next_shown()
    }
}

#[test]
fn a_panic_costs_one_request_which_is_answered_with_a_reference() {
    static IS_BROKEN: AtomicBool = AtomicBool::new(false);
    let bot = Connected::with_clock(|| {
        assert!(!IS_BROKEN.load(Ordering::SeqCst), "a bug");
        Timestamp::now()
    });
    IS_BROKEN.store(true, Ordering::SeqCst);
    let apology = bot.ask("new", &[]);
    assert!(apology.is_private() && apology.text().contains("this reference: `"));
    assert!(!apology.text().contains("a bug"));
    IS_BROKEN.store(false, Ordering::SeqCst);
    assert!(bot.ask("new", &[]).text().contains("· 0 moves ·"));
}

#[test]
fn a_hint_that_waits_to_be_drawn_does_not_hold_up_the_next_move() {
    let bot = Connected::with_clock(Timestamp::now);
    bot.ask("new", &[("deal", "1")]);
    let hint = bot.ask("hint", &[]);

    // The line is stored by now, so the same hint needs no search.
    let busy = bot.app.pool().occupy(Urgency::Drawing);
    bot.discord.slash(1001, "hint", &[]);
    assert!(bot.ask("move", &[("moves", "1a")]).text().contains("· 1 move ·"));
    drop(busy);
    assert_eq!(bot.discord.next_shown().text(), hint.text());
}

#[test]
fn while_the_store_is_down_a_player_is_told_so_and_their_game_stays() {
    static IS_DOWN: AtomicBool = AtomicBool::new(false);
    let bot = Connected::new(Timestamp::now, |store| store.down_while(&IS_DOWN));
    bot.ask("new", &[("deal", "1")]);
    IS_DOWN.store(true, Ordering::SeqCst);
    let notice = bot.ask("move", &[("moves", "1a")]);
    assert!(notice.is_private() && notice.text().contains("can't reach my storage"));
    IS_DOWN.store(false, Ordering::SeqCst);
    assert!(bot.ask("board", &[]).text().contains("#1 · 0 moves"));
}
