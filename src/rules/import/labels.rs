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
    /// A bare number, which could also count rows.
    Number(u8),
    Row,
}

impl Label {
    /// The label and what follows it, or nothing for a line that has none.
    pub fn split(line: &str) -> Option<(Self, &str)> {
        let end = line.find([':', '.', ')'])?;
        let (label, rest) = (line[..end].trim().to_lowercase(), &line[end + 1..]);
        let name = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = label[name.len()..].parse().ok();
        let label = match (name.trim_end_matches([' ', '#']), number) {
            ("", Some(number)) => Self::Number(number),
            _ if !line[end..].starts_with(':') => return None,
            ("foundations" | "foundation" | "founds" | "home", None) => Self::Foundations,
            ("freecells" | "freecell" | "free cells" | "cells" | "fc", None) => Self::Cells,
            ("" | "cascade" | "column" | "col" | "stack" | "pile" | "tableau", _) => {
                Self::Column(number)
            }
            ("c", Some(_)) => Self::Column(number),
            ("row", _) => Self::Row,
            (letter, None) => Self::Place(Place::from_label(letter.parse().ok()?)?),
            (_, Some(_)) => return None,
        };
        Some((label, rest))
    }
}

/// The places of a line such as `a: 6♣ | b: | f: A♠`, or else the whole line.
pub fn pieces(line: &str) -> Vec<&str> {
    let pieces = line.split('|').map(str::trim).filter(|piece| !piece.is_empty());
    let pieces = Vec::from_iter(pieces);
    let are_places = pieces.len() > 1 && pieces.iter().all(|piece| Label::split(piece).is_some());
    if are_places { pieces } else { vec![line] }
}
