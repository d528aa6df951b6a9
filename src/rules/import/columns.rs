//! A board's lines as columns, and where its empty columns go.

use super::labels::Label;
use super::sheet::Strip;
use crate::rules::Card;

/// The columns that one reading makes of the lines.
pub struct Tableau {
    pub columns: Vec<Vec<Card>>,
    /// Whether it is sure that any columns which are lacking are the last ones.
    pub ends_as_given: bool,
}

/// Every way in which blank lines, as empty columns, make up the `expected` number. If there is
/// none, the lines as they are.
pub fn read(strips: &[Strip<'_>], expected: usize) -> Vec<Tableau> {
    if let Some(columns) = by_number(strips) {
        return vec![Tableau { columns, ends_as_given: true }];
    }
    let (Some(first), Some(last)) = (strips.first(), strips.last()) else {
        return vec![with_blanks(strips, 0, 0, 0)];
    };
    let mut ways = Vec::new();
    // Double spacing puts a blank after every line, the empty ones too.
    let is_double = strips[1..].iter().all(|strip| strip.blanks_before % 2 == 1);
    for spacing in 1..=1 + usize::from(is_double) {
        let between: usize = strips[1..].iter().map(|strip| strip.blanks_before / spacing).sum();
        let Some(at_ends) = expected.checked_sub(strips.len() + between) else { continue };
        let leading = at_ends.saturating_sub(last.blanks_after / spacing)
            ..=at_ends.min(first.blanks_before / spacing);
        ways.extend(leading.map(|leading| with_blanks(strips, spacing, leading, expected)));
    }
    if ways.is_empty() {
        ways.push(with_blanks(strips, 0, 0, 0));
    }
    ways
}

/// An empty column for every `spacing` blank lines, or none for 0, filled up to `count`.
fn with_blanks(strips: &[Strip<'_>], spacing: usize, leading: usize, count: usize) -> Tableau {
    let mut columns = Vec::new();
    for (index, strip) in strips.iter().enumerate() {
        let between = strip.blanks_before.checked_div(spacing).unwrap_or(0);
        columns.resize(columns.len() + if index == 0 { leading } else { between }, Vec::new());
        columns.push(strip.cards.clone());
    }
    columns.resize(columns.len().max(count), Vec::new());
    // A label is a way to write an empty column, so none has been lost between them.
    Tableau { columns, ends_as_given: strips.iter().all(|strip| strip.label.is_some()) }
}

/// Each column in the place that its label gives it, if they all have numbers of their own.
fn by_number(strips: &[Strip<'_>]) -> Option<Vec<Vec<Card>>> {
    let number = |strip: &Strip<'_>| match strip.label? {
        Label::Other(number) | Label::Column(number) => number.map(usize::from),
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
