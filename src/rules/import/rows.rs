//! A board's lines as rows, the way that it looks on a screen.

use super::columns::Tableau;
use super::sheet::{Strip, card, is_gap};
use crate::rules::spelling::divides_words;
use crate::rules::{Card, Rules};

/// What a table or a spreadsheet puts between its columns.
const DIVIDERS: [char; 4] = ['\t', '|', ',', ';'];
const MOST_COLUMNS: usize = 10;

/// A card or a mark for a gap, and which characters of its line it takes.
#[derive(Clone, Copy)]
struct Token {
    card: Option<Card>,
    start: usize,
    end: usize,
}

/// The column of each card in a row.
type Placed = Vec<(usize, Card)>;

fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for word in line.split(divides_words) {
        let end = start + word.chars().count();
        let card = card(word.trim_matches(['*', '>']));
        if !word.is_empty() && (card.is_some() || is_gap(word)) {
            tokens.push(Token { card, start, end });
        }
        start = end + 1;
    }
    tokens
}

/// Whether a line marks gaps between or beside its cards, as no column would.
pub fn has_marked_gaps(strips: &[Strip<'_>]) -> bool {
    let has_gap = |strip: &Strip<'_>| tokens(strip.text).iter().any(|token| token.card.is_none());
    strips.iter().any(|strip| !strip.cards.is_empty() && has_gap(strip))
}

/// The cards and gaps of a line, in order.
pub fn places(strip: &Strip<'_>) -> Vec<Option<Card>> {
    tokens(strip.text).into_iter().map(|token| token.card).collect()
}

/// Whether every line is flush left with single spaces, as a web page would leave any text.
fn is_packed(strips: &[Strip<'_>]) -> bool {
    let rows = Vec::from_iter(strips.iter().map(|strip| tokens(strip.text)));
    let starts = Vec::from_iter(rows.iter().filter_map(|row| row.first()).map(|token| token.start));
    divider(strips).is_none()
        && !has_marked_gaps(strips)
        && starts.iter().all(|&start| start == starts[0])
        && rows.iter().all(|row| row.windows(2).all(|pair| pair[1].start == pair[0].end + 1))
}

/// Whether spaces stand for a card somewhere, so that marks do not stand for every gap.
fn has_spaced_gaps(strips: &[Strip<'_>]) -> bool {
    let indent = |strip: &Strip<'_>| strip.text.len() - strip.text.trim_start().len();
    let is_spaced = |strip: &Strip<'_>| {
        strip.text.trim().contains("    ") || indent(strip) >= indent(&strips[0]) + 3
    };
    strips.iter().any(is_spaced)
}

/// Whether the lines could be the rows of a real game with their gaps closed up. `tableau` is what
/// they have been read as.
pub fn may_have_lost_spacing(strips: &[Strip<'_>], tableau: &Tableau, rules: Rules) -> bool {
    let hides_its_gaps = |strip: &Strip<'_>| {
        let last_card = tokens(strip.text).into_iter().rfind(|token| token.card.is_some());
        let rest = String::from_iter(strip.text.chars().skip(last_card.map_or(0, |it| it.end)));
        strip.cards.len() < rules.columns().into()
            && rest.len() < 3
            && !rest.contains(['\t', ',', ';'])
    };
    let is_built = |pair: &[Strip<'_>]| {
        let mut above = pair[0].cards.iter();
        pair[1].cards.iter().all(|&card| above.any(|&onto| rules.builds(card, onto)))
    };
    let is_aligned = divider(strips).is_none() && !has_marked_gaps(strips) && !is_packed(strips);
    !is_aligned
        && tableau.columns.is_sorted_by(|left, right| left.len() >= right.len())
        && strips.iter().any(hides_its_gaps)
        && strips.windows(2).skip(rules.dealt_to_column(0) - 1).all(is_built)
}

/// The columns, if every card lies under another or in the first row.
pub fn read(strips: &[Strip<'_>], expected: usize) -> Option<Tableau> {
    let rows = Vec::from_iter(strips.iter().map(|strip| tokens(strip.text)));
    let first = rows.first()?;
    // With a divider or a mark for each, the empty columns on the right are there to count.
    let (placed, width) = match divider(strips) {
        Some(divider) => by_divider(strips, &rows, divider, expected),
        None if has_marked_gaps(strips) && has_spaced_gaps(strips) => {
            (by_alignment(&rows, expected)?, first.len())
        }
        None if has_marked_gaps(strips) => (by_counting(&rows), first.len()),
        None if is_packed(strips) => (by_counting(&rows), 0),
        None => (by_alignment(&rows, expected)?, 0),
    };
    let mut columns: Vec<Vec<Card>> = vec![Vec::new(); width.min(expected)];
    for (depth, row) in placed.into_iter().enumerate() {
        for (index, card) in row {
            if index >= MOST_COLUMNS {
                return None;
            }
            columns.resize(columns.len().max(index + 1), Vec::new());
            if columns[index].len() != depth {
                return None;
            }
            columns[index].push(card);
        }
    }
    let is_complete =
        columns.iter().flatten().count() == strips.iter().flat_map(|it| &it.cards).count();
    is_complete.then_some(Tableau { columns, ends_as_given: false })
}

fn divider(strips: &[Strip<'_>]) -> Option<char> {
    let first = strips.first()?;
    DIVIDERS.into_iter().find(|&it| first.text.matches(it).count() + 1 >= first.cards.len().max(2))
}

fn by_divider(
    strips: &[Strip<'_>],
    rows: &[Vec<Token>],
    divider: char,
    expected: usize,
) -> (Vec<Placed>, usize) {
    // A bar on the left is a table's border, unless it is needed to end an empty first column.
    let first = strips[0].text.trim_start();
    let border = usize::from(first.starts_with('|') && first.matches('|').count() >= expected);
    let place = |(strip, row): (&Strip<'_>, &Vec<Token>)| {
        let column = |token: &Token| {
            let dividers = strip.text.chars().take(token.start).filter(|&c| c == divider);
            dividers.count().saturating_sub(border)
        };
        row.iter().filter_map(|token| token.card.map(|card| (column(token), card))).collect()
    };
    let width = (strips[0].text.matches(divider).count() + 1).saturating_sub(2 * border);
    (strips.iter().zip(rows).map(place).collect(), width)
}

fn by_counting(rows: &[Vec<Token>]) -> Vec<Placed> {
    let place =
        |row: &Vec<Token>| (0..).zip(row).filter_map(|(at, it)| Some((at, it.card?))).collect();
    rows.iter().map(place).collect()
}

fn by_alignment(rows: &[Vec<Token>], expected: usize) -> Option<Vec<Placed>> {
    let mut above = first_row(rows.first()?, expected);
    let mut placed = Vec::new();
    for row in rows {
        if row.len() == above.len() {
            above = above.iter().zip(row).map(|(&(column, _), &token)| (column, token)).collect();
        } else {
            // A ten is wider than other cards, so either end may be the one that lines up.
            let under = |&token: &Token| {
                let is_over =
                    |(_, it): &&(usize, Token)| it.start == token.start || it.end == token.end;
                above.iter().find(is_over).map(|&(column, _)| (column, token))
            };
            above = row.iter().map(under).collect::<Option<_>>()?;
        }
        placed.push(
            above.iter().filter_map(|&(column, token)| Some((column, token.card?))).collect(),
        );
    }
    Some(placed)
}

/// The first row's cards with their columns. An empty column is a gap as wide as a card's place.
fn first_row(row: &[Token], expected: usize) -> Vec<(usize, Token)> {
    let steps_between = |edge: fn(&Token) -> usize| {
        Vec::from_iter(row.windows(2).map(|pair| edge(&pair[1]) - edge(&pair[0])))
    };
    // Beside a ten, the edge that does not line up takes a short step.
    let by_edge = [steps_between(|token| token.start), steps_between(|token| token.end)];
    let steps = by_edge.into_iter().max_by_key(|steps| steps.iter().copied().min());
    let steps = steps.unwrap_or_default();
    let pitch = steps.iter().copied().min().unwrap_or(1);
    let mut offsets = vec![0];
    for step in steps {
        let columns = if row.len() < expected { (step + 1) / pitch } else { 1 };
        offsets.push(offsets[offsets.len() - 1] + columns.max(1));
    }
    offsets.into_iter().zip(row.iter().copied()).collect()
}
