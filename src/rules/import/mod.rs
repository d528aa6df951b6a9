//! Reads records and boards as people and other programs write them.
//!
//! This module is for the `freecell-bot` program, and is no part of the library's interface, which
//! has [`Record::read_all`].

mod board;
mod columns;
mod findings;
mod labels;
mod rows;
mod sections;
mod sheet;

pub use self::findings::{Doubt, ForeignFormat, ImportError};
use self::sections::{after_moves_label, header, is_move};
use self::sheet::{Sheet, TextLine};
use super::header::Header;
use super::spelling::{BAD_BYTE, tidy, words};
use super::{Record, RecordError, Rules, Start};

/// A game that was read, with whatever about it had to be guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub record: Record,
    pub doubts: Vec<Doubt>,
}

impl Record {
    /// Reads every record or board in the text. There is always at least one result.
    ///
    /// `rules` gives what a header leaves unsaid. A board may be in columns, in rows or in dealing
    /// order; of two readings, the one that a real game could reach is taken.
    pub fn read_all(text: &str, rules: Rules) -> Vec<Result<Self, RecordError>> {
        let without_findings = |read| match read {
            Ok(Import { record, .. }) => Ok(record),
            Err(ImportError::Record(error)) => Err(error),
            Err(_) => Err(RecordError::NoGame),
        };
        Import::read_all(text, rules).into_iter().map(without_findings).collect()
    }
}

impl Import {
    /// Like [`Record::read_all`].
    pub fn read_all(text: &str, rules: Rules) -> Vec<Result<Self, ImportError>> {
        Self::read_each(text.split_inclusive('\n'), rules, usize::MAX).collect()
    }

    /// The same from a text's lines, each with its line end. It holds one game at a time, and
    /// refuses one of more than `most_bytes`.
    pub fn read_each(
        lines: impl Iterator<Item: AsRef<str>>,
        rules: Rules,
        most_bytes: usize,
    ) -> impl Iterator<Item = Result<Self, ImportError>> {
        // Tidying splits a line at the rarer kinds of line end.
        let tidied = |line: &str| Vec::from_iter(tidy(line).lines().map(String::from));
        let lines = lines.flat_map(move |line| tidied(line.as_ref()));
        sections::of(lines, most_bytes).filter_map(move |section| {
            let lines = match section.lines(most_bytes) {
                Ok(lines) => lines,
                Err(why) => return Some(Err(why)),
            };
            let no_game = section.is_last.then_some(Err(RecordError::NoGame.into()));
            Some(game_in(&lines, rules).or(no_game)?.map_err(|why| true_cause(why, &lines)))
        })
    }
}

/// Blames a bad byte, unless it is in a title or a name and so did no harm.
fn true_cause(why: ImportError, lines: &[TextLine<'_>]) -> ImportError {
    let is_anywhere = why == RecordError::NoGame.into();
    let said = why.to_string();
    let is_quoted =
        |word: &str| word.contains(BAD_BYTE) && said.contains(word.trim_start_matches('#'));
    let has_card = |word: &str| word.split(BAD_BYTE).any(|part| sheet::card(part).is_some());
    let matters = |line: &&TextLine<'_>| {
        is_anywhere || words(line.text).any(|word| is_quoted(word) || has_card(word))
    };
    let spoilt = lines.iter().filter(|line| line.text.contains(BAD_BYTE)).find(matters);
    spoilt.map_or(why, |line| ImportError::NotUtf8 { line: line.number })
}

/// The game in these lines, or nothing if they are only a title.
fn game_in(lines: &[TextLine<'_>], rules: Rules) -> Option<Result<Import, ImportError>> {
    let (first, body) = lines.split_first()?;
    let label = lines.iter().position(|line| after_moves_label(line.text).is_some());
    let (board, moves) = lines.split_at(label.unwrap_or(lines.len()));
    let foreign = board.iter().find_map(|line| ForeignFormat::of(line.text));

    if foreign.is_none() && sheet::is_board(board) {
        let read = Sheet::read(board).map_err(ImportError::from);
        return Some(read.and_then(|sheet| board::read(&sheet, rules)).map(
            |(position, doubts)| {
                let start = Start::Board(Box::new(position));
                Import { record: Record { start, moves: joined(moves) }, doubts }
            },
        ));
    }
    // Under a header, a foreign format is named when it is read as moves.
    let Some((number, rest)) = header(first.text) else {
        return foreign.map(|format| Err(ImportError::Foreign(format)));
    };
    let moves = Some(joined(body)).filter(|moves| !moves.is_empty());
    let moves = moves.unwrap_or_else(|| moves_in_header(rest));
    let start = numbered_start(first.number, number, rest, rules).map_err(ImportError::from);
    Some(start.map(|start| Import { record: Record { start, moves }, doubts: Vec::new() }))
}

fn numbered_start(line: usize, number: &str, rest: &str, or: Rules) -> Result<Start, RecordError> {
    let number = number.parse().map_err(|why| RecordError::Deal { line, why })?;
    let rules = Header::read(rest).and_then(|header| header.over(or));
    Ok(Start::Deal(rules.map_err(|why| RecordError::Shape { line, why })?, number))
}

fn joined(lines: &[TextLine<'_>]) -> String {
    let lines = lines.iter().map(|line| line.text).filter(|line| !line.is_empty());
    lines.flat_map(|line| [after_moves_label(line).unwrap_or(line), "\n"]).collect()
}

/// The moves of a record whose line ends were lost. One or two could be a name or a number.
fn moves_in_header(rest: &str) -> String {
    let words: Vec<_> = words(rest).collect();
    let count = words.iter().rev().take_while(|word| is_move(word)).count();
    if count < 3 { String::new() } else { words[words.len() - count..].join(" ") }
}
