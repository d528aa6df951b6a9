//! How far from won a position looks.

use super::card_set::Cards;
use super::outlook::Outlook;
use super::setup::Setup;
use super::weights::Term;

/// Counts a set of a few cards, which is quicker than `count_ones` without a CPU instruction.
fn few(cards: Cards) -> i32 {
    let rest = cards & cards.wrapping_sub(1);
    i32::from(cards != 0) + i32::from(rest != 0) + i32::from(rest & rest.wrapping_sub(1) != 0)
}

/// Lower is nearer to won.
#[inline(always)]
pub(super) fn score(outlook: &Outlook, setup: &Setup<'_>) -> i32 {
    let &Outlook { exposed, leaders, held, home, wanted, .. } = outlook;
    let &Outlook { empty_columns, free_cells, cost, depths, .. } = outlook;
    let weights = setup.weights;
    let (blockers, feet) = (setup.blockers & outlook.key.as_at_start(), outlook.key.on_floor());
    let need_for_room =
        weights.of(Term::Room) + weights.of(Term::RoomPerBlocker) * blockers.count_ones() as i32;
    let room = setup.room[free_cells.min(4)][empty_columns.min(3)] * need_for_room / 128;
    let digging = weights.of(Term::OnWanted) * depths.total()
        + weights.of(Term::OnNearestWanted) * depths.least(8)
        + weights.of(Term::OnLowestWanted) * depths.of_lowest_card();

    let welcome = setup.children(exposed);
    let freedom = weights.of(Term::HeldCanLeave) * few(held & welcome)
        + weights.of(Term::ExposedCanLeave) * few(exposed & welcome)
        + weights.of(Term::BlockerIsWelcome) * (blockers & welcome).count_ones() as i32
        + weights.of(Term::BlockerCanLeave) * few(blockers & leaders & welcome)
        + weights.of(Term::FootCanLeave) * few(feet & leaders & welcome)
        + weights.of(Term::Single) * few(feet & exposed)
        + weights.of(Term::CanGoHome) * few((exposed | held) & wanted);

    let lowest = (!home).trailing_zeros() as i32 / 4;
    let highest = (67 - home.leading_zeros() as i32) / 4;
    let foundations = weights.of(Term::Lead) * (highest - lowest)
        + weights.of(Term::Progress) * lowest
        + weights.of(Term::HeldFarFromHome) * few(held >> 12 >> (4 * lowest));

    cost + room + digging + freedom + foundations
}
