//! Why a text that may well hold a game is not played.

use crate::rules::Variant;

/// What a board leaves open. Its message says how to settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its description")]
pub enum Doubt {
    #[error(
        "the board shows {shown} cells, and its game usually has {usual}; say cells={shown} or \
         cells={usual} in the first line"
    )]
    Cells { shown: usize, usual: u8 },
    #[error(
        "the board has fewer columns than its game; give each empty one a line with only a colon, \
         or -- in the first row, or else say columns=N in the first line"
    )]
    EmptyColumns,
    #[error(
        "the lines can be read in more than one way; start each column with a colon or each row \
         with Row:, and the cells with Freecells:, or put a deck in dealing order on one line"
    )]
    Layout,
    #[error(
        "the board seems to be in rows, which may have lost their spacing; write -- for each gap \
         in a row, or, if the lines are columns, start each with a colon"
    )]
    Spacing,
    #[error(
        "no real game leads to this board; check that buried cards come first. If it is right, \
         start each column with a colon, or each row with Row:"
    )]
    Unreachable,
    #[error(
        "the board names no variant, and fits {0}; say variant={0} or variant=freecell in the \
         first line"
    )]
    Variant(Variant),
}

/// A format that is known, and is not read. Its message says what to give instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its description")]
pub enum ForeignFormat {
    #[error("this is fc-solve's verbose output; run it with -m -snx, and give what that prints")]
    VerboseFcSolve,
    #[error("this is a KPatience save; give the deal's number, as in #617, or the board as text")]
    KPatience,
    #[error("this is JSON; give the board as text, with a column on each line, like 7D TD TH")]
    Json,
}

impl ForeignFormat {
    /// The format that the text, or one line of it, gives away.
    #[doc(hidden)]
    pub fn of(text: &str) -> Option<Self> {
        let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        if has(&["card from stack ", "cards from stack ", "card from freecell "]) {
            Some(Self::VerboseFcSolve)
        } else if has(&["<kpat-game", "<!DOCTYPE kpat", "<dealer id="]) {
            Some(Self::KPatience)
        } else if has(&["{\"", "[\"", "['", "\": ["]) || matches!(text, "{" | "[") {
            Some(Self::Json)
        } else {
            None
        }
    }
}
