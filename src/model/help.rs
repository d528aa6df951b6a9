//! The cards that a player has lately had the solver's help with.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::trace::Trace;
use super::{Game, PuzzleSource};

/// As long as a challenge can last.
const COUNTS_FOR: SignedDuration = SignedDuration::from_hours(168);
/// The numbers in all traces together: some 500 games, in 200 kB. Forgetting the oldest instead
/// would let a player bury one hint under many.
const MOST_KEPT: usize = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Helped {
    at: Timestamp,
    #[serde(flatten)]
    trace: Trace,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RecentHelp {
    games: Vec<Helped>,
}

impl RecentHelp {
    /// Notes help with a game, unless there is no room for it. Says if there was.
    pub fn note(&mut self, game: &Game, now: Timestamp) -> bool {
        self.games.retain(|helped| now.duration_since(helped.at) < COUNTS_FOR);
        let mut trace = Trace::of(game.positions());
        self.games.retain(|helped| !trace.absorb(&helped.trace));
        self.games.push(Helped { at: now, trace });
        self.games.iter().map(|helped| helped.trace.size()).sum::<usize>() <= MOST_KEPT
    }

    /// Whether any of it is help with this game.
    pub fn counts_for(&self, game: &Game) -> bool {
        // A puzzle from a player's own game is there to be tried after its review.
        let is_own_puzzle = game.kind.puzzle().is_some_and(|it| it.source == PuzzleSource::Mine);
        let before = if is_own_puzzle { SignedDuration::ZERO } else { COUNTS_FOR };
        let positions = game.to_compare();
        let mut recent = self.games.iter().filter(|it| game.started.duration_since(it.at) < before);
        recent.any(|helped| helped.trace.is_met_in(&positions))
    }
}
