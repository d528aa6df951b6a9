//! What stands before the cards in a line of a board.

use crate::rules::Place;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Foundations,
    /// All the cells, in order.
    Cells,
    /// A cell or the foundations, as in the bot's text board.
    Place(Place),
    /// With its number, if it has one.
    Column(Option<u8>),
    /// Says nothing of what the line is: a bare number, or a word that is not known.
    Other(Option<u8>),
    Row,
}

impl Label {
    /// A known label and what follows it.
    pub fn split(line: &str) -> Option<(Self, &str)> {
        let (name, number, rest) = parts(line)?;
        let label = match (name.as_str(), number) {
            ("", Some(_)) => Self::Other(number),
            ("foundations" | "foundation" | "founds" | "home" | "basi" | "base", None) => {
                Self::Foundations
            }
            ("freecells" | "freecell" | "free cells" | "cells" | "fc", None)
            | ("celle" | "celle libere", None) => Self::Cells,
            ("" | "cascade" | "column" | "col" | "stack" | "pile" | "tableau" | "colonna", _)
            | ("c", Some(_)) => Self::Column(number),
            ("row" | "riga" | "fila", _) => Self::Row,
            (letter, None) => Self::Place(Place::from_label(letter.parse().ok()?)?),
            (_, Some(_)) => return None,
        };
        Some((label, rest))
    }
}

/// The name and number of any label, and what follows. Only a bare number does without a colon.
pub fn parts(line: &str) -> Option<(String, Option<u8>, &str)> {
    let end = line.find([':', '.', ')'])?;
    let label = line[..end].trim().to_lowercase();
    let name = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = label[name.len()..].parse().ok();
    let name = name.trim_end_matches([' ', '#']);
    let is_label = line[end..].starts_with(':') || name.is_empty() && number.is_some();
    is_label.then(|| (name.to_owned(), number, &line[end + 1..]))
}

/// The places of a line such as `a: 6♣ | b: | f: A♠`, or else the whole line.
pub fn pieces(line: &str) -> Vec<&str> {
    let pieces = line.split('|').map(str::trim).filter(|piece| !piece.is_empty());
    let pieces = Vec::from_iter(pieces);
    let are_places = pieces.len() > 1 && pieces.iter().all(|piece| Label::split(piece).is_some());
    if are_places { pieces } else { vec![line] }
}
