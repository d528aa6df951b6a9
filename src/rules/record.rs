//! Game records: where a game started, and its moves.

use std::fmt;

use super::{
    BadDealNumber, BadShape, Card, DealNumber, Doubt, ForeignFormat, Notation, Position, Rules,
};

/// What a game began from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// A numbered deal.
    Deal(Rules, DealNumber),
    /// A board from elsewhere.
    Board(Box<Position>),
}

impl Start {
    /// The position before the first move.
    pub fn position(&self) -> Position {
        match self {
            Self::Deal(rules, number) => Position::deal(*rules, *number),
            Self::Board(position) => (**position).clone(),
        }
    }

    /// The game's shape.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Deal(rules, _) => *rules,
            Self::Board(position) => position.rules(),
        }
    }

    /// The deal's number, if it has one.
    pub fn number(&self) -> Option<DealNumber> {
        match self {
            Self::Deal(_, number) => Some(*number),
            Self::Board(_) => None,
        }
    }
}

/// Why text is no record or board. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its description")]
pub enum RecordError {
    #[error("there is no game here: a record starts with a line like #617, a board with cards")]
    NoGame,
    #[error("line {line}: {why}")]
    Deal { line: usize, why: BadDealNumber },
    #[error("line {line}: {why}")]
    Shape { line: usize, why: BadShape },
    #[error("line {line}: {word:?} is not a card; a card looks like 7D, TH or 10♥")]
    UnreadableCard { line: usize, word: String },
    #[error("line {line}: {card} is already in line {first}")]
    DoubledCard { line: usize, first: usize, card: Card },
    #[error("the board lacks {}", .0.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))]
    MissingCards(Vec<Card>),
    #[error("line {line}: the game has only {columns} columns; say columns=N in the first line")]
    TooManyColumns { line: usize, columns: u8 },
    #[error("line {line}: the game has only {cells} cells; say cells=N in the first line")]
    TooManyCells { line: usize, cells: u8 },
    #[error("line {line} has bytes that are not UTF-8; save the file as UTF-8")]
    NotUtf8 { line: usize },
    #[error("the record at line {line} is past the limit of 1 MB or 20,000 lines")]
    TooLong { line: usize },
    #[error(transparent)]
    InDoubt(#[from] Doubt),
    #[error(transparent)]
    Foreign(ForeignFormat),
}

/// A game as written down. It displays in the form that [`Record::read_all`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the game began.
    pub start: Start,
    /// The moves, still as text: [`Line::read`](super::Line::read) makes sense of them.
    pub moves: String,
}

impl Record {
    /// The record of these moves, ten to a line.
    pub fn new(start: Start, moves: &[Notation]) -> Self {
        let line = |ten: &[Notation]| {
            ten.iter().map(Notation::to_string).collect::<Vec<_>>().join(" ") + "\n"
        };
        Self { start, moves: moves.chunks(10).map(line).collect() }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.start {
            Start::Deal(Rules::FREECELL, number) => writeln!(f, "#{number}")?,
            Start::Deal(rules, number) => writeln!(f, "#{number} {rules}")?,
            Start::Board(position) => writeln!(f, "{position}Moves:")?,
        }
        f.write_str(&self.moves)
    }
}
