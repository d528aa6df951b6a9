//! The complete search: goes on from a promising position, and forgets none.

use super::frontier::Frontier;
use super::met::{Met, Node};
use super::score::score;
use super::setup::Setup;
use super::step::as_moves;
use super::table::Table;
use super::{Solver, Verdict};

/// The tables of the positions searched lately. A step from one of them is cheaper than building
/// a table from its key.
struct Recent {
    /// In the order searched, starting over when full.
    tables: Vec<(u32, Table)>,
    searched: usize,
    /// Where in `tables` a node may be, by the low bits of its index.
    whereabouts: [u16; 2 * RECENT],
}

const RECENT: usize = 2048;

impl Recent {
    fn keep(&mut self, index: u32, table: Table) {
        let at = self.searched % RECENT;
        match self.tables.get_mut(at) {
            Some(old) => *old = (index, table),
            None => self.tables.push((index, table)),
        }
        self.whereabouts[index as usize % (2 * RECENT)] = at as u16;
        self.searched += 1;
    }

    fn table_of(&self, node: &Node, setup: &Setup<'_>) -> Table {
        match self.tables.get(usize::from(self.whereabouts[node.parent as usize % (2 * RECENT)])) {
            Some(&(index, mut table)) if index == node.parent => {
                table.play(setup, node.step);
                table
            }
            _ => Table::from_key(setup, node.key),
        }
    }
}

/// The verdict, and how many positions were met on the way to it.
pub(super) fn search(setup: &Setup<'_>, solver: &Solver<'_>) -> (Verdict, usize) {
    let mut table = Table::start(setup);
    if table.is_won() {
        return (Verdict::Solved(Vec::new()), 0);
    }
    let mut met = Met::starting_at(table.key);
    let mut frontier = Frontier::new();
    let mut recent = Recent { tables: Vec::with_capacity(256), searched: 0, whereabouts: [0; _] };
    let (mut current, mut steps) = (0, Vec::new());

    loop {
        let moves = met.nodes[current as usize].moves.saturating_add(1);
        table.steps(setup, &mut steps);
        for &step in &steps {
            let mut next = table;
            next.play(setup, step);
            let Some(index) = met.add(Node { key: next.key, parent: current, step, moves }) else {
                continue;
            };
            if next.is_won() {
                let line = as_moves(setup.start, met.steps_to(index));
                return (Verdict::Solved(line), met.nodes.len());
            }
            let score = score(&next, setup) + setup.weights.for_length(moves);
            frontier.push(score, index);
        }

        let Some(index) = frontier.pop(|index| met.nodes[index as usize].moves) else {
            return (Verdict::Unwinnable, met.nodes.len());
        };
        if met.nodes.len() >= solver.positions || solver.is_cancelled() {
            return (Verdict::Unknown, met.nodes.len());
        }
        recent.keep(current, table);
        table = recent.table_of(&met.nodes[index as usize], setup);
        current = index;
    }
}
