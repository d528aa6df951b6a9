//! A position to be won in a set number of moves, and what is kept of an attempt at it.

use freecell_bot::rules::Start;
use serde::{Deserialize, Serialize};

use super::{GameId, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The length of its shortest win.
    pub moves: usize,
    pub source: PuzzleSource,
    /// Nothing until it is solved or missed. Then it never changes.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSource {
    /// It was made for the player, and has this rating.
    Rated(u16),
    /// It comes from a game of their own.
    Mine,
    /// Somebody posted it.
    Shared,
}

/// How the first attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub is_solved: bool,
    /// The player's rating before and after, if the puzzle is rated.
    pub rating: Option<[u16; 2]>,
}

impl Puzzle {
    pub fn is_open(self) -> bool {
        self.mark.is_none()
    }

    pub fn rating(self) -> Option<u16> {
        if let PuzzleSource::Rated(rating) = self.source { Some(rating) } else { None }
    }

    /// Whether a new puzzle ends this one. One that is rated cannot be got rid of so.
    pub(super) fn gives_way_to(self, new: Self) -> bool {
        !self.is_open() || self.rating().is_none() && new.rating().is_none()
    }
}

/// A puzzle that has been solved or missed, kept so that it can be shared.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastPuzzle {
    pub id: GameId,
    #[serde(with = "as_text")]
    pub start: Start,
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub is_shared: bool,
}
