//! Decides whether a position can be won, and finds short lines that win it.
//!
//! Budgets count positions and all arithmetic is in integers, so an answer is the same on every
//! machine. Lines are in the player's own moves: a run is one move and autoplay is none.

mod beam;
mod best_first;
mod bound;
mod card_set;
mod dead_ends;
mod dealer;
mod frontier;
mod key;
mod met;
mod outlook;
mod proof;
pub mod puzzle;
mod review;
mod score;
mod setup;
mod shortest;
mod step;
mod stride;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod weights;

use std::sync::atomic::{AtomicBool, Ordering};

pub use dealer::Difficulty;
pub use review::{Review, Slip, TurningPoint};
use setup::Setup;
pub use shortest::Shortest;
use weights::Weights;

use crate::rules::{Move, Position};

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win.
    Solved(Vec<Move>),
    /// Every position that can be reached was tried.
    Unwinnable,
    /// The budget was spent, or the search was cancelled.
    Unknown,
}

/// How many positions the search for a short line keeps after each move. Par depends on it.
const PAR_WIDTH: usize = 2800;

/// A beam meets about this many positions for each that it keeps after a move.
const POSITIONS_PER_WIDTH: usize = 400;
const LONGEST_RESCUE: usize = 100;

/// The limits that searches run under.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    positions: usize,
    cancelled: Option<&'a AtomicBool>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// A solver that may hold four million positions.
    pub const fn new() -> Self {
        Self { positions: 4_000_000, cancelled: None }
    }

    /// Lets a search hold at most this many positions, if that is fewer than before.
    #[must_use]
    pub fn within_positions(self, positions: usize) -> Self {
        Self { positions: self.positions.min(positions), ..self }
    }

    /// Lets a search hold only the positions that fit in about this many bytes.
    #[must_use]
    pub fn within_memory(self, bytes: usize) -> Self {
        self.within_positions(bytes / met::BYTES_PER_POSITION)
    }

    /// Makes searches give up soon after the flag is set.
    #[must_use]
    pub fn cancelled_by(self, flag: &'a AtomicBool) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// The verdict, with the first line found.
    ///
    /// ```
    /// # use freecell_bot::rules::*;
    /// # use freecell_bot::solver::*;
    /// let start = Position::deal(Rules::FREECELL, "11982".parse()?);
    /// assert_eq!(Solver::new().quick(&start), Verdict::Unwinnable);
    /// assert_eq!(Solver::new().within_positions(100).quick(&start), Verdict::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(&self, position: &Position) -> Verdict {
        match self.decide(position, position.rules().cells()).0 {
            Verdict::Unknown => {
                // A beam often wins where best first has lost its way, at about the same cost.
                let width = self.positions / POSITIONS_PER_WIDTH;
                self.shorter_than(position, LONGEST_RESCUE, width.max(1))
                    .map_or(Verdict::Unknown, Verdict::Solved)
            }
            decided => decided,
        }
    }

    /// The verdict, with a short line. From a deal, its length is par.
    ///
    /// ```
    /// # use freecell_bot::rules::*;
    /// # use freecell_bot::solver::*;
    /// let start = Position::deal(Rules::FREECELL, "617".parse()?);
    /// let verdict = Solver::new().within_memory(64 << 20).short(&start);
    /// assert!(matches!(verdict, Verdict::Solved(line) if line.len() < 45));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn short(&self, position: &Position) -> Verdict {
        match self.quick(position) {
            Verdict::Solved(line) => {
                let shorter = self.shorter_than(position, line.len(), PAR_WIDTH);
                // A line cut short by cancelling would be a different par on another run.
                if self.is_cancelled() {
                    Verdict::Unknown
                } else {
                    Verdict::Solved(shorter.unwrap_or(line))
                }
            }
            other => other,
        }
    }

    /// The verdict when only `cells` cells may be used, and how many positions it took.
    fn decide(&self, position: &Position, cells: u8) -> (Verdict, usize) {
        let setup = Setup::new(position, cells, Weights::for_any_line(position.rules()));
        best_first::search(&setup, self)
    }

    fn shorter_than(&self, position: &Position, moves: usize, width: usize) -> Option<Vec<Move>> {
        beam::search(&Setup::for_short_line(position), self, width, moves)
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
