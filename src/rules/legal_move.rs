//! A move that has been found legal.

use std::fmt;

use super::{Card, Notation, Place};

/// A move that is legal in the position that resolved it. It displays in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: Place,
    pub(super) to: Place,
    pub(super) count: u8,
    pub(super) card: Card,
    pub(super) onto: Option<Card>,
}

impl Move {
    /// Where the cards lay.
    pub fn from(self) -> Place {
        self.from
    }

    /// Where they go.
    pub fn to(self) -> Place {
        self.to
    }

    /// How many cards move.
    pub fn count(self) -> u8 {
        self.count
    }

    /// The card that moves, or the highest of the run.
    pub fn card(self) -> Card {
        self.card
    }

    /// The card in a column that it lands on.
    pub fn onto(self) -> Option<Card> {
        self.onto
    }

    /// The move as written, with a count if it goes into an empty column. That leaves one meaning
    /// under every reading.
    pub fn notation(self) -> Notation {
        let into_empty = matches!(self.to, Place::Column(_)) && self.onto.is_none();
        Notation { from: self.from, to: self.to, count: into_empty.then_some(self.count) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notation().fmt(f)
    }
}
