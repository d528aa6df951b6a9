//! Every way to lay out a board's lines, whether or not a game could lead there.

use super::columns::{self, Tableau};
use super::labels::Label;
use super::rows;
use super::sheet::{Sheet, Strip};
use crate::rules::Card;

/// A cell, with the line that gives it.
pub type Cell = (usize, Option<Card>);

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Columns,
    Rows,
}

pub struct Reading<'a> {
    pub layout: Layout,
    pub cells: Vec<Cell>,
    /// Whether a line that does not say so was taken for the cells.
    pub has_bare_cells: bool,
    pub strips: &'a [Strip<'a>],
    pub tableau: Tableau,
}

/// The layout, if the text says it outright.
pub fn stated_layout(sheet: &Sheet<'_>) -> Option<Layout> {
    let mut labels = sheet.strips.iter().filter_map(|strip| strip.label);
    if sheet.is_text_board || labels.clone().any(|label| matches!(label, Label::Column(_))) {
        Some(Layout::Columns)
    } else {
        (sheet.has_numbers || labels.any(|label| label == Label::Row)).then_some(Layout::Rows)
    }
}

/// The readings for a game that has `expected` columns. The plainest comes first.
pub fn all<'a>(sheet: &'a Sheet<'a>, expected: usize) -> Vec<Reading<'a>> {
    let stated = stated_layout(sheet);
    let mut readings = Vec::new();
    for (bare_cells, strips) in divisions(sheet) {
        let has_bare_cells = bare_cells.is_some();
        let cells = bare_cells.map_or(sheet.cells.clone(), |strip| {
            rows::places(strip).into_iter().map(|held| (strip.line, held)).collect()
        });
        let mut add = |layout, tableau| {
            readings.push(Reading {
                layout,
                cells: cells.clone(),
                has_bare_cells,
                strips,
                tableau,
            });
        };
        if stated != Some(Layout::Rows) {
            // Otherwise any short column could be the cells, with an empty column left out.
            let is_like_a_column =
                bare_cells.is_some_and(|cells| strips.iter().any(|it| it.label == cells.label));
            let is_whole = |it: &Tableau| !is_like_a_column || it.columns.len() >= expected;
            let ways = columns::read(strips, expected).into_iter().filter(is_whole);
            ways.for_each(|tableau| add(Layout::Columns, tableau));
        }
        if stated != Some(Layout::Columns)
            && is_one_block(strips)
            && let Some(tableau) = rows::read(strips, expected)
        {
            add(Layout::Rows, tableau);
        }
    }
    readings
}

/// The whole deck as one list, however it has been wrapped.
pub fn dealing_order(sheet: &Sheet<'_>) -> Option<Vec<Card>> {
    let strips = &sheet.strips;
    let lengths = Vec::from_iter(strips.iter().map(|strip| strip.cards.len()));
    let (&last, full) = lengths.split_last()?;
    let (&shortest, &longest) =
        (full.iter().min().unwrap_or(&last), full.iter().max().unwrap_or(&last));
    // Wrapping at a number of characters fits fewer cards into a line with tens in it.
    let is_wrapped = last <= longest && longest - shortest <= if longest > 10 { 2 } else { 0 };
    let is_list = stated_layout(sheet).is_none() && !rows::has_marked_gaps(strips);
    let deck = Vec::from_iter(strips.iter().flat_map(|strip| strip.cards.iter().copied()));
    (is_wrapped && is_list && is_one_block(strips) && deck.len() == 52).then_some(deck)
}

/// The lines of the tableau: all of them, or all but a first or last one that could be the cells.
fn divisions<'a>(sheet: &'a Sheet<'a>) -> Vec<(Option<&'a Strip<'a>>, &'a [Strip<'a>])> {
    let could_be_cells = |(strip, others): &(&Strip<'_>, &[Strip<'_>])| {
        let is_bare = matches!(strip.label, None | Some(Label::Other(None)));
        is_bare && sheet.cells.is_empty() && !strip.cards.is_empty() && !others.is_empty()
    };
    let ends = [sheet.strips.split_first(), sheet.strips.split_last()].into_iter().flatten();
    let divided = ends.filter(could_be_cells).map(|(cells, others)| (Some(cells), others));
    [(None, &sheet.strips[..])].into_iter().chain(divided).collect()
}

/// Whether no line is empty or set apart from the others.
fn is_one_block(strips: &[Strip<'_>]) -> bool {
    strips.iter().all(|strip| !strip.cards.is_empty())
        && strips.windows(3).all(|three| three[1].blanks_before == three[2].blanks_before)
}
