//! What a search needs to know of a position, without the cost of laying its cards out.
//!
//! Most positions are scored and never searched. Most steps only shift a few cards, and what that
//! changes can be worked out from the table before it.

use super::card_set::{Cards, DECK, bit, each, slot};
use super::key::{IN_CELL, Key};
use super::setup::Setup;
use super::step::{CELL, FLOOR, Step};
use super::table::Table;

/// A position's key, and all that its score depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Outlook {
    pub key: Key,
    pub exposed: Cards,
    pub pinned: Cards,
    pub held: Cards,
    pub home: Cards,
    pub wanted: Cards,
    // Whole words, because reading neighbouring bytes just after writing them stalls the CPU.
    pub empty_columns: usize,
    pub free_cells: usize,
    pub cost: i32,
    pub depths: Depths,
}

/// How many cards lie on each wanted card that is in a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Depths {
    /// A byte for each, the lowest card's first, so that one sum changes them all.
    bytes: u32,
    count: u8,
}

impl Depths {
    pub fn total(self) -> i32 {
        self.bytes.to_le_bytes().into_iter().map(i32::from).sum()
    }

    pub fn of_lowest_card(self) -> i32 {
        i32::from(self.bytes as u8)
    }

    pub fn least(self, at_most: u8) -> i32 {
        let unused = (u64::MAX << (8 * self.count)) as u32;
        (self.bytes | unused).to_le_bytes().into_iter().fold(at_most, u8::min).into()
    }
}

impl Outlook {
    #[inline]
    pub fn of(table: &Table) -> Self {
        let (wanted, mut depths) = (table.wanted(), Depths::default());
        for card in each(wanted & !table.held) {
            depths.bytes |= (table.depth(card) as u32) << (8 * depths.count);
            depths.count += 1;
        }
        let &Table { key, exposed, pinned, held, home, cost, .. } = table;
        let (empty_columns, free_cells) = (table.empty_columns.into(), table.free_cells.into());
        Self { key, exposed, pinned, held, home, wanted, empty_columns, free_cells, cost, depths }
    }

    pub fn is_won(&self) -> bool {
        self.home == DECK
    }
}

/// Looks one step ahead of a table. It is the inner loop of both searches, and so is inlined.
pub(super) struct Lookahead<'a> {
    table: &'a Table,
    setup: &'a Setup<'a>,
    now: Outlook,
    /// The cards that go home by themselves once they are uncovered.
    due: Cards,
    /// What one more card in each column adds to the bytes of [`Depths`].
    burying: [u32; 10],
}

impl<'a> Lookahead<'a> {
    #[inline(always)]
    pub fn new(table: &'a Table, setup: &'a Setup<'a>) -> Self {
        let (now, mut burying) = (Outlook::of(table), [0; 10]);
        for (byte, card) in each(now.wanted & !now.held).enumerate() {
            burying[table.column_of(card)] += 1 << (8 * byte);
        }
        Self { table, setup, now, due: now.wanted & setup.autoplayable(now.home), burying }
    }

    #[inline(always)]
    pub fn after(&self, step: Step) -> Outlook {
        let mut next = self.now;
        let (run, count) = self.lift(step.card, &mut next);
        let changes_what_is_wanted = run & next.wanted != 0 || next.exposed & self.due != 0;
        if changes_what_is_wanted || next.held & self.due != 0 {
            return self.by_playing(step);
        }
        match step.onto {
            CELL => self.hold(step.card, &mut next),
            _ => self.stack(step, run, count, &mut next),
        }
        next
    }

    #[inline(never)]
    fn by_playing(&self, step: Step) -> Outlook {
        let mut next = *self.table;
        next.play(self.setup, step);
        Outlook::of(&next)
    }

    /// Takes up a card and those on it, and gives them with their number. The last stays exposed.
    #[inline(always)]
    fn lift(&self, card: u8, next: &mut Outlook) -> (Cards, u32) {
        let (table, mut run, mut count) = (self.table, 0, 0);
        if next.held & bit(card) != 0 {
            next.held ^= bit(card);
            next.exposed |= bit(card);
            next.free_cells += 1;
            next.cost -= self.setup.weights.in_cell(card);
            return (bit(card), 1);
        }
        let column = table.column_of(card);
        let mut top = table.tops[column];
        while run & bit(card) == 0 {
            run |= bit(top);
            count += 1;
            next.cost -= table.cost_of(top);
            top = table.under(top);
        }
        next.exposed |= bit(top) & DECK;
        next.pinned &= !self.setup.pins[slot(card)];
        next.empty_columns += usize::from(top == FLOOR);
        // It wraps only if the run has a wanted card, and then it is not used.
        next.depths.bytes = next.depths.bytes.wrapping_sub(count * self.burying[column]);
        (run, count)
    }

    #[inline(always)]
    fn hold(&self, card: u8, next: &mut Outlook) {
        next.exposed ^= bit(card);
        next.held |= bit(card);
        next.free_cells -= 1;
        next.cost += self.setup.weights.in_cell(card);
        next.key.set(card, IN_CELL);
    }

    #[inline(always)]
    fn stack(&self, Step { card, onto }: Step, mut run: Cards, count: u32, next: &mut Outlook) {
        let (mut under, mut beneath) = (onto, 0);
        if onto == FLOOR {
            next.empty_columns -= 1;
        } else {
            beneath = self.table.pile_of(onto);
            next.exposed ^= bit(onto);
            next.depths.bytes += count * self.burying[self.table.column_of(onto)];
        }
        next.key.set(card, self.setup.code(card, onto));
        while run != 0 {
            let highest = run.ilog2() as u8;
            let parents = self.setup.parents[slot(highest)];
            next.cost += i32::from(self.setup.weights.in_column(highest, under, beneath, parents));
            (under, beneath, run) = (highest, beneath | bit(highest), run ^ bit(highest));
        }
    }
}
