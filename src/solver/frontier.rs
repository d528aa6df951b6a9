//! The positions that wait to be searched, and which of them comes next.

use std::collections::BinaryHeap;

/// How many positions in a row may bring no progress before a region is shelved, at first.
const PATIENCE: u32 = 50;
/// How much that grows each time, so that a complete search is hardly slowed.
const PATIENCE_GROWTH: u32 = 10;
/// What a shelved position is charged for each move that led to it.
const DEPTH_PENALTY: i32 = 200;

/// A score and a node's index in one number, which compares without a branch. The greatest has the
/// lowest score, and among equal scores is the newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(i64);

impl Waiting {
    fn new(score: i32, index: u32) -> Self {
        Self(i64::from(-score) << 32 | i64::from(index))
    }

    fn score(self) -> i32 {
        -((self.0 >> 32) as i32)
    }

    fn index(self) -> u32 {
        self.0 as u32
    }
}

/// Best first, until that stalls. A position that looks good and is lost can have millions of
/// successors that look as good, so then the whole region is shelved, and the search starts afresh
/// from a position that is both good and early.
pub(super) struct Frontier {
    near: BinaryHeap<Waiting>,
    shelved: BinaryHeap<Waiting>,
    best: i32,
    stalled: u32,
    patience: u32,
}

impl Frontier {
    pub fn new() -> Self {
        let (near, shelved) = (BinaryHeap::with_capacity(1024), BinaryHeap::new());
        Self { near, shelved, best: i32::MAX, stalled: 0, patience: PATIENCE }
    }

    pub fn push(&mut self, score: i32, index: u32) {
        self.near.push(Waiting::new(score, index));
    }

    /// The next position. `depth` tells how many moves led to one.
    pub fn pop(&mut self, depth: impl Fn(u32) -> u16) -> Option<u32> {
        self.stalled += 1;
        if self.stalled > self.patience {
            self.patience += PATIENCE_GROWTH;
            self.shelved.extend(self.near.drain().map(|waiting| {
                let penalty = DEPTH_PENALTY * i32::from(depth(waiting.index()));
                Waiting::new(waiting.score() + penalty, waiting.index())
            }));
        }
        let Some(next) = self.near.pop() else {
            (self.best, self.stalled) = (i32::MAX, 0);
            return self.shelved.pop().map(Waiting::index);
        };
        if next.score() < self.best {
            (self.best, self.stalled) = (next.score(), 0);
        }
        Some(next.index())
    }
}
