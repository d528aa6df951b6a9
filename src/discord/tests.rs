//! What cannot be brought about from outside the program: a bug.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::app::Defaults;
use crate::fake_discord::{FakeDiscord, TOKEN, eventually};
use crate::store::Store;
use crate::text::VOCABULARY;

#[test]
fn a_panic_costs_one_request_which_is_answered_with_a_reference() {
    static IS_BROKEN: AtomicBool = AtomicBool::new(false);
    let clock = || {
        assert!(!IS_BROKEN.load(Ordering::SeqCst), "a bug");
        jiff::Timestamp::now()
    };
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    let store = Store::in_folder(folder.path()).unwrap();
    let app = App::new(store, Defaults::default(), clock, rand::make_rng(), &VOCABULARY);
    let api_url = Some(discord.url.parse().unwrap());
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.spawn(async move {
        let access = Access { token: TOKEN, token_origin: "the test", api_url, shards: None };
        let mut login = Login::new(access, Metrics::new()).await?;
        let shards = login.prepare().await?;
        login
            .serve(shards, app, Limiter::new(0), TaskTracker::new(), CancellationToken::new())
            .await
    });
    eventually("the bot to connect", || discord.gateway().connected() == 1);

    let ask = |name| {
        discord.slash(1001, name, &[]);
        discord.next_shown()
    };
    IS_BROKEN.store(true, Ordering::SeqCst);
    let apology = ask("new");
    assert!(apology.is_private() && apology.text().contains("this reference: `"));
    assert!(!apology.text().contains("a bug"));
    IS_BROKEN.store(false, Ordering::SeqCst);
    assert!(ask("new").text().contains("· 0 moves ·"));
}
