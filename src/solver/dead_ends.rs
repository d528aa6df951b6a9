//! Sees early that a game of ForeCell is lost. It never calls a winnable one lost;
//! `docs/solver.md` says why.
//!
//! A lost game can have millions of positions that differ only in how the same moved cards are
//! arranged. This plays an easier game, in which they take any arrangement that there is room for.

use std::collections::HashMap;

use super::card_set::{BLACK, Cards, DECK, KINGS, bit, each, slot, wanted_by};
use super::setup::Setup;
use super::table::Table;

/// A stage is remembered for each so many positions of a search's budget, which adds little to it.
const POSITIONS_PER_STAGE: usize = 32;

/// A position of the easier game. A card in neither set is afloat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    /// The cards that lie as they did at the start, as does all beneath them.
    unmoved: Cards,
    home: Cards,
}

pub(super) struct DeadEnds<'a> {
    setup: &'a Setup<'a>,
    verdicts: HashMap<Stage, bool>,
    most_stages: usize,
}

impl<'a> DeadEnds<'a> {
    /// Nothing for rules that the easier game does not cover.
    pub fn of(setup: &'a Setup<'a>, positions: usize) -> Option<Self> {
        let is_covered = setup.founders == KINGS && !setup.by_suit;
        let most_stages = positions / POSITIONS_PER_STAGE;
        is_covered.then(|| Self { setup, verdicts: HashMap::new(), most_stages })
    }

    pub fn contains(&mut self, table: &Table) -> bool {
        let (start, in_columns) = (self.setup.start, !(table.held | table.home));
        let lies_as_at_start = |&card: &u8| {
            in_columns & bit(card) != 0 && table.under(card) == self.setup.first_under[slot(card)]
        };
        let unmoved = start.columns().flat_map(|column| {
            start.pile(column).iter().map(|card| card.index() as u8).take_while(lies_as_at_start)
        });
        self.is_lost(Stage { unmoved: unmoved.map(bit).sum(), home: table.home })
    }

    fn is_lost(&mut self, stage: Stage) -> bool {
        if let Some(&known) = self.verdicts.get(&stage) {
            return known;
        }
        if stage.home == DECK || self.verdicts.len() >= self.most_stages {
            return false;
        }
        let is_lost = self.stages_after(stage).into_iter().all(|next| self.is_lost(next));
        self.verdicts.insert(stage, is_lost);
        is_lost
    }

    /// A move sends a card home or sets one afloat, so no stage comes round again.
    fn stages_after(&self, Stage { unmoved, home }: Stage) -> Vec<Stage> {
        let covered = each(unmoved).fold(0, |all, it| all | bit(self.setup.first_under[slot(it)]));
        let (tops, afloat) = (unmoved & !covered, DECK & !(unmoved | home));
        let gaps = u32::from(self.setup.start.rules().columns()) - tops.count_ones();
        let ready = wanted_by(home) & (tops | afloat);
        let send_home = |cards: Cards| Stage { unmoved: unmoved & !cards, home: home | cards };
        let float = |card: Cards| Stage { unmoved: unmoved ^ card, home };

        let due = ready & self.setup.autoplayable(home);
        if due != 0 {
            return vec![send_home(due)];
        }
        let fits = |afloat, bare| cells_needed(afloat, tops, gaps, bare) <= self.setup.cells.into();
        let sent = each(ready).map(bit).filter(|&card| fits(afloat, card)).map(send_home);
        let floated = each(tops).map(bit).filter(|&card| fits(afloat | card, card)).map(float);
        sent.chain(floated).collect()
    }
}

/// The fewest cells that hold the cards afloat, when the rest are built on `tops`, on each other or
/// from the `gaps`, and nothing lies on the card that is `bare`.
fn cells_needed(afloat: Cards, tops: Cards, gaps: u32, bare: Cards) -> u32 {
    let mut cells = (afloat & KINGS).count_ones().saturating_sub(gaps);
    // Colours alternate, so a run keeps to one of two ladders of cards.
    for mut colour in [BLACK, !BLACK] {
        let mut places = gaps;
        for rank in (0..13).rev() {
            let count = |cards: Cards| (cards & colour & 0xf << (4 * rank)).count_ones();
            let built = count(afloat).min(places);
            if rank < 12 {
                cells += count(afloat) - built;
            }
            places = built.min(count(afloat & !bare)) + count(tops & !bare);
            colour = !colour;
        }
    }
    cells
}
