//! A release bot, a fake Discord, and ways to play and to measure.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::Child;
use std::time::{Duration, Instant};

use freecell_bot::rules::{DealNumber, Move, Position, Rules};
use freecell_bot::solver::{Solver, Verdict};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fake_discord::{Actor, FakeDiscord, Shown};
use crate::process::{Running, command};

const PILES: [&str; 12] = ["1 ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "a ", "b ", "c ", "d "];

pub struct Rig {
    pub discord: FakeDiscord,
    bot: Running,
    folder: tempfile::TempDir,
}

pub fn winning_line(deal: u64) -> Vec<Move> {
    match Solver::new().quick(&Position::deal(Rules::FREECELL, DealNumber::new(deal).unwrap())) {
        Verdict::Solved(line) => line,
        _ => panic!("deal {deal} cannot be won"),
    }
}

pub fn typed(moves: &[Move]) -> String {
    moves.iter().map(|mv| format!("{mv} ")).collect()
}

fn cpu_millis(stat: &str) -> f64 {
    let ticks = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
    ticks.map(|ticks| 10.0 * ticks.parse::<f64>().unwrap()).sum()
}

/// The CPU milliseconds so far of every PostgreSQL process on this machine.
pub fn postgres_millis() -> f64 {
    let stats = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| fs::read_to_string(entry.path().join("stat")).ok());
    stats.filter(|stat| stat.contains("(postgres)")).map(|stat| cpu_millis(&stat)).sum()
}

/// A field of a process's status. Nothing once it has ended.
pub fn megabytes(process: &Child, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

impl Rig {
    /// A bot on sled, restored from a backup if there is one, or on `LOAD_DATABASE_URL`.
    pub fn start(backup: Option<&str>) -> Self {
        let (discord, folder) =
            (FakeDiscord::start(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let bot = || {
            let mut bot = command(&discord, folder.path());
            bot.env(
                "FREECELL_DATABASE_URL",
                std::env::var("LOAD_DATABASE_URL").unwrap_or_default(),
            );
            bot
        };
        fs::write(folder.path().join("config.toml"), "backup.every_hours = 0").unwrap();
        if let Some(backup) = backup {
            fs::write(folder.path().join("saved"), backup).unwrap();
            assert!(bot().args(["restore", "saved"]).output().unwrap().status.success());
        }
        Self { bot: Running::start(&discord, &mut bot()), discord, folder }
    }

    /// There are two while the store is being compacted.
    pub fn generations(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.path().join("data"))
            .unwrap()
            .flatten()
            .map(|entry| entry.path());
        entries.filter(|path| path.is_dir()).collect()
    }

    pub fn kill_and_restart(&mut self) {
        self.bot.0.kill().and_then(|()| self.bot.0.wait()).unwrap();
        self.bot = Running::start(&self.discord, &mut command(&self.discord, self.folder.path()));
    }

    pub fn slash(&self, player: impl Into<Actor>, name: &str, options: &[(&str, &str)]) -> Shown {
        self.discord.slash(player, name, options);
        self.discord.next_shown()
    }

    pub fn press(&self, on: &Shown, label: &str) -> Shown {
        self.discord.press(on.player, on, label);
        self.discord.next_shown()
    }

    pub fn deal(&self, player: u64, deal: u64) -> Shown {
        let shown = self.slash(player, "new", &[("deal", &deal.to_string())]);
        if shown.button("Confirm").is_some() { self.press(&shown, "Confirm") } else { shown }
    }

    /// The bot's CPU milliseconds, user and system, for each of the things that `work` counts.
    pub fn cpu_for_each(&self, work: impl FnOnce() -> usize) -> f64 {
        let so_far = || {
            cpu_millis(
                &fs::read_to_string(format!("/proc/{}/stat", self.bot.0.id()))
                    .expect("this benchmark needs Linux"),
            )
        };
        let before = so_far();
        let count = work();
        (so_far() - before) / count as f64
    }

    /// `VmRSS` is what is resident now, and `VmHWM` the most that ever was.
    pub fn megabytes(&self, field: &str) -> f64 {
        megabytes(&self.bot.0, field).unwrap()
    }
}

/// Players who tap random piles and Undo, staying too near their deals to win.
pub struct Dabblers {
    pub boards: Vec<Shown>,
    depths: Vec<usize>,
    rng: StdRng,
}

impl Dabblers {
    pub fn seat(rig: &Rig, players: impl Iterator<Item = u64>) -> Self {
        let boards = Vec::from_iter(players.map(|player| rig.deal(player, 1 + player % 10_000)));
        Self { depths: vec![0; boards.len()], boards, rng: StdRng::seed_from_u64(1) }
    }

    pub fn send_tap(&mut self, rig: &Rig, seat: usize) {
        let (board, depth) = (&self.boards[seat], &mut self.depths[seat]);
        let piles = Vec::from_iter(PILES.into_iter().filter(|pile| board.button(pile).is_some()));
        let pile = piles
            .choose(&mut self.rng)
            .filter(|_| *depth == 0 || *depth < 12 && self.rng.random_bool(0.7));
        *depth = if pile.is_some() { *depth + 1 } else { *depth - 1 };
        rig.discord.press(board.player, board, pile.unwrap_or(&"Undo"));
    }

    /// How many of them the bot shows another board than the last that it confirmed.
    pub fn lost(&mut self, rig: &Rig) -> usize {
        let mut lost = 0;
        for board in &mut self.boards {
            let shown = rig.slash(board.player, "board", &[]);
            lost += usize::from(shown.alt() != board.alt());
            // The bot removes the old board, so the next tap must be on this one.
            *board = shown;
        }
        lost
    }

    /// Each taps once, with at most `at_once` taps unanswered. Returns the longest wait.
    pub fn round(&mut self, rig: &Rig, at_once: usize) -> Duration {
        let (mut waiting, mut longest, mut seats) =
            (HashMap::new(), Duration::ZERO, 0..self.boards.len());
        loop {
            while let Some(seat) = (waiting.len() < at_once).then(|| seats.next()).flatten() {
                waiting.insert(self.boards[seat].player, (seat, Instant::now()));
                self.send_tap(rig, seat);
            }
            if waiting.is_empty() {
                return longest;
            }
            let shown = rig.discord.next_shown();
            let (seat, sent) = waiting.remove(&shown.player).expect("an answer to no tap");
            assert_ne!(shown.alt(), self.boards[seat].alt(), "a tap played nothing");
            longest = longest.max(shown.at - sent);
            self.boards[seat] = shown;
        }
    }
}
