//! Turns what was typed into a move of this position, or says why it is none.

use super::{Card, Move, Notation, Place, Position};

/// Why a move cannot be played here, with the facts that an explanation needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its description")]
pub enum IllegalMove {
    #[error("this game has no place {0}")]
    NoSuchPlace(Place),
    #[error("a card never comes back from a foundation")]
    FromFoundation,
    #[error("it starts and ends in the same place")]
    SamePlace,
    #[error("{0} is empty")]
    Empty(Place),
    #[error("{0} has nowhere to go")]
    Stuck(Card),
    #[error("cell {cell} already holds {by}")]
    CellOccupied { cell: Place, by: Card },
    #[error("{card} cannot go home before {wanted}")]
    NotNextHome { card: Card, wanted: Card },
    #[error("{card} does not fit on {onto}")]
    DoesNotFit { card: Card, column: Place, onto: Card },
    #[error("an empty column takes only a king, not {0}")]
    KingsOnly(Card),
    #[error("that run has {cards} cards, and {capacity} can move")]
    RunTooLong { cards: u8, capacity: u8 },
    #[error("that move takes {possible} card(s), not {asked}")]
    WrongCount { asked: u8, possible: u8 },
}

impl Position {
    /// The move that the notation means here.
    ///
    /// # Errors
    /// If the rules forbid it.
    pub fn resolve(&self, typed: Notation) -> Result<Move, IllegalMove> {
        let Notation { from, to, count: asked } = typed;
        let last = self.exposed(from)?;
        if !self.has(to) {
            return Err(IllegalMove::NoSuchPlace(to));
        }
        if from == to {
            return Err(IllegalMove::SamePlace);
        }

        let onto = self.pile(to).last().copied();
        let count = match (to, onto) {
            (Place::Foundation, _) => self.check_goes_home(last).map(|()| 1)?,
            (Place::Cell(_), Some(by)) => return Err(IllegalMove::CellOccupied { cell: to, by }),
            (Place::Cell(_), None) => 1,
            (Place::Column(_), Some(onto)) => self.count_onto(from, last, to, onto)?,
            (Place::Column(_), None) => self.count_into_empty(from, asked)?,
        };
        if let Some(asked) = asked.filter(|&asked| asked != count) {
            return Err(IllegalMove::WrongCount { asked, possible: count });
        }
        let pile = self.pile(from);
        Ok(Move { from, to, count, card: pile[pile.len() - usize::from(count)], onto })
    }

    /// The longest run that can move onto a card.
    pub fn capacity(&self) -> u8 {
        self.capacity_with(self.empty_columns())
    }

    /// The card that a move from this place starts with.
    pub(super) fn exposed(&self, from: Place) -> Result<Card, IllegalMove> {
        match self.pile(from).last() {
            Some(&card) => Ok(card),
            None if from == Place::Foundation => Err(IllegalMove::FromFoundation),
            None if self.has(from) => Err(IllegalMove::Empty(from)),
            None => Err(IllegalMove::NoSuchPlace(from)),
        }
    }

    /// The cards at the end of a pile that are in sequence, highest first.
    pub(super) fn run(&self, place: Place) -> &[Card] {
        let pile = self.pile(place);
        let links = pile.windows(2).rev().take_while(|pair| self.rules().builds(pair[1], pair[0]));
        &pile[pile.len().saturating_sub(links.count() + 1)..]
    }

    pub(super) fn free_cells(&self) -> u8 {
        self.cells().filter(|&cell| self.pile(cell).is_empty()).count() as u8
    }

    fn empty_columns(&self) -> u8 {
        self.columns().filter(|&column| self.pile(column).is_empty()).count() as u8
    }

    fn capacity_with(&self, spare_columns: u8) -> u8 {
        let doublings = if self.rules().kings_only() { 0 } else { spare_columns.min(4) };
        ((self.free_cells() + 1) << doublings).min(Card::KING)
    }

    fn check_goes_home(&self, card: Card) -> Result<(), IllegalMove> {
        let next = self.foundation(card.suit()).map_or(1, |top| top.rank() + 1);
        match Card::new(next, card.suit()) {
            Some(wanted) if wanted != card => Err(IllegalMove::NotNextHome { card, wanted }),
            _ => Ok(()),
        }
    }

    fn count_onto(
        &self,
        from: Place,
        last: Card,
        to: Place,
        onto: Card,
    ) -> Result<u8, IllegalMove> {
        let run = self.run(from);
        let Some(start) = run.iter().position(|&card| self.rules().builds(card, onto)) else {
            // Blame the card of the run that comes nearest to fitting.
            let near = run.iter().find(|card| card.rank() + 1 == onto.rank());
            return Err(IllegalMove::DoesNotFit { card: *near.unwrap_or(&last), column: to, onto });
        };
        match (run.len() - start) as u8 {
            1 => Ok(1),
            cards => within(cards, self.capacity()),
        }
    }

    fn count_into_empty(&self, from: Place, asked: Option<u8>) -> Result<u8, IllegalMove> {
        let run = self.run(from);
        let (length, capacity) = (run.len() as u8, self.capacity_with(self.empty_columns() - 1));
        let cards = match asked {
            Some(asked) if asked == 0 || asked > length => {
                return Err(IllegalMove::WrongCount { asked, possible: length.min(capacity) });
            }
            Some(asked) => asked,
            None if self.rules().kings_only() => length,
            None => length.min(capacity),
        };
        let card = run[usize::from(length - cards)];
        if self.rules().kings_only() && card.rank() != Card::KING {
            return Err(IllegalMove::KingsOnly(card));
        }
        within(cards, capacity)
    }
}

fn within(cards: u8, capacity: u8) -> Result<u8, IllegalMove> {
    if cards <= capacity { Ok(cards) } else { Err(IllegalMove::RunTooLong { cards, capacity }) }
}
