//! The search for a short line: goes move by move, keeping only the most promising positions.

use super::card_set::bit;
use super::outlook::Lookahead;
use super::score::score;
use super::setup::Setup;
use super::step::{Step, as_moves};
use super::table::Table;
use super::{Solver, stride};
use crate::rules::Move;

#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    /// An index into the layer before.
    parent: u32,
    step: Step,
}

impl Candidate {
    /// No two are equal, so the order does not depend on how the standard library sorts.
    fn order(&self) -> i64 {
        let step = u16::from_be_bytes([self.step.card, self.step.onto]);
        i64::from(self.score) << 40 | i64::from(self.parent) << 16 | i64::from(step)
    }
}

/// Hashes of recent positions. Forgetting or mistaking one can only make the line longer.
struct RecentHashes(Vec<u32>);

impl RecentHashes {
    fn is_new(&mut self, hash: u64) -> bool {
        let at = hash as usize & (self.0.len() - 1);
        std::mem::replace(&mut self.0[at], (hash >> 32) as u32) != (hash >> 32) as u32
    }
}

/// A winning line of fewer than `limit` moves, if one stays within the beam.
pub(super) fn search(
    setup: &Setup<'_>,
    solver: &Solver<'_>,
    width: usize,
    limit: usize,
) -> Option<Vec<Move>> {
    let start = Table::start(setup);
    let (mut before, mut layer) = (Vec::with_capacity(width), Vec::with_capacity(width));
    let mut recent = RecentHashes(vec![0; (width * 16).next_power_of_two()]);
    let mut history: Vec<Vec<Candidate>> = Vec::new();
    let mut steps = Vec::new();

    while history.len() + 1 < limit && !solver.is_cancelled() {
        let (mut kept, mut bar) = (Vec::with_capacity(2 * width), i32::MAX);
        for parent in 0..history.last().map_or(1, Vec::len) as u32 {
            // Each table is laid out just before its turn, while it is still in the cache.
            let table = match history.last() {
                Some(last) => {
                    lay_out(last[parent as usize], &before, &mut layer, setup, &mut steps)
                }
                None => {
                    start.steps(setup, &mut steps);
                    layer.push_mut(start)
                }
            };
            let ahead = Lookahead::new(table, setup);
            for &step in &steps {
                let next = ahead.after(step);
                if next.is_won() {
                    return Some(as_moves(setup.start, trace(&history, parent, step)));
                }
                let score = score(&next, setup);
                if score < bar && recent.is_new(next.key.hash()) {
                    kept.push(Candidate { score, parent, step });
                    if kept.len() > width + width / 2 {
                        bar = kept.select_nth_unstable_by_key(width, Candidate::order).1.score;
                        kept.truncate(width);
                    }
                }
            }
        }
        if kept.is_empty() {
            break;
        }
        kept.sort_unstable_by_key(Candidate::order);
        kept.truncate(width);
        history.push(kept);
        std::mem::swap(&mut before, &mut layer);
        layer.clear();
    }
    None
}

/// Adds a candidate's table to the layer, and lists the steps that are worth trying from it.
fn lay_out<'a>(
    Candidate { parent, step, .. }: Candidate,
    before: &[Table],
    layer: &'a mut Vec<Table>,
    setup: &Setup<'_>,
    steps: &mut Vec<Step>,
) -> &'a Table {
    let before = &before[parent as usize];
    let table = layer.push_mut(*before);
    table.play(setup, step);
    table.steps(setup, steps);
    // As in a proof, an idle move to a cell is made only for what it uncovers.
    if stride::is_idle(before, step, table) {
        let dug = before.pile_of(step.card) ^ bit(step.card);
        steps.retain(|next| dug & (bit(next.card) | bit(next.onto)) != 0);
    }
    table
}

fn trace(history: &[Vec<Candidate>], mut parent: u32, last: Step) -> impl Iterator<Item = Step> {
    let mut steps = vec![last];
    for layer in history.iter().rev() {
        let candidate = layer[parent as usize];
        steps.push(candidate.step);
        parent = candidate.parent;
    }
    steps.into_iter().rev()
}
