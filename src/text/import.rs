//! Why a record or board cannot be read, and what was guessed about one that can.

use freecell_bot::rules::RecordError;
use freecell_bot::rules::import::{Doubt, ForeignFormat, ImportError};

use super::Voice;
use super::markup::{coded, listed, plain};
use super::voice::say;
use crate::app::Notice;

impl Voice {
    pub fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::Cells { shown, taken } => {
                say!(self, "doubt-cells", shown = shown, taken = taken)
            }
            Doubt::EmptyColumns(count) => say!(self, "doubt-empty-columns", count = count),
            Doubt::CouldBeRows => self.word("doubt-could-be-rows"),
            Doubt::CouldBeDealingOrder { columns } => {
                say!(self, "doubt-dealing-order", columns = columns)
            }
            Doubt::RowsWithoutGaps => self.word("doubt-rows-without-gaps"),
            Doubt::Unreachable { taken_as_rows: true } => self.word("doubt-unreachable-rows"),
            Doubt::Unreachable { taken_as_rows: false } => self.word("doubt-unreachable-columns"),
            Doubt::Variant { taken, other } => {
                let [taken_name, other_name] = [taken, other].map(|it| self.choice(it.name()));
                say!(
                    self,
                    "doubt-variant",
                    taken = taken_name,
                    other = other_name,
                    key = other.name()
                )
            }
        }
    }

    pub(super) fn bad_import(self, why: &ImportError) -> String {
        match why {
            ImportError::Record(why) => self.bad_record(why),
            ImportError::NotUtf8 { line } => {
                say!(self, "record-line", line = line, fault = self.word("not-utf-8"))
            }
            ImportError::TooLong { .. } => self.word("file-too-large"),
            ImportError::UnalignedRows => self.word("record-unaligned-rows"),
            ImportError::Foreign(ForeignFormat::VerboseFcSolve) => self.word("foreign-fc-solve"),
            ImportError::Foreign(ForeignFormat::KPatience) => self.word("foreign-kpatience"),
        }
    }

    fn bad_record(self, why: &RecordError) -> String {
        let (line, fault) = match why {
            RecordError::NoGame => return self.word("record-no-game"),
            RecordError::MissingCards(cards) => {
                return say!(self, "record-missing", cards = coded(listed(cards, 52, " ")));
            }
            RecordError::Deal { line, why } => (line, self.notice(&Notice::BadDeal(why.0.clone()))),
            RecordError::Shape { line, why } => (line, self.bad_shape(why)),
            RecordError::UnreadableCard { line, word } => {
                (line, say!(self, "record-unreadable", word = plain(word)))
            }
            RecordError::DoubledCard { line, first, card } => {
                (line, say!(self, "record-doubled", card = coded(card), first = first))
            }
            RecordError::TooManyColumns { line, columns } => {
                (line, say!(self, "record-columns", count = columns))
            }
            RecordError::TooManyCells { line, cells } => {
                (line, say!(self, "record-cells", count = cells))
            }
        };
        say!(self, "record-line", line = line, fault = fault)
    }
}
