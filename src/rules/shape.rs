//! Variants, and the number of columns and cells they are played with.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantArray;

use super::Card;

/// A member of the FreeCell family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
pub enum Variant {
    /// Builds down by alternate colour.
    #[default]
    FreeCell,
    /// Baker's Game: builds down by suit.
    Bakers,
    /// Builds down by suit, with eight cells. Only kings fill an empty column.
    EightOff,
}

impl Variant {
    /// The name used in commands and records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FreeCell => "freecell",
            Self::Bakers => "bakers",
            Self::EightOff => "eight-off",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = BadShape;

    fn from_str(text: &str) -> Result<Self, BadShape> {
        let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        match letters.to_lowercase().as_str() {
            "freecell" => Ok(Self::FreeCell),
            "bakers" | "bakersgame" => Ok(Self::Bakers),
            "eightoff" => Ok(Self::EightOff),
            _ => Err(BadShape::Variant(text.to_owned())),
        }
    }
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadShape {
    /// The name of no variant.
    #[error("there is no variant {0:?}; choose freecell, bakers or eight-off")]
    Variant(String),
    /// Too few or too many columns.
    #[error("a game has 4 to 10 columns")]
    Columns,
    /// Too many cells.
    #[error("a game has 0 to 10 cells")]
    Cells,
    /// Eight Off with other numbers than its own.
    #[error("eight-off always has 8 columns and 8 cells")]
    Fixed,
}

/// A game shape. It displays as in a record's header, defaults left out: `variant=bakers cells=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    variant: Variant,
    columns: u8,
    cells: u8,
}

impl Rules {
    /// Standard FreeCell.
    pub const FREECELL: Self = Self::usual(Variant::FreeCell);
    /// How many columns a game may have.
    pub const COLUMNS: RangeInclusive<u8> = 4..=10;
    /// How many cells a game may have.
    pub const CELLS: RangeInclusive<u8> = 0..=10;

    /// The variant with its usual columns and cells.
    pub const fn usual(variant: Variant) -> Self {
        let cells = if matches!(variant, Variant::EightOff) { 8 } else { 4 };
        Self { variant, columns: 8, cells }
    }

    /// The variant with other numbers of cells or columns, where they are given.
    ///
    /// # Errors
    /// If a number is out of range, or the variant has only one shape.
    pub fn new(variant: Variant, cells: Option<u8>, columns: Option<u8>) -> Result<Self, BadShape> {
        let usual = Self::usual(variant);
        let (cells, columns) = (cells.unwrap_or(usual.cells), columns.unwrap_or(usual.columns));
        let rules = Self { variant, columns, cells };
        if !Self::COLUMNS.contains(&columns) {
            Err(BadShape::Columns)
        } else if !Self::CELLS.contains(&cells) {
            Err(BadShape::Cells)
        } else if variant == Variant::EightOff && rules != usual {
            Err(BadShape::Fixed)
        } else {
            Ok(rules)
        }
    }

    /// The variant played.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The number of columns.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of cells.
    pub const fn cells(self) -> u8 {
        self.cells
    }

    /// Whether runs are of one suit rather than of alternate colours.
    pub const fn builds_by_suit(self) -> bool {
        !matches!(self.variant, Variant::FreeCell)
    }

    /// Whether only a king may fill an empty column.
    pub(crate) const fn kings_only(self) -> bool {
        matches!(self.variant, Variant::EightOff)
    }

    /// How many of the last cards dealt go to cells.
    pub(crate) const fn dealt_to_cells(self) -> usize {
        if matches!(self.variant, Variant::EightOff) { 4 } else { 0 }
    }

    /// How many cards are dealt to this column.
    pub(super) fn dealt_to_column(self, index: u8) -> usize {
        (52 - self.dealt_to_cells() - usize::from(index)).div_ceil(self.columns.into())
    }

    /// Whether `card` may lie on `onto` in a column.
    pub fn builds(self, card: Card, onto: Card) -> bool {
        let suited = if self.builds_by_suit() {
            card.suit() == onto.suit()
        } else {
            card.suit().is_red() != onto.suit().is_red()
        };
        suited && card.rank() + 1 == onto.rank()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FREECELL
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::usual(self.variant);
        let words = [
            (self.variant != Variant::FreeCell).then(|| format!("variant={}", self.variant)),
            (self.cells != usual.cells).then(|| format!("cells={}", self.cells)),
            (self.columns != usual.columns).then(|| format!("columns={}", self.columns)),
        ];
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Rules {
    type Err = BadShape;

    fn from_str(text: &str) -> Result<Self, BadShape> {
        super::header::Header::read(text)?.over(Self::FREECELL)
    }
}
