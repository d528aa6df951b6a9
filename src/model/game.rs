//! A game in progress.

use freecell_bot::rules::{Homecoming, Move, Notation, Position, Start};
use freecell_bot::solver::Difficulty;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::stopwatch::Stopwatch;
use super::trace::{Positions, Trace};
use super::{Disclosure, GameId, GameKind, PlayerId, Puzzle, Recording, ServerId, as_text};

/// The most moves that a game may hold.
pub const MOVE_LIMIT: usize = 2000;

/// One state of one player's game. Buttons carry it, so that an outdated one plays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub owner: PlayerId,
    pub game: GameId,
    pub version: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    #[serde(with = "as_text")]
    pub start: Start,
    pub kind: GameKind,
    /// What it was dealt for, if that was asked.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "as_text::difficulty")]
    pub difficulty: Option<Difficulty>,
    /// The moves played, then those that redo would play.
    #[serde(with = "as_text")]
    moves: Vec<Notation>,
    played: usize,
    version: u32,
    undos: u32,
    /// Whether the last move came from a tap, and may still be replaced by another of its pile.
    tapped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    hinted: Option<HintedLine>,
    pub assisted: bool,
    /// What the player asked for. [`Game::disclosure`] says who may see it.
    pub private: bool,
    pub server: Option<ServerId>,
    pub started: Timestamp,
    /// Nothing until the player has done something.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopwatch: Option<Stopwatch>,
}

/// The winning line that hints are following. Keeping to one is what stops them going in circles.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct HintedLine {
    /// How many moves had been played where it begins.
    after: usize,
    #[serde(with = "as_text")]
    moves: Vec<Notation>,
}

/// A move, with what came before and after it.
#[derive(Clone, Debug)]
pub struct Played {
    pub before: Position,
    pub mv: Move,
    pub homecomings: Vec<Homecoming>,
}

/// Where a game stands.
#[derive(Clone, Debug)]
pub struct Situation {
    pub position: Position,
    pub last: Option<Played>,
}

impl Situation {
    fn play(&mut self, mv: Move) {
        let before = self.position.clone();
        self.last = Some(Played { before, mv, homecomings: self.position.play(mv) });
    }
}

/// A stored game holds a move that its rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrokenGame(pub GameId);

/// Plays stored moves, and returns them as moves of their game. Nothing if one does not play.
pub(super) fn replay(position: &mut Position, moves: &[Notation]) -> Option<Vec<Move>> {
    let play = |&stored: &Notation| {
        let mv = position.resolve(stored).ok()?;
        position.play(mv);
        Some(mv)
    };
    moves.iter().map(play).collect()
}

impl Game {
    pub fn new(id: GameId, start: Start, kind: GameKind, now: Timestamp) -> Self {
        Self {
            id,
            start,
            kind,
            difficulty: None,
            moves: Vec::new(),
            played: 0,
            version: 0,
            undos: 0,
            tapped: false,
            hinted: None,
            assisted: false,
            private: false,
            server: None,
            started: now,
            stopwatch: None,
        }
    }

    pub fn stamp(&self, owner: PlayerId) -> Stamp {
        Stamp { owner, game: self.id, version: self.version }
    }

    pub fn played(&self) -> &[Notation] {
        &self.moves[..self.played.min(self.moves.len())]
    }

    pub fn resolved(&self) -> Result<Vec<Move>, BrokenGame> {
        replay(&mut self.start.position(), self.played()).ok_or(BrokenGame(self.id))
    }

    pub fn note_activity(&mut self, now: Timestamp) {
        self.stopwatch = Some(self.stopwatch_at(now));
    }

    fn stopwatch_at(&self, now: Timestamp) -> Stopwatch {
        self.stopwatch.unwrap_or(Stopwatch::started(self.started)).at(now)
    }

    /// Its time if it ends now.
    pub fn millis(&self, now: Timestamp) -> u64 {
        if self.kind.stakes().counts_pauses {
            now.duration_since(self.started).as_millis().max(0) as u64
        } else {
            self.stopwatch_at(now).millis()
        }
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    /// Whether a move was ever made. From then on the game counts.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// False for a record that was imported, until its player has done something.
    pub fn was_played_here(&self) -> bool {
        self.stopwatch.is_some()
    }

    /// Whether ending it now would leave a record.
    pub fn counts(&self) -> bool {
        match self.kind.stakes().recording {
            Recording::Never => false,
            Recording::FromFirstMove => self.is_begun(),
            Recording::Always => true,
        }
    }

    /// Whether it holds moves of the player's own, so that ending it must be asked about.
    /// A puzzle that has been missed has nothing left to lose.
    pub fn has_progress(&self) -> bool {
        self.is_begun() && self.version > 0 && self.kind.puzzle().is_none_or(Puzzle::is_open)
    }

    /// Whether it is an open puzzle that can no longer be solved by its rules.
    pub fn has_just_missed(&self) -> bool {
        let is_missed =
            |puzzle: Puzzle| self.assisted || self.undos > 0 || self.played > puzzle.moves;
        self.kind.puzzle().is_some_and(|puzzle| puzzle.is_open() && is_missed(puzzle))
    }

    /// Makes the game begin after these moves, which can be taken back like any others.
    pub fn set_up(&mut self, moves: &[Notation]) {
        (self.moves, self.played) = (moves.to_vec(), moves.len());
    }

    /// A game's contest is open for as long as the game is in progress.
    pub fn disclosure(&self) -> Disclosure {
        self.kind.disclosure(self.private, true)
    }

    /// Whether help with one of the two games is help with the other.
    pub fn shares_cards_with(&self, other: &Self) -> bool {
        let meets =
            |one: &Self, other: &Self| Trace::of(one.positions()).is_met_in(&other.to_compare());
        meets(self, other) || meets(other, self)
    }

    /// Whether showing the game would give away one of these positions.
    pub fn reveals_any(&self, mut secrets: impl Iterator<Item = Position>) -> bool {
        let positions = self.to_compare();
        secrets.any(|secret| Trace::of([secret].into_iter()).is_met_in(&positions))
    }

    pub(super) fn to_compare(&self) -> Positions {
        Positions::of(self.positions(), self.kind.puzzle().is_some())
    }

    /// Every position that the game has had, or would have after redoing.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        // A broken game is reported when it is shown, and must not stop the others.
        std::iter::successors(Some(self.start.position()), move |before| {
            let mut after = before.clone();
            after.play(before.resolve(*moves.next()?).ok()?);
            Some(after)
        })
    }

    pub fn situation(&self) -> Result<Situation, BrokenGame> {
        let broken = BrokenGame(self.id);
        let mut situation = Situation { position: self.start.position(), last: None };
        if let Some((&last, earlier)) = self.moves.get(..self.played).ok_or(broken)?.split_last() {
            replay(&mut situation.position, earlier).ok_or(broken)?;
            let last = situation.position.resolve(last).map_err(|_| broken)?;
            situation.play(last);
        }
        Ok(situation)
    }

    /// Plays as many of the moves as the limit allows, and says how many that was.
    pub fn play(&mut self, situation: &mut Situation, moves: &[Move]) -> usize {
        let moves = &moves[..moves.len().min(MOVE_LIMIT.saturating_sub(self.played))];
        if !moves.is_empty() {
            self.moves.truncate(self.played);
            self.moves.extend(moves.iter().map(|mv| mv.notation()));
            self.go_to(self.moves.len());
            moves.iter().for_each(|&mv| situation.play(mv));
        }
        moves.len()
    }

    /// Lets the move just played be replaced by another of its pile.
    pub fn mark_tapped(&mut self) {
        self.tapped = true;
    }

    /// The other moves of the pile that was just tapped.
    pub fn alternatives(&self, situation: &Situation) -> Vec<Move> {
        let Some(last) = situation.last.as_ref().filter(|_| self.tapped) else { return Vec::new() };
        last.before.moves_from(last.mv.from()).into_iter().filter(|&mv| mv != last.mv).collect()
    }

    /// Takes back a tapped move to make room for an alternative, which counts as no undo.
    pub fn retract(&mut self, situation: &mut Situation) {
        if let Some(last) = situation.last.take() {
            situation.position = last.before;
            self.played -= 1;
        }
    }

    /// Takes back up to `count` moves, and says how many there were.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.played);
        self.undos = self.undos.saturating_add(count as u32);
        self.go_to(self.played - count);
        count
    }

    /// Plays again up to `count` moves, and says how many there were.
    pub fn redo(&mut self, count: usize) -> usize {
        let count = count.min(self.moves.len().saturating_sub(self.played));
        self.go_to(self.played + count);
        count
    }

    fn go_to(&mut self, played: usize) {
        self.played = played;
        self.version = self.version.wrapping_add(1);
        self.tapped = false;
    }

    /// Keeps a line that wins from here, for hints to follow.
    pub fn follow(&mut self, moves: Vec<Notation>) {
        self.hinted = Some(HintedLine { after: self.played, moves });
    }

    /// What is left of that line, if the game has kept to it and it does win from `position`.
    pub fn hinted_line(&self, position: &Position) -> Option<Vec<Move>> {
        let hinted = self.hinted.as_ref()?;
        let rest = hinted.moves.strip_prefix(self.played().get(hinted.after..)?)?;
        let mut end = position.clone();
        let line = replay(&mut end, rest)?;
        end.is_won().then_some(line)
    }
}
