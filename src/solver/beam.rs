//! The search for a short line: goes move by move, keeping only the most promising positions.

use std::hint::black_box;
use std::mem::{replace, swap};

use super::card_set::{self, Cards};
use super::outlook::Lookahead;
use super::score::fine_score;
use super::setup::Setup;
use super::step::{Step, as_moves};
use super::table::Table;
use super::weights::Term;
use super::{Solver, key, stride};
use crate::rules::Move;

/// So many tables are copied together, and are still in the cache when their turn comes.
const BATCH: usize = 16;

/// A score, a parent and a step in one number, which sorts quickly. No two are equal, so the order
/// does not depend on how the standard library sorts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(i64);

impl Candidate {
    fn new(score: i32, parent: usize, step: Step) -> Self {
        let step = u16::from_be_bytes([step.card, step.onto]);
        Self(i64::from(score) << 40 | (parent as i64) << 16 | i64::from(step))
    }

    fn score(self) -> i32 {
        (self.0 >> 40) as i32
    }

    fn worse_by(self, cost: i32) -> Self {
        Self(self.0 + (i64::from(cost) << 40))
    }

    /// An index into the layer before.
    fn parent(self) -> usize {
        (self.0 >> 16 & 0xff_ffff) as usize
    }

    fn step(self) -> Step {
        let [card, onto] = (self.0 as u16).to_be_bytes();
        Step { card, onto }
    }
}

/// A candidate that is not yet sifted.
struct Offer {
    candidate: Candidate,
    hash: u64,
    /// The cards that still lie where they started.
    unmoved: Cards,
}

/// Picks the best new candidates of each layer.
struct Sieve {
    width: usize,
    /// Hashes of recent positions. Forgetting or mistaking one can only make the line longer.
    recent: Vec<u32>,
    /// How many of this layer's candidates have each set of unmoved cards, by its hash. Such
    /// candidates follow one plan, and would crowd out the others if each did not cost more.
    crowds: Vec<u16>,
    crowding: i32,
    offered: Vec<Offer>,
    kept: Vec<Candidate>,
    /// Enough candidates score at most this.
    bar: i32,
}

impl Sieve {
    fn new(width: usize, crowding: i32) -> Self {
        let slots = (width * 16).next_power_of_two();
        let (recent, crowds) = (vec![0; slots], vec![0; slots]);
        let (offered, kept) = (Vec::new(), Vec::new());
        Self { width, recent, crowds, crowding, offered, kept, bar: i32::MAX }
    }

    fn sift(&mut self) {
        let mask = self.recent.len() - 1;
        // Reading the slots first, with no branch between, overlaps the waits for memory.
        let marks = self.offered.iter().map(|it| self.recent[it.hash as usize & mask]);
        black_box(marks.fold(0, |all, mark| all ^ mark));
        for Offer { candidate, hash, unmoved } in self.offered.drain(..) {
            let crowd = &mut self.crowds[card_set::hash(unmoved) as usize & mask];
            let quarter_doublings = (u64::from(*crowd) + 1).saturating_pow(4).ilog2() as i32;
            let candidate = candidate.worse_by(self.crowding * quarter_doublings / 4);
            let (slot, mark) = (&mut self.recent[hash as usize & mask], (hash >> 32) as u32);
            if candidate.score() < self.bar && replace(slot, mark) != mark {
                *crowd = crowd.saturating_add(1);
                self.kept.push(candidate);
                if self.kept.len() > self.width + self.width / 2 {
                    self.bar = self.kept.select_nth_unstable(self.width).1.score();
                    self.kept.truncate(self.width);
                }
            }
        }
    }

    /// The layer's candidates, best first. The sieve is then ready for the next.
    fn take_layer(&mut self) -> Vec<Candidate> {
        self.bar = i32::MAX;
        self.crowds.fill(0);
        self.kept.sort_unstable();
        self.kept.drain(..).take(self.width).collect()
    }
}

/// A winning line of fewer than `limit` moves, if one stays within the beam.
pub(super) fn search(
    setup: &Setup<'_>,
    solver: &Solver<'_>,
    width: usize,
    limit: usize,
) -> Option<Vec<Move>> {
    if limit < 2 || solver.is_cancelled() {
        return None;
    }
    let (mut beam, mut history) = (Beam::new(setup, width), Vec::new());
    let mut win = beam.begin();
    while win.is_none() && history.len() + 2 < limit && !solver.is_cancelled() {
        let kept = beam.sieve.take_layer();
        if kept.is_empty() {
            break;
        }
        win = beam.advance(&kept);
        history.push(kept);
    }
    win.map(|win| as_moves(setup.start, trace(&history, win)))
}

/// The tables of the latest two layers. Whatever adds to them stops at a candidate that wins.
struct Beam<'a> {
    setup: &'a Setup<'a>,
    before: Vec<Table>,
    layer: Vec<Table>,
    /// The steps worth trying from the table in hand.
    steps: Vec<Step>,
    sieve: Sieve,
}

impl<'a> Beam<'a> {
    fn new(setup: &'a Setup<'a>, width: usize) -> Self {
        let (before, layer) = (Vec::with_capacity(width), Vec::with_capacity(width));
        let sieve = Sieve::new(width, setup.weights.of(Term::Crowding));
        Self { setup, before, layer, steps: Vec::new(), sieve }
    }

    fn begin(&mut self) -> Option<Candidate> {
        self.layer.push(Table::start(self.setup));
        self.layer[0].steps(self.setup, &mut self.steps);
        let win = self.offer_steps(0);
        self.sieve.sift();
        win
    }

    fn advance(&mut self, kept: &[Candidate]) -> Option<Candidate> {
        swap(&mut self.before, &mut self.layer);
        self.layer.clear();
        for batch in kept.chunks(BATCH) {
            let first = self.layer.len();
            self.layer.extend(batch.iter().map(|it| self.before[it.parent()]));
            for (index, &candidate) in (first..).zip(batch) {
                self.lay_out(index, candidate);
                if let Some(win) = self.offer_steps(index) {
                    return Some(win);
                }
            }
            self.sieve.sift();
        }
        None
    }

    /// Plays a candidate's step on the copy of its parent, and lists the steps worth trying next.
    fn lay_out(&mut self, index: usize, candidate: Candidate) {
        let table = &mut self.layer[index];
        let dug = stride::play(table, self.setup, candidate.step());
        table.steps(self.setup, &mut self.steps);
        if let Some(dug) = dug {
            stride::keep_sequels(table, self.setup, dug, &mut self.steps);
        }
    }

    fn offer_steps(&mut self, parent: usize) -> Option<Candidate> {
        let ahead = Lookahead::new(&self.layer[parent], self.setup);
        for &step in &self.steps {
            let next = ahead.after(step);
            if next.is_won() {
                return Some(Candidate::new(0, parent, step));
            }
            let score = fine_score(&next, self.setup);
            if score < self.sieve.bar {
                let (hash, unmoved) = (next.key.hash(), next.key.cards(key::AS_AT_START));
                let candidate = Candidate::new(score, parent, step);
                self.sieve.offered.push(Offer { candidate, hash, unmoved });
            }
        }
        None
    }
}

fn trace(history: &[Vec<Candidate>], mut candidate: Candidate) -> impl Iterator<Item = Step> {
    let mut steps = vec![candidate.step()];
    for layer in history.iter().rev() {
        candidate = layer[candidate.parent()];
        steps.push(candidate.step());
    }
    steps.into_iter().rev()
}
