//! A running bot with its fake Discord, and what the tests do with the two.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use freecell_bot::rules::{Move, Position, Rules};
use freecell_bot::solver::{Solver, Verdict};
use serde_json::Value;

use crate::fake_discord::{Actor, CHANNEL, FakeDiscord, Interaction, Shown, eventually};
use crate::process::{Running, command};

pub const ANN: u64 = 1001;
pub const BOB: u64 = 1002;
pub const ANN_IN_DM: Actor = Actor { id: ANN, server: None, channel: 20 };

pub struct Table {
    pub discord: FakeDiscord,
    pub bot: Running,
    monitor: String,
    folder: tempfile::TempDir,
}

#[track_caller]
pub fn says(shown: &Shown, phrase: &str) {
    assert!(shown.text().contains(phrase), "{phrase:?} is not in {:?}", shown.text());
}

pub fn winning_line(deal: &str) -> Vec<Move> {
    let Verdict::Solved(line) =
        Solver::new().quick(&Position::deal(Rules::FREECELL, deal.parse().unwrap()))
    else {
        unreachable!()
    };
    line
}

impl Table {
    pub fn new() -> Self {
        Self::with(|_, _| {})
    }

    /// Lets Discord and the bot's command be prepared first.
    pub fn with(prepare: impl FnOnce(&FakeDiscord, &mut Command)) -> Self {
        let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
        let monitor = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let mut command = command(&discord, folder.path());
        prepare(&discord, command.env("FREECELL_LISTEN", &monitor));
        Self { bot: Running::start(&discord, &mut command), discord, monitor, folder }
    }

    /// Kills the bot, and starts it again.
    pub fn restart(&mut self) {
        self.bot.0.kill().unwrap();
        self.bot.0.wait().unwrap();
        self.bot = Running::start(&self.discord, &mut command(&self.discord, self.folder.path()));
    }

    #[track_caller]
    pub fn slash(&self, who: impl Into<Actor>, name: &str, options: &[(&str, &str)]) -> Shown {
        self.discord.slash(who, name, options);
        self.discord.next_shown()
    }

    #[track_caller]
    pub fn press(&self, who: impl Into<Actor>, on: &Shown, label: &str) -> Shown {
        self.discord.press(who, on, label);
        self.discord.next_shown()
    }

    #[track_caller]
    pub fn say(&self, who: impl Into<Actor>, text: &str) -> Shown {
        self.discord.say(who, text);
        self.discord.next_shown()
    }

    /// Sends an interaction's event as a new one.
    #[track_caller]
    pub fn resend(&self, mut event: Value) -> Shown {
        let mut rest = self.discord.rest();
        let asked =
            Interaction { player: ANN, channel: CHANNEL, original: None, is_answered: false };
        let id = rest.fresh_id().to_string();
        rest.interactions.insert(id.clone(), asked);
        drop(rest);
        (event["token"], event["id"]) = (id.clone().into(), id.into());
        self.discord.gateway().dispatch("INTERACTION_CREATE", &event);
        self.discord.next_shown()
    }

    /// The whole HTTP response of one of the bot's own pages.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.monitor).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    #[track_caller]
    pub fn expect_health(&self, status: u16) {
        let begins = format!("HTTP/1.0 {status}");
        eventually("/healthz to change", || self.get("/healthz").starts_with(&begins));
    }

    /// Waits until the bot has done all that it will about this many requests.
    #[track_caller]
    pub fn settle(&self, requests: usize) {
        let done = format!("freecell_request_seconds_count {requests}\n");
        eventually("the requests to end", || self.get("/metrics").contains(&done));
    }

    /// What the bot printed, once it has stopped with a failure. Its standard error must be piped.
    pub fn last_words(mut self) -> String {
        eventually("the bot to stop", || self.bot.0.try_wait().unwrap().is_some());
        assert!(!self.bot.0.wait().unwrap().success());
        std::io::read_to_string(self.bot.0.stderr.take().unwrap()).unwrap()
    }
}
