//! Boards in fc-solve's format: a column a line, with optional foundations and cells.

use std::fmt;

use super::header::Header;
use super::record::Numbered;
use super::spelling::words;
use super::{Card, Place, Position, RecordError, Rules, Suit};

/// What a line holds, going by its label.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Foundations,
    Cells,
    Column,
}

/// The kind of line and what follows its label, or nothing for a line that has no label.
fn labelled(line: &str) -> Option<(Holds, &str)> {
    let (label, rest) = line.split_once(':')?;
    let holds = match label.trim().to_lowercase().as_str() {
        "foundations" | "foundation" | "founds" => Holds::Foundations,
        "freecells" | "free cells" | "cells" | "fc" => Holds::Cells,
        number if number.bytes().all(|b| b.is_ascii_digit()) => Holds::Column,
        _ => return None,
    };
    Some((holds, rest))
}

fn card(word: &str) -> Option<Card> {
    Card::read(&word.to_lowercase())
}

/// Whether the lines hold a board. `3d` and `ah` are moves too, so such words prove nothing.
pub(super) fn is_among(lines: &[Numbered<'_>]) -> bool {
    let is_only_a_card = |word: &&str| card(word).is_some() && word.contains(is_not_in_moves);
    let cards = lines.iter().flat_map(|(_, line)| words(line)).filter(is_only_a_card).count();
    let has_foundations =
        |(_, line): &Numbered<'_>| matches!(labelled(line), Some((Holds::Foundations, _)));
    cards >= 4 || lines.iter().any(has_foundations)
}

fn is_not_in_moves(c: char) -> bool {
    !c.is_ascii() || "sqtSQT".contains(c)
}

/// The cards read so far, each with the line that named it.
#[derive(Default)]
struct Sheet {
    seen: Vec<(Card, usize)>,
    home: Vec<Card>,
    cells: Vec<(usize, Option<Card>)>,
    columns: Vec<(usize, Vec<Card>)>,
}

impl Sheet {
    fn note(&mut self, card: Card, line: usize) -> Result<Card, RecordError> {
        if let Some(&(_, first)) = self.seen.iter().find(|(seen, _)| *seen == card) {
            return Err(RecordError::DoubledCard { line, first, card });
        }
        self.seen.push((card, line));
        Ok(card)
    }

    fn read_line(&mut self, line: usize, holds: Holds, text: &str) -> Result<(), RecordError> {
        let mut column = Vec::new();
        for word in words(text) {
            let unreadable = || RecordError::UnreadableCard { line, word: word.to_owned() };
            match (holds, word) {
                (Holds::Cells, "-" | "--") => self.cells.push((line, None)),
                (_, "-" | "--") => {}
                (Holds::Foundations, _) => {
                    let (suit, top) = foundation(word).ok_or_else(unreadable)?;
                    for card in (1..=top).filter_map(|rank| Card::new(rank, suit)) {
                        let card = self.note(card, line)?;
                        self.home.push(card);
                    }
                }
                (Holds::Cells, _) => {
                    let card = self.note(card(word).ok_or_else(unreadable)?, line)?;
                    self.cells.push((line, Some(card)));
                }
                (Holds::Column, _) => {
                    column.push(self.note(card(word).ok_or_else(unreadable)?, line)?);
                }
            }
        }
        if holds == Holds::Column {
            self.columns.push((line, column));
        }
        Ok(())
    }

    /// The number of columns, where the board itself leaves no doubt that it is not the usual one.
    /// Otherwise lines that are lacking are empty columns, which get lost in copying.
    fn evident_columns(&self, usual: u8) -> Option<u8> {
        let count = u8::try_from(self.columns.len()).ok().filter(|n| Rules::COLUMNS.contains(n))?;
        let as_dealt = (0..count)
            .zip(&self.columns)
            .all(|(index, (_, column))| column.len() == usize::from((52 - index).div_ceil(count)));
        (count > usual || as_dealt).then_some(count)
    }

    fn into_position(self, rules: Rules) -> Result<Position, RecordError> {
        let is_seen = |card: &Card| self.seen.iter().any(|(seen, _)| seen == card);
        let missing: Vec<_> = Card::deck().filter(|card| !is_seen(card)).collect();
        if !missing.is_empty() {
            return Err(RecordError::MissingCards(missing));
        }
        let (columns, cells) = (rules.columns(), rules.cells());
        if let Some(&(line, _)) = self.columns.get(usize::from(columns)) {
            return Err(RecordError::TooManyColumns { line, columns });
        }
        if let Some(&(line, _)) = self.cells.iter().skip(cells.into()).find(|c| c.1.is_some()) {
            return Err(RecordError::TooManyCells { line, cells });
        }

        let mut position = Position::bare(rules);
        for card in self.home {
            position.put(card, Place::Foundation);
        }
        for (cell, (_, held)) in position.cells().zip(self.cells) {
            held.into_iter().for_each(|card| position.put(card, cell));
        }
        for (column, (_, cards)) in position.columns().zip(self.columns) {
            cards.into_iter().for_each(|card| position.put(card, column));
        }
        Ok(position)
    }
}

/// `H-5`, `H-0` or `5H`.
fn foundation(word: &str) -> Option<(Suit, u8)> {
    let Some((suit, rank)) = word.split_once('-') else {
        return card(word).map(|top| (top.suit(), top.rank()));
    };
    let suit = Suit::read(suit.to_lowercase().parse().ok()?)?;
    Some((suit, if rank == "0" { 0 } else { Card::read_rank(&rank.to_lowercase())? }))
}

pub(super) fn read(lines: &[Numbered<'_>], fallback: Rules) -> Result<Position, RecordError> {
    let (mut sheet, mut header, mut header_line) = (Sheet::default(), Header::default(), 1);
    for &(line, text) in lines {
        let cards = words(text).filter(|word| card(word).is_some()).count();
        let is_prose = 2 * cards < words(text).count() || cards == 0;
        match labelled(text) {
            Some((holds, rest)) => sheet.read_line(line, holds, rest)?,
            None if is_prose && sheet.seen.is_empty() => {
                let said = Header::read(text).map_err(|why| RecordError::Shape { line, why })?;
                if said != Header::default() {
                    (header, header_line) = (said, line);
                }
            }
            None if words(text).next().is_none() => {}
            None => sheet.read_line(line, Holds::Column, text)?,
        }
    }
    let shaped = |header: Header| {
        header.over(fallback).map_err(|why| RecordError::Shape { line: header_line, why })
    };
    let stated = shaped(header)?;
    let columns = header.columns.or(sheet.evident_columns(stated.columns()));
    sheet.into_position(shaped(Header { columns, ..header })?)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |place| self.pile(place).iter().map(|c| c.letters()).collect::<Vec<_>>();
        if self.rules() != Rules::FREECELL {
            writeln!(f, "{}", self.rules())?;
        }
        if self.cards_home() > 0 {
            let top = |suit| self.foundation(suit).map_or('0', Card::rank_letter);
            let tops = Suit::ALL.map(|suit| format!("{}-{}", suit.letter(), top(suit)));
            writeln!(f, "Foundations: {}", tops.join(" "))?;
        }
        if self.free_cells() < self.rules().cells() {
            let held = self.cells().map(|cell| letters(cell).pop().unwrap_or_else(|| "-".into()));
            writeln!(f, "Freecells: {}", held.collect::<Vec<_>>().join(" "))?;
        }
        // Without its colon an empty column would be a blank line, which readers skip.
        let has_gap = self.columns().any(|column| self.pile(column).is_empty());
        for column in self.columns() {
            let cards = letters(column).join(" ");
            writeln!(f, "{}", if has_gap { format!(": {cards}") } else { cards }.trim_end())?;
        }
        Ok(())
    }
}
