//! Why a record or board cannot be read.

use freecell_bot::rules::{Doubt, ForeignFormat, RecordError};

use super::Voice;
use super::markup::{coded, listed, plain};
use super::voice::say;
use crate::app::Notice;

impl Voice {
    fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::Cells { shown, usual } => {
                say!(self, "doubt-cells", shown = shown, usual = usual)
            }
            Doubt::EmptyColumns => self.word("doubt-empty-columns"),
            Doubt::Layout => self.word("doubt-layout"),
            Doubt::Spacing => self.word("doubt-spacing"),
            Doubt::Unreachable => self.word("doubt-unreachable"),
            Doubt::Variant(other) => {
                say!(self, "doubt-variant", other = self.choice(other.name()), key = other.name())
            }
        }
    }

    pub(super) fn bad_import(self, why: &RecordError) -> String {
        let (line, fault) = match why {
            RecordError::NoGame => return self.word("record-no-game"),
            RecordError::MissingCards(cards) => {
                return say!(self, "record-missing", cards = coded(listed(cards, 52, " ")));
            }
            RecordError::InDoubt(doubt) => return self.doubt(*doubt),
            RecordError::TooLong { .. } => return self.word("record-too-long"),
            RecordError::Foreign(format) => {
                return self.word(match format {
                    ForeignFormat::VerboseFcSolve => "foreign-fc-solve",
                    ForeignFormat::KPatience => "foreign-kpatience",
                    ForeignFormat::Json => "foreign-json",
                });
            }
            RecordError::NotUtf8 { line } => (line, self.word("not-utf-8")),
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
