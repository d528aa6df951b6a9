//! What each feature of a position costs. The numbers come from `tuning`.

use super::card_set::{CLUBS, Cards, bit};
use super::step::FLOOR;
use crate::rules::Rules;

/// What a position is charged for. Each names a place in [`Weights`].
#[derive(Clone, Copy)]
pub(super) enum Term {
    /// A card that lies on one that it builds on.
    Linked,
    /// Such a card above a lower one, which needs it out of the way.
    LinkedOverLower,
    LinkedOverOwnSuit,
    /// For each four ranks that it is above the lowest card beneath.
    LinkedGap,
    /// The same four for a card that does not build on the one beneath.
    Loose,
    LooseOverLower,
    LooseOverOwnSuit,
    LooseGap,
    /// A loose card that buries a card it could be built on, and one that buries all of them.
    OverParent,
    OverAllParents,
    /// A loose card right on a lower one.
    Ascending,
    /// A loose card, for each four ranks of its own.
    LooseRank,
    /// A loose card, for each four cards beneath it.
    LooseLevel,
    /// The first card of a column, for each four ranks that it is below a king, and if not a king.
    Foot,
    FootRank,
    FootNotKing,
    Held,
    HeldRank,
    /// A held card that is over three ranks above the lowest foundation.
    HeldFarFromHome,
    /// Exactly 0, 1, 2 or 3 free cells.
    FreeCells,
    /// Exactly 0, 1 or 2 empty columns.
    EmptyColumns = Term::FreeCells as isize + 4,
    /// Neither a free cell nor an empty column.
    Cramped = Term::EmptyColumns as isize + 3,
    /// How much those costs of room count, in 128ths, and how much more for each blocker: a loose
    /// card above a lower one.
    Room,
    RoomPerBlocker,
    /// Each card on one that is wanted next; on the least buried; on the lowest.
    OnWanted,
    OnNearestWanted,
    OnLowestWanted,
    /// A held card, or the last card of a column, that could be built somewhere now.
    HeldCanLeave,
    ExposedCanLeave,
    /// A blocker that an exposed card would take, buried or not.
    BlockerIsWelcome,
    /// Such a blocker, or a column's first card, with nothing on it but its own run.
    BlockerCanLeave,
    FootCanLeave,
    /// A column of one card.
    Single,
    /// An exposed card that could go home now.
    CanGoHome,
    /// Each rank by which the highest foundation leads the lowest.
    Lead,
    /// Each rank that the lowest foundation has reached.
    Progress,
    /// In a beam, each doubling of the positions that have moved the same cards.
    Crowding,
    /// Each move made so far. Only the best-first search compares lines of different lengths.
    Length,
}

pub(super) const TERMS: usize = Term::Length as usize + 1;

#[derive(Clone, Debug)]
pub(super) struct Weights(pub [i32; TERMS]);

#[rustfmt::skip]
impl Weights {
    pub const ANY_LINE: Self = Self([36, 9, 7, 30, 152, 33, 1, -2, 9, 3, -2, 15, -16, 4, 10, 84, 74, 10, 4, 105, 68, 12, -4, 40, 1, 9, 1, 128, 0, 17, 2, 15, -3, 0, 0, 0, 0, 0, 4, -42, 0, 0, 186]);
    pub const ANY_LINE_BY_SUIT: Self = Self([5, 17, 15, 21, 104, 30, 7, 7, 4, 2, 6, -4, 0, 19, 11, 0, 77, 5, 0, 27, 41, 8, 8, 78, 20, 13, 11, 128, 0, 33, 6, -2, -12, -2, 0, 0, 0, 0, -10, -1, 2, 0, 0]);
    pub const SHORT_LINE: Self = Self([-3, 20, -11, 16, 79, 100, 7, 27, 16, 27, -5, 10, -26, 123, -5, 36, 47, 22, 30, 127, 38, -5, -25, 106, 52, -18, 2, -1, 13, 11, -11, 19, 10, 13, -29, -56, -20, -7, -8, -11, -16, 40, 0]);
    pub const SHORT_LINE_BY_SUIT: Self = Self([-4, 2, 11, 4, 48, 17, 11, 6, 8, 4, 0, 0, 0, 11, 2, 12, 26, 9, 0, 113, 43, 14, -2, 55, 9, 6, 45, 128, 0, 14, 11, 2, 5, -18, 0, 0, 0, 0, -1, 1, -3, 30, -7]);
    /// Not tuned with the others, since that would give every seed another puzzle.
    pub const PUZZLE_GAME: Self = Self([1, 5, 8, 13, 67, 64, 1, 14, 10, 28, -8, 16, 0, 48, 1, 23, 62, 32, 0, 105, 20, 0, 3, 123, 24, 1, 18, 128, 0, 10, -11, 18, 8, -9, 0, 0, 0, 0, -5, -3, -7, 0, 8]);
}

impl Weights {
    pub fn for_any_line(rules: Rules) -> &'static Self {
        if rules.builds_by_suit() { &Self::ANY_LINE_BY_SUIT } else { &Self::ANY_LINE }
    }

    pub fn for_short_line(rules: Rules) -> &'static Self {
        if rules.builds_by_suit() { &Self::SHORT_LINE_BY_SUIT } else { &Self::SHORT_LINE }
    }

    pub fn of(&self, term: Term) -> i32 {
        self.0[term as usize]
    }

    pub fn when(&self, term: Term, holds: bool) -> i32 {
        self.of(term) * i32::from(holds)
    }

    /// The cost of a card that lies on `under`, in a column of the cards `beneath`.
    #[inline(always)]
    pub fn in_column(&self, card: u8, under: u8, beneath: Cards, parents: Cards) -> u8 {
        let rank = i32::from(card / 4);
        let lower = beneath & (bit(card & !3) - 1);
        let gap = (rank - lower.trailing_zeros() as i32 / 4).max(0);
        let own_suit = lower & CLUBS << (card % 4) != 0;
        let cost = if under == FLOOR {
            self.of(Term::Foot)
                + self.of(Term::FootRank) * (12 - rank) / 4
                + self.when(Term::FootNotKing, rank != 12)
        } else if parents & bit(under) != 0 {
            self.of(Term::Linked)
                + self.when(Term::LinkedOverLower, lower != 0)
                + self.when(Term::LinkedOverOwnSuit, own_suit)
                + self.of(Term::LinkedGap) * gap / 4
        } else {
            self.of(Term::Loose)
                + self.when(Term::LooseOverLower, lower != 0)
                + self.when(Term::LooseOverOwnSuit, own_suit)
                + (self.of(Term::LooseGap) * gap + self.of(Term::LooseRank) * rank) / 4
                + self.of(Term::LooseLevel) * beneath.count_ones() as i32 / 4
                + self.when(Term::OverParent, beneath & parents != 0)
                + self.when(Term::OverAllParents, beneath & parents == parents)
                + self.when(Term::Ascending, under < card & !3)
        };
        cost.clamp(0, 255) as u8
    }

    pub fn in_cell(&self, card: u8) -> i32 {
        self.of(Term::Held) + self.of(Term::HeldRank) * i32::from(card / 4) / 4
    }

    /// The cost of each number of free cells, and then of empty columns. The last means plenty.
    pub fn for_room(&self) -> [[i32; 4]; 5] {
        let nth = |first: Term, count, plenty| {
            if count < plenty { self.0[first as usize + count] } else { 0 }
        };
        std::array::from_fn(|cells| {
            std::array::from_fn(|columns| {
                nth(Term::FreeCells, cells, 4)
                    + nth(Term::EmptyColumns, columns, 3)
                    + self.when(Term::Cramped, cells + columns == 0)
            })
        })
    }

    pub fn for_length(&self, moves: u16) -> i32 {
        self.of(Term::Length) * i32::from(moves) / 4
    }
}
