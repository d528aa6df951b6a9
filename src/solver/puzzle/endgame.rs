//! Exact answers about positions that are a few moves from a win.

use std::collections::HashMap;

use crate::solver::bound::ColumnBounds;
use crate::solver::key::Key;
use crate::solver::setup::Setup;
use crate::solver::step::Step;
use crate::solver::table::Table;

/// The budget ran out.
pub struct TooHard;

/// What is known of the moves that a position needs.
#[derive(Clone, Copy)]
struct Known {
    at_least: usize,
    at_most: usize,
}

/// A move that could be made, and where it leads.
pub struct Choice {
    pub step: Step,
    pub after: Table,
    /// Whether it takes a run off a card that must go home first.
    pub digs: bool,
    /// Whether it starts a shortest win.
    pub is_right: bool,
}

/// Remembers its answers, since a puzzle is judged by many questions about the same positions.
pub struct Endgame<'a> {
    pub setup: &'a Setup<'a>,
    known: HashMap<Key, Known>,
    budget: usize,
}

impl<'a> Endgame<'a> {
    pub fn new(setup: &'a Setup<'a>, budget: usize) -> Self {
        Self { setup, known: HashMap::new(), budget }
    }

    pub fn positions_met(&self) -> usize {
        self.known.len()
    }

    /// The length of the shortest win, if that is at most `limit`.
    pub fn distance(&mut self, table: &Table, limit: usize) -> Result<Option<usize>, TooHard> {
        for moves in 0..=limit {
            if self.wins_within(table, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Every move of a position whose shortest win takes this many.
    pub fn choices(&mut self, table: &Table, moves: usize) -> Result<Vec<Choice>, TooHard> {
        let setup = self.setup;
        let columns = ColumnBounds::of(table, setup);
        let blocking = |table: &Table| columns.total(table, setup).blocking_runs;
        let judge = |(step, after)| {
            let digs = blocking(&after) < blocking(table);
            Ok(Choice { step, after, digs, is_right: self.wins_within(&after, moves - 1)? })
        };
        successors(table, setup).map(judge).collect()
    }

    fn wins_within(&mut self, table: &Table, moves: usize) -> Result<bool, TooHard> {
        if table.is_won() || moves == 0 {
            return Ok(table.is_won());
        }
        let mut known = Known { at_least: 1, at_most: usize::MAX };
        known = self.known.get(&table.key).copied().unwrap_or(known);
        if moves < known.at_least || known.at_most <= moves {
            return Ok(known.at_most <= moves);
        }
        if self.known.len() >= self.budget {
            return Err(TooHard);
        }

        let wins = self.has_move_that_wins_within(table, moves)?;
        if wins {
            known.at_most = moves;
        } else {
            known.at_least = moves + 1;
        }
        self.known.insert(table.key, known);
        Ok(wins)
    }

    fn has_move_that_wins_within(&mut self, table: &Table, moves: usize) -> Result<bool, TooHard> {
        let setup = self.setup;
        let columns = ColumnBounds::of(table, setup);
        if !columns.total(table, setup).allows(table, setup, moves) {
            return Ok(false);
        }
        for (_, after) in successors(table, setup) {
            let may_win = columns.total(&after, setup).blocking_runs < moves;
            if may_win && self.wins_within(&after, moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn successors(table: &Table, setup: &Setup<'_>) -> impl Iterator<Item = (Step, Table)> {
    let mut steps = Vec::new();
    table.steps(setup, &mut steps);
    steps.into_iter().map(|step| {
        let mut after = *table;
        after.play(setup, step);
        (step, after)
    })
}
