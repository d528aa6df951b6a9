//! The shortest win: a short line, and the proof that none is shorter.

use super::proof::{self, Finding, WhenFull};
use super::setup::Setup;
use super::{PAR_WIDTH, Solver, Verdict};
use crate::rules::{Move, Position};

/// The width of a beam, and the positions that a proof may hold after it.
type Attempt = (usize, usize, WhenFull);

/// A proof grows several times over with each move that the line is too long, so one that is
/// costly is worth a wider beam first.
const ATTEMPTS: [Attempt; 3] = [
    (30, 2_000, WhenFull::Stop),
    (PAR_WIDTH, 100_000, WhenFull::Stop),
    (6 * PAR_WIDTH, usize::MAX, WhenFull::Forget),
];

/// The answer to [`Solver::shortest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortest {
    /// These moves win, and no fewer do.
    Proved(Vec<Move>),
    /// These moves win. The budget was spent before it was known whether fewer do.
    Unproved(Vec<Move>),
    /// Every position that can be reached was tried.
    Unwinnable,
    /// The budget was spent before any win was found, or the search was cancelled.
    Unknown,
}

impl Shortest {
    /// The winning moves, proved the shortest or not.
    pub fn into_line(self) -> Option<Vec<Move>> {
        match self {
            Self::Proved(line) | Self::Unproved(line) => Some(line),
            Self::Unwinnable | Self::Unknown => None,
        }
    }
}

impl Solver<'_> {
    /// The shortest win, with its proof if the budget allows.
    ///
    /// ```
    /// # use freecell_bot::rules::*;
    /// # use freecell_bot::solver::*;
    /// let board = "Foundations: C-K D-K H-K S-T\n: JS QS\n: KS\n:\n:\n:\n:\n:\n:";
    /// let position = Record::read(board, Header::default())?.start.position();
    /// assert!(matches!(Solver::new().shortest(&position), Shortest::Proved(line) if line.len() == 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest(&self, position: &Position) -> Shortest {
        self.shortest_after(position, &ATTEMPTS)
    }

    /// A line no longer than [`Solver::short`] finds, and proved the shortest where that costs
    /// about as much again.
    pub fn shortest_if_cheap(&self, position: &Position) -> Shortest {
        self.shortest_after(position, &[ATTEMPTS[0], (PAR_WIDTH, 10_000, WhenFull::Stop)])
    }

    fn shortest_after(&self, position: &Position, attempts: &[Attempt]) -> Shortest {
        let mut line = match self.quick(position) {
            Verdict::Solved(line) if line.is_empty() => return Shortest::Proved(line),
            Verdict::Solved(line) => line,
            Verdict::Unwinnable => return Shortest::Unwinnable,
            Verdict::Unknown => return Shortest::Unknown,
        };
        let setup = Setup::for_short_line(position);
        for &(width, positions, when_full) in attempts {
            line = self.shorter_than(position, line.len(), width).unwrap_or(line);
            let budget = self.within_positions(positions);
            let finding = proof::search(&setup, &budget, line.len() - 1, when_full);
            line = finding.line.unwrap_or(line);
            if finding.is_complete {
                return Shortest::Proved(line);
            }
            if positions >= self.positions {
                break;
            }
        }
        if self.is_cancelled() { Shortest::Unknown } else { Shortest::Unproved(line) }
    }

    /// The shortest win of at most `limit` moves. Unwinnable means that there is none so short.
    pub(super) fn shortest_within(&self, position: &Position, limit: usize) -> Verdict {
        if position.is_won() {
            return Verdict::Solved(Vec::new());
        }
        let setup = Setup::for_short_line(position);
        // Each limit costs a fraction of the next, and one that is too high costs many times more.
        for limit in 1..=limit {
            match proof::search(&setup, self, limit, WhenFull::Stop) {
                Finding { line: Some(line), .. } => return Verdict::Solved(line),
                Finding { is_complete: false, .. } => return Verdict::Unknown,
                Finding { .. } => {}
            }
        }
        Verdict::Unwinnable
    }
}
