//! How far from won a position looks.

use super::card_set::{Cards, each};
use super::setup::Setup;
use super::table::Table;
use super::weights::Term;

/// Counts a set of a few cards, which is quicker than `count_ones` without a CPU instruction.
fn few(cards: Cards) -> i32 {
    let rest = cards & cards.wrapping_sub(1);
    i32::from(cards != 0) + i32::from(rest != 0) + i32::from(rest & rest.wrapping_sub(1) != 0)
}

/// Lower is nearer to won.
#[inline]
pub(super) fn score(table: &Table, setup: &Setup<'_>) -> i32 {
    let weights = setup.weights;
    let by_count = |first: Term, count: u8, limit: u8| {
        if count < limit { weights.0[first as usize + usize::from(count)] } else { 0 }
    };
    let room = by_count(Term::FreeCells, table.free_cells, 4)
        + by_count(Term::EmptyColumns, table.empty_columns, 3)
        + weights.when(Term::Cramped, table.free_cells + table.empty_columns == 0);

    let wanted = table.wanted();
    let (mut buried, mut nearest, mut on_lowest) = (0, 8, None);
    for card in each(wanted & !table.held) {
        let depth = table.depth(card);
        buried += depth;
        nearest = nearest.min(depth);
        on_lowest = on_lowest.or(Some(depth));
    }
    let digging = weights.of(Term::OnWanted) * buried
        + weights.of(Term::OnNearestWanted) * nearest
        + weights.of(Term::OnLowestWanted) * on_lowest.unwrap_or(0);

    let welcome = setup.children(table.exposed);
    let freedom = weights.of(Term::HeldCanLeave) * few(table.held & welcome)
        + weights.of(Term::ExposedCanLeave) * few(table.exposed & welcome)
        + weights.of(Term::CanGoHome) * few((table.exposed | table.held) & wanted);

    let lowest = (!table.home).trailing_zeros() as i32 / 4;
    let highest = (67 - table.home.leading_zeros() as i32) / 4;
    let foundations =
        weights.of(Term::Lead) * (highest - lowest) + weights.of(Term::Progress) * lowest;

    table.cost + room + digging + freedom + foundations
}
