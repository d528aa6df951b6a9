//! The search that proves a line the shortest: goes on from the positions nearest the start, and
//! drops only those that the bound rules out.

use std::collections::VecDeque;

use super::bound::{Bound, ColumnBounds};
use super::met::{Met, Node};
use super::setup::Setup;
use super::step::{Step, as_moves};
use super::table::Table;
use super::{Solver, stride};
use crate::rules::Move;

/// What a search does when it holds as many positions as it may.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhenFull {
    Stop,
    /// Forgets those that it has searched, and goes on. Meeting one again only costs time.
    Forget,
}

pub(super) struct Finding {
    /// The shortest win found within the limit.
    pub line: Option<Vec<Move>>,
    /// Whether it is certain that there is none shorter, or with no line, none within the limit.
    pub is_complete: bool,
}

/// The end of a stride, with the moves from the start.
struct Reached {
    table: Table,
    bound: Bound,
    moves: usize,
}

struct Search<'a> {
    setup: &'a Setup<'a>,
    met: Met,
    /// The nodes to go on from, by the moves that lead to them.
    layers: Vec<VecDeque<u32>>,
    /// The most moves of a win that would be news.
    limit: usize,
    win: Option<u32>,
}

/// Looks for the shortest win of at most `limit` moves, from a position that is not yet won.
pub(super) fn search(
    setup: &Setup<'_>,
    solver: &Solver<'_>,
    limit: usize,
    when_full: WhenFull,
) -> Finding {
    let setup = &Setup { is_scored: false, ..setup.clone() };
    let start = Table::start(setup);
    if !ColumnBounds::of(&start, setup).total(&start, setup).allows(&start, setup, limit) {
        return Finding { line: None, is_complete: true };
    }
    let met = Met::starting_at(start.key);
    let layers = vec![VecDeque::new(); limit + 1];
    let mut search = Search { setup, met, layers, limit, win: None };
    search.layers[0].push_back(0);
    let is_complete = search.exhaust(solver, when_full);
    let line = search.win.map(|win| as_moves(setup.start, search.steps_to(win).into_iter()));
    Finding { line, is_complete }
}

impl Search<'_> {
    /// Says whether the budget was enough.
    fn exhaust(&mut self, solver: &Solver<'_>, when_full: WhenFull) -> bool {
        let mut reached = Vec::new();
        for moves in 0..self.layers.len() {
            while moves < self.limit && !self.layers[moves].is_empty() {
                let has_room = self.met.nodes.len() < solver.positions
                    || when_full == WhenFull::Forget && self.make_room(solver.positions);
                if !has_room || solver.is_cancelled() {
                    return false;
                }
                self.go_on_from_next(moves, &mut reached);
            }
        }
        true
    }

    /// Says whether enough is left. With less, the layers are still growing and would soon fill it.
    fn make_room(&mut self, positions: usize) -> bool {
        self.met.keep_only(self.layers.iter_mut().flatten().chain(&mut self.win).collect());
        self.met.nodes.len() < positions * 3 / 5
    }

    fn go_on_from_next(&mut self, moves: usize, reached: &mut Vec<Reached>) {
        let Some(index) = self.layers[moves].pop_front() else { return };
        let node = &self.met.nodes[index as usize];
        // A shorter way to it may have been found since it was queued.
        if usize::from(node.moves) < moves {
            return;
        }
        let table = Table::from_key(self.setup, node.key);
        let columns = ColumnBounds::of(&table, self.setup);
        reached.clear();
        stride::for_each(&table, self.setup, self.limit - moves, |steps, next| {
            let (bound, moves) = (columns.total(next, self.setup), moves + steps.len());
            if moves + bound.blocking_runs <= self.limit {
                reached.push(Reached { table: *next, bound, moves });
            }
        });
        self.met.warm_up(reached.iter().map(|it| it.table.key));
        reached.iter().for_each(|it| self.reach(it, index));
    }

    fn reach(&mut self, &Reached { ref table, ref bound, moves }: &Reached, parent: u32) {
        let Some(left) = self.limit.checked_sub(moves) else { return };
        let node = Node { key: table.key, parent, step: Step::default(), moves: moves as u16 };
        let index = match self.met.find(table.key) {
            Some(known) if self.met.nodes[known as usize].moves <= node.moves => return,
            Some(known) => {
                self.met.nodes[known as usize] = node;
                known
            }
            None if !bound.allows(table, self.setup, left) => return,
            None => self.met.add(node).expect("it was not found"),
        };
        self.layers[moves].push_back(index);
        if table.is_won() {
            (self.win, self.limit) = (Some(index), moves - 1);
        }
    }

    /// A node has no room for a whole stride, so each is found again.
    fn steps_to(&self, index: u32) -> Vec<Step> {
        if index == 0 {
            return Vec::new();
        }
        let node = &self.met.nodes[index as usize];
        let parent = &self.met.nodes[node.parent as usize];
        let (table, limit) = (Table::from_key(self.setup, parent.key), node.moves - parent.moves);
        let mut stride = Vec::new();
        stride::for_each(&table, self.setup, limit.into(), |steps, next| {
            if next.key == node.key {
                stride = steps.to_vec();
            }
        });
        [self.steps_to(node.parent), stride].concat()
    }
}
