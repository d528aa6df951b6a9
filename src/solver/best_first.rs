//! The complete search: goes on from a promising position, and forgets none.

use super::frontier::Frontier;
use super::score::score;
use super::step::{Step, as_moves};
use super::table::{Key, Setup, Table};
use super::{Solver, Verdict};

/// A node, its place in the queue, and up to four slots of the index.
pub(super) const BYTES_PER_POSITION: usize = size_of::<Node>() + 8 + 4 * 4;

struct Node {
    key: Key,
    parent: u32,
    step: Step,
    moves: u16,
}

/// Every position met so far. Keys are compared whole, so no position is mistaken for another.
struct Met {
    nodes: Vec<Node>,
    /// Open addressing: a node's index plus one in the low bits, and some of its hash above.
    slots: Vec<u32>,
}

const INDEX_BITS: u32 = 23;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

impl Met {
    /// Adds the node and returns its index, unless its position is already there.
    fn add(&mut self, node: Node) -> Option<u32> {
        if self.nodes.len() * 2 >= self.slots.len() {
            self.slots = vec![0; self.slots.len() * 2];
            for index in 0..self.nodes.len() {
                self.claim(self.nodes[index].key, index as u32);
            }
        }
        let index = self.nodes.len() as u32;
        self.claim(node.key, index).then(|| {
            self.nodes.push(node);
            index
        })
    }

    fn claim(&mut self, key: Key, index: u32) -> bool {
        let (hash, mask) = (key.hash(), self.slots.len() - 1);
        let tag = (hash >> 32) as u32 & !INDEX_MASK;
        let mut at = hash as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                self.slots[at] = tag | (index + 1);
                return true;
            }
            if slot & !INDEX_MASK == tag && self.nodes[(slot & INDEX_MASK) as usize - 1].key == key
            {
                return false;
            }
            at = (at + 1) & mask;
        }
    }

    fn steps_to(&self, mut index: u32) -> impl Iterator<Item = Step> {
        let mut steps = Vec::new();
        while index != 0 {
            let node = &self.nodes[index as usize];
            steps.push(node.step);
            index = node.parent;
        }
        steps.into_iter().rev()
    }
}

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
    let mut met = Met { nodes: Vec::with_capacity(1024), slots: vec![0; 2048] };
    met.add(Node { key: table.key, parent: 0, step: Step::default(), moves: 0 });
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
