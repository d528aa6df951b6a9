//! Where every card lies, and how a move changes that.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Card, DealNumber, Move, Place, Rules, Suit};

/// A column has room for the whole deck, because an imported board may pile it anyhow.
#[derive(Clone, Copy)]
struct Column {
    cards: [Card; 52],
    len: u8,
}

impl Column {
    const EMPTY: Self = Self { cards: [Card::FIRST; 52], len: 0 };

    fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for Column {}

impl Hash for Column {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards().hash(state);
    }
}

/// A card that went to its foundation by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Homecoming {
    /// The card.
    pub card: Card,
    /// Where it lay.
    pub from: Place,
}

/// A game at one moment. It displays as a plain board, in fc-solve's format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    columns: [Column; 10],
    cells: [Option<Card>; 10],
    /// The highest rank on each foundation.
    home: [u8; 4],
}

impl Position {
    /// The position as dealt. Nothing has gone home yet.
    pub fn deal(rules: Rules, number: DealNumber) -> Self {
        Self::dealt_from(rules, number.shuffle())
    }

    /// The position that dealing the whole deck in this order gives.
    pub(super) fn dealt_from(rules: Rules, deck: impl IntoIterator<Item = Card>) -> Self {
        let mut position = Self::bare(rules);
        let filled_cells = rules.variant().traits().filled_cells;
        let on_columns = 52 - filled_cells.len() as u8;
        for (index, card) in (0u8..).zip(deck) {
            let place = match index.checked_sub(on_columns) {
                None => Place::Column(index % rules.columns()),
                Some(extra) => Place::Cell(filled_cells[usize::from(extra)]),
            };
            position.put(card, place);
        }
        position
    }

    /// A table with no cards on it, to be filled with [`Position::put`].
    pub(super) fn bare(rules: Rules) -> Self {
        Self { rules, columns: [Column::EMPTY; 10], cells: [None; 10], home: [0; 4] }
    }

    /// The same cards under other rules, which must have as many columns and cells.
    pub(super) fn under(&self, rules: Rules) -> Self {
        Self { rules, ..self.clone() }
    }

    /// The game's shape.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The columns, from the left.
    pub fn columns(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.rules.columns()).map(Place::Column)
    }

    /// The cells, from the left.
    pub fn cells(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.rules.cells()).map(Place::Cell)
    }

    /// Whether this game has the place.
    pub fn has(&self, place: Place) -> bool {
        match place {
            Place::Column(index) => index < self.rules.columns(),
            Place::Cell(index) => index < self.rules.cells(),
            Place::Foundation => true,
        }
    }

    /// The cards of a column or cell, buried card first. Any other place has none.
    pub fn pile(&self, place: Place) -> &[Card] {
        let cards = match place {
            Place::Column(index) => self.columns.get(usize::from(index)).map(Column::cards),
            Place::Cell(index) => self.cells.get(usize::from(index)).map(Option::as_slice),
            Place::Foundation => None,
        };
        cards.unwrap_or_default()
    }

    /// The top card of a foundation.
    pub fn foundation(&self, suit: Suit) -> Option<Card> {
        Card::new(self.home[suit as usize], suit)
    }

    /// Whether the card is the next that its foundation takes.
    pub fn is_wanted(&self, card: Card) -> bool {
        self.home[card.suit() as usize] + 1 == card.rank()
    }

    pub(crate) fn is_home(&self, card: Card) -> bool {
        self.home[card.suit() as usize] >= card.rank()
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> u8 {
        self.home.iter().sum()
    }

    /// False if no deal leads here: a card that lies deeper than any is dealt must have been built.
    pub(super) fn could_be_reached(&self) -> bool {
        (0..self.rules.columns()).all(|index| {
            let cards = self.pile(Place::Column(index));
            let mut built = cards.windows(2).skip(self.rules.dealt_to_column(index) - 1);
            built.all(|pair| self.rules.builds(pair[1], pair[0]))
        })
    }

    /// Whether every column is as long as it is dealt, and no card is home.
    pub(super) fn is_as_dealt(&self) -> bool {
        let is_dealt =
            |index| self.pile(Place::Column(index)).len() == self.rules.dealt_to_column(index);
        self.cards_home() == 0 && (0..self.rules.columns()).all(is_dealt)
    }

    /// Whether every card is home.
    pub fn is_won(&self) -> bool {
        self.cards_home() == 52
    }

    /// Plays a move and then the automatic ones, which it returns in order.
    ///
    /// # Panics
    /// It may, if the move was resolved in another position.
    pub fn play(&mut self, mv: Move) -> Vec<Homecoming> {
        self.play_alone(mv);
        let mut homecomings = Vec::new();
        while let Some(due) = self.next_homecoming() {
            self.shift(due.from, Place::Foundation, 1);
            homecomings.push(due);
        }
        homecomings
    }

    /// Plays a move with no automatic moves after it.
    pub(super) fn play_alone(&mut self, mv: Move) {
        self.shift(mv.from(), mv.to(), mv.count());
    }

    fn next_homecoming(&self) -> Option<Homecoming> {
        let due = |from| {
            let &card = self.pile(from).last()?;
            (self.is_wanted(card) && self.is_spare(card)).then_some(Homecoming { card, from })
        };
        self.columns().find_map(due).or_else(|| self.cells().find_map(due))
    }

    /// Whether no card still in play could need this one to lie on.
    fn is_spare(&self, card: Card) -> bool {
        let mut others = Suit::ALL.into_iter().filter(|s| s.is_red() != card.suit().is_red());
        self.rules.builds_by_suit()
            || card.rank() <= 2
            || others.all(|suit| self.home[suit as usize] + 1 >= card.rank())
    }

    fn shift(&mut self, from: Place, to: Place, count: u8) {
        match from {
            Place::Column(index) => {
                let index = usize::from(index);
                let end = self.columns[index].len;
                for depth in end - count..end {
                    self.put(self.columns[index].cards[usize::from(depth)], to);
                }
                self.columns[index].len -= count;
            }
            Place::Cell(index) => {
                if let Some(card) = self.cells[usize::from(index)].take() {
                    self.put(card, to);
                }
            }
            Place::Foundation => {}
        }
    }

    pub(super) fn put(&mut self, card: Card, place: Place) {
        match place {
            Place::Column(index) => {
                let column = &mut self.columns[usize::from(index)];
                column.cards[usize::from(column.len)] = card;
                column.len += 1;
            }
            Place::Cell(index) => self.cells[usize::from(index)] = Some(card),
            Place::Foundation => self.home[card.suit() as usize] = card.rank(),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
