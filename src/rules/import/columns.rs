//! A board's lines as columns, and where its empty columns go.

use super::labels::Label;
use super::sheet::{Sheet, Strip};
use crate::rules::{Card, Rules};

/// The columns that one reading makes of the lines.
#[derive(Clone, PartialEq)]
pub struct Tableau {
    pub columns: Vec<Vec<Card>>,
    /// Whether it is sure that any columns which are lacking are the last ones.
    pub ends_as_given: bool,
}

impl Tableau {
    /// Whether the cards lie as FreeCell deals them to so many columns.
    pub fn is_as_dealt(&self) -> bool {
        let count = self.columns.len();
        let is_dealt =
            |(index, cards): (usize, &Vec<_>)| cards.len() == (52 - index).div_ceil(count);
        u8::try_from(count).is_ok_and(|count| Rules::COLUMNS.contains(&count))
            && self.columns.iter().enumerate().all(is_dealt)
    }
}

/// The lines as the columns of a game that has `expected` of them, unless they are plainly more.
pub fn read(sheet: &Sheet<'_>, expected: usize) -> Tableau {
    if let Some(columns) = by_number(&sheet.strips) {
        return Tableau { columns, ends_as_given: true };
    }
    let columns = Vec::from_iter(sheet.strips.iter().map(|strip| strip.cards.clone()));
    let given = Tableau { columns, ends_as_given: false };
    if given.columns.len() >= expected || given.is_as_dealt() {
        return given;
    }

    // A blank line is an empty column where that gives the game its number of columns.
    let lacking = expected - given.columns.len();
    let mut blanks = Vec::from_iter(sheet.strips.iter().map(|strip| strip.blanks_before));
    let Some((leading, between)) = blanks.split_first_mut() else { return given };
    if between.iter().sum::<usize>() > lacking && !between.contains(&0) {
        // Double spacing puts a blank after every line, the empty ones too.
        for blanks in between.iter_mut().chain([&mut *leading]) {
            *blanks /= 2;
        }
    }
    let Some(still_lacking) = lacking.checked_sub(between.iter().sum()) else { return given };
    let ends_as_given = *leading == 0 && sheet.blanks >= still_lacking;
    let could_be_either = *leading > 0 && sheet.blanks >= still_lacking;
    *leading = if *leading >= still_lacking && !could_be_either { still_lacking } else { 0 };

    let mut columns = Vec::new();
    for (cards, blanks) in given.columns.into_iter().zip(blanks) {
        columns.resize(columns.len() + blanks, Vec::new());
        columns.push(cards);
    }
    Tableau { columns, ends_as_given }
}

/// Each column in the place that its label gives it, if they all have numbers of their own.
fn by_number(strips: &[Strip<'_>]) -> Option<Vec<Vec<Card>>> {
    let number = |strip: &Strip<'_>| match strip.label? {
        Label::Number(number) | Label::Column(Some(number)) => Some(usize::from(number)),
        _ => None,
    };
    let counts_from_zero = number(strips.first()?)? == 0;
    let mut columns: Vec<Option<Vec<Card>>> = Vec::new();
    for strip in strips {
        let index = match number(strip)? {
            number if counts_from_zero => number,
            0 => 9,
            number => number - 1,
        };
        columns.resize(columns.len().max(index + 1), None);
        if index > 9 || columns[index].replace(strip.cards.clone()).is_some() {
            return None;
        }
    }
    Some(columns.into_iter().map(Option::unwrap_or_default).collect())
}
