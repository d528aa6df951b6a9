//! What reading can turn up besides a game.

use crate::rules::{RecordError, Variant};

/// Something that a board left open, and how it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The line of cells shows another number of them than the game has.
    Cells { shown: usize, taken: u8 },
    /// This many columns were not given, and are taken to be the last ones, and empty.
    EmptyColumns(usize),
    /// Rows would fit as well as columns, which were taken.
    CouldBeRows,
    /// The lines were taken as a deal to this many columns, and could be a list in dealing order.
    CouldBeDealingOrder { columns: u8 },
    /// Rows with no gap in them may have lost their spacing.
    RowsWithoutGaps,
    /// No real game leads to the board, in rows or in columns.
    Unreachable { taken_as_rows: bool },
    /// The board names no variant, and fits another one than that taken.
    Variant { taken: Variant, other: Variant },
}

/// A format that is known, and is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ForeignFormat {
    #[error("this is fc-solve's verbose output; run it with -m -snx, and give what that prints")]
    VerboseFcSolve,
    #[error("this is a KPatience save; give the deal's number, as in #617, or the board as text")]
    KPatience,
}

impl ForeignFormat {
    /// The format that the text, or one line of it, gives away.
    pub fn of(text: &str) -> Option<Self> {
        let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        if has(&["card from stack ", "cards from stack ", "card from freecell "]) {
            Some(Self::VerboseFcSolve)
        } else if has(&["<kpat-game", "<!DOCTYPE kpat", "<dealer id="]) {
            Some(Self::KPatience)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(
        "the board seems to be in rows, but its cards do not line up into a game. Write -- for each \
         gap in a row; or, if the lines are columns, start each with a colon"
    )]
    UnalignedRows,
    #[error("line {line} has bytes that are not UTF-8; save the file as UTF-8")]
    NotUtf8 { line: usize },
    #[error("the record at line {line} is larger than the limit of 1 MB")]
    TooLong { line: usize },
    #[error(transparent)]
    Foreign(ForeignFormat),
}
