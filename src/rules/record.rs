//! Game records: where a game started, and its moves.

use std::fmt;

use super::header::Header;
use super::spelling::{tidy, unquoted, words};
use super::{BadDealNumber, BadShape, Card, DealNumber, Notation, Position, Rules, plain_board};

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
}

/// A game as written down. It displays in the form that [`Record::read_all`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the game began.
    pub start: Start,
    /// The moves, still as text: [`Line::read`](super::Line::read) makes sense of them.
    pub moves: String,
}

/// A line of the text, and its number.
pub(super) type Numbered<'a> = (usize, &'a str);

impl Record {
    /// The record of these moves, ten to a line.
    pub fn new(start: Start, moves: &[Notation]) -> Self {
        let line = |ten: &[Notation]| {
            ten.iter().map(Notation::to_string).collect::<Vec<_>>().join(" ") + "\n"
        };
        Self { start, moves: moves.chunks(10).map(line).collect() }
    }

    /// Reads every record or plain board in the text. There is always at least one result.
    ///
    /// `rules` gives what a header leaves unsaid.
    pub fn read_all(text: &str, rules: Rules) -> Vec<Result<Self, RecordError>> {
        let text = tidy(text);
        let lines: Vec<Numbered<'_>> = (1..)
            .zip(text.lines().map(unquoted))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(';'))
            .collect();
        let sections: Vec<_> = lines.chunk_by(|_, (_, next)| header(next).is_none()).collect();
        let records: Vec<_> = sections.into_iter().filter_map(|s| section(s, rules)).collect();
        if records.is_empty() { vec![Err(RecordError::NoGame)] } else { records }
    }
}

/// The deal number and the rest of a line such as `#617 cells=3` or `Game #617`.
fn header(line: &str) -> Option<(&str, &str)> {
    let (lead, rest) = line.split_once('#')?;
    let leads =
        ["", "game", "deal", "freecell"].iter().any(|w| lead.trim().eq_ignore_ascii_case(w));
    let rest = rest.trim_start();
    let (number, rest) = rest.split_at(rest.find([' ', '\t', ';', '(']).unwrap_or(rest.len()));
    let is_number = number.starts_with(|c: char| c.is_ascii_digit());
    (leads && is_number).then(|| (number.trim_end_matches([',', '.', ':']), rest))
}

/// The record in these lines, or nothing if they are only a title.
fn section(lines: &[Numbered<'_>], rules: Rules) -> Option<Result<Record, RecordError>> {
    let ((line, first), body) = lines.split_first()?;
    let label = lines.iter().position(|(_, line)| after_moves_label(line).is_some());
    let (board, moves) = lines.split_at(label.unwrap_or(lines.len()));

    if plain_board::is_among(board) {
        let start = plain_board::read(board, rules).map(|board| Start::Board(Box::new(board)));
        return Some(start.map(|start| Record { start, moves: joined(moves) }));
    }
    let (number, rest) = header(first)?;
    let moves = if body.is_empty() { moves_in_header(rest) } else { joined(body) };
    Some(numbered_start(*line, number, rest, rules).map(|start| Record { start, moves }))
}

fn numbered_start(line: usize, number: &str, rest: &str, or: Rules) -> Result<Start, RecordError> {
    let number = number.parse().map_err(|why| RecordError::Deal { line, why })?;
    let rules = Header::read(rest).and_then(|header| header.over(or));
    Ok(Start::Deal(rules.map_err(|why| RecordError::Shape { line, why })?, number))
}

fn after_moves_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':')?;
    label.trim().eq_ignore_ascii_case("moves").then_some(rest)
}

fn joined(lines: &[Numbered<'_>]) -> String {
    lines.iter().flat_map(|(_, line)| [after_moves_label(line).unwrap_or(line), "\n"]).collect()
}

/// The moves of a record whose line ends were lost. One or two could be a name or a number.
fn moves_in_header(rest: &str) -> String {
    let words: Vec<_> = words(rest).collect();
    let count = words.iter().rev().take_while(|word| word.parse::<Notation>().is_ok()).count();
    if count < 3 { String::new() } else { words[words.len() - count..].join(" ") }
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
