//! The moves of a proof, several at a time.
//!
//! A card that goes to a cell, and so neither sends a card home nor empties its column, can as well
//! wait until a move needs what it uncovers. Some shortest win always does wait. So such idle moves
//! are tried only together with that move, as one stride.

use super::card_set::{Cards, bit, each};
use super::setup::Setup;
use super::step::{CELL, Step};
use super::table::Table;

/// Calls `visit` with the steps of each stride of at most `limit` moves, and the table after them.
pub(super) fn for_each(
    table: &Table,
    setup: &Setup<'_>,
    limit: usize,
    visit: impl FnMut(&[Step], &Table),
) {
    Strides { setup, limit, taken: Vec::new(), visit }.continue_from(table, None);
}

struct Strides<'a, V> {
    setup: &'a Setup<'a>,
    limit: usize,
    taken: Vec<Step>,
    visit: V,
}

impl<V: FnMut(&[Step], &Table)> Strides<'_, V> {
    /// `dug` is what is left of the column that the idle moves so far were made from.
    fn continue_from(&mut self, table: &Table, dug: Option<Cards>) {
        if self.taken.len() == self.limit {
            return;
        }
        let mut steps = Vec::with_capacity(24);
        table.steps(self.setup, &mut steps);
        steps.retain(|step| dug.is_none_or(|dug| dug & (bit(step.card) | bit(step.onto)) != 0));

        for step in steps {
            let mut next = *table;
            next.play(self.setup, step);
            self.taken.push(step);
            if is_idle(table, step, &next) {
                let dug = table.pile_of(step.card) ^ bit(step.card);
                self.continue_from(&next, Some(dug));
                self.build_on_buried_cards(&next, dug);
            } else {
                (self.visit)(&self.taken, &next);
            }
            self.taken.pop();
        }
    }

    /// The strides that dig in a second column, for a card to take the first one's run.
    fn build_on_buried_cards(&mut self, table: &Table, dug: Cards) {
        let buried = !(table.exposed | table.held | table.home | dug);
        let (mut card, mut count) = (table.top_of(dug), 1);
        loop {
            for onto in each(self.setup.parents[usize::from(card)] & buried) {
                if table.depth(onto) <= table.free_cells.into() {
                    self.uncover(table, Step { card, onto }, count);
                }
            }
            if !self.setup.builds(card, table.under(card)) {
                return;
            }
            (card, count) = (table.under(card), count + 1);
        }
    }

    /// Digs down to the card that the goal, a move of `count` cards, lands on.
    fn uncover(&mut self, table: &Table, goal: Step, count: u32) {
        if self.taken.len() == self.limit || count > table.capacity(self.setup) {
            return;
        }
        let top = table.top_of(table.pile_of(goal.onto));
        let step = if top == goal.onto { goal } else { Step { card: top, onto: CELL } };
        let mut next = *table;
        next.play(self.setup, step);
        self.taken.push(step);
        if step == goal {
            (self.visit)(&self.taken, &next);
        } else if is_idle(table, step, &next) {
            self.uncover(&next, goal, count);
        }
        self.taken.pop();
    }
}

pub(super) fn is_idle(before: &Table, step: Step, after: &Table) -> bool {
    step.onto == CELL && after.home == before.home && after.empty_columns == before.empty_columns
}
