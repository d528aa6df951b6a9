//! The fewest moves that a win could take. It never overestimates; `docs/solver.md` says why.

use super::card_set::{BLACK, CLUBS, Cards, DECK, bit, each, wanted_by};
use super::setup::Setup;
use super::table::Table;

/// What some columns must pay for, whatever is played.
#[derive(Clone, Copy, Default)]
pub(super) struct Bound {
    /// How many runs lie on a card that has to be home before they can follow by themselves.
    pub blocking_runs: usize,
    /// The cards of those runs.
    lifted: Cards,
    /// One card of each such run that could be sent home early instead.
    hurried: Cards,
    /// The highest card of every run.
    heads: Cards,
}

/// The columns of one table with their bounds. A few moves later, most are still the same.
pub(super) struct ColumnBounds([(Cards, Bound); 10]);

impl ColumnBounds {
    pub fn of(table: &Table, setup: &Setup<'_>) -> Self {
        let mut columns = [(0, Bound::default()); 10];
        for (column, &pile) in columns.iter_mut().zip(&table.piles) {
            *column = (pile, Bound::of_column(pile, table, setup));
        }
        Self(columns)
    }

    /// The bound of that table, or of one a stride later.
    pub fn total(&self, table: &Table, setup: &Setup<'_>) -> Bound {
        let mut total = Bound::default();
        for (&pile, &(known_pile, known)) in table.piles.iter().zip(&self.0) {
            if pile == known_pile {
                total.add(known)
            } else {
                total.add(Bound::of_column(pile, table, setup))
            }
        }
        total
    }
}

/// The lower cards that keep a card from going home by itself: of its suit, and of other suits.
fn awaited(card: u8, setup: &Setup<'_>) -> (Cards, Cards) {
    let lower = bit(card & !3) - 1;
    let other_colour = if BLACK & bit(card) == 0 { BLACK } else { !BLACK };
    let waits_for_colour = !setup.by_suit && card >= 8;
    (lower & CLUBS << (card % 4), if waits_for_colour { lower & other_colour } else { 0 })
}

impl Bound {
    #[inline(always)]
    fn add(&mut self, column: Self) {
        self.blocking_runs += column.blocking_runs;
        self.lifted |= column.lifted;
        self.hurried |= column.hurried;
        self.heads |= column.heads;
    }

    #[inline(always)]
    fn of_column(pile: Cards, table: &Table, setup: &Setup<'_>) -> Self {
        let mut bound = Self::default();
        let (mut card, mut beneath) = (table.top_of(pile), pile);
        let (mut run, mut on_own_suit, mut on_other_colour) = (0, false, 0);
        while beneath != 0 {
            beneath ^= bit(card);
            run |= bit(card);
            let (own_suit, other_colour) = awaited(card, setup);
            on_own_suit |= beneath & own_suit != 0;
            if beneath & other_colour != 0 {
                on_other_colour = bit(card);
            }

            let under = table.under(card);
            if !setup.builds(card, under) {
                bound.heads |= bit(card);
                if on_own_suit || on_other_colour != 0 {
                    bound.blocking_runs += 1;
                    bound.lifted |= run;
                    bound.hurried |= if on_own_suit { 0 } else { on_other_colour };
                }
                (run, on_own_suit, on_other_colour) = (0, false, 0);
            }
            card = under;
        }
        bound
    }

    /// False if the position is sure to take more than this many moves.
    pub fn allows(&self, table: &Table, setup: &Setup<'_>, moves: usize) -> bool {
        let Some(spare) = moves.checked_sub(self.blocking_runs) else { return false };
        if moves == 0 {
            return table.is_won();
        }
        let mut covers = [0; 64];
        for top in each(table.exposed) {
            let (mut card, mut above) = (top, 0);
            while bit(card) & DECK != 0 {
                covers[usize::from(card & 63)] = above;
                above |= bit(card);
                card = table.under(card);
            }
        }
        let game = EasierGame { bound: self, table, setup, covers };
        game.is_won_within(table.home, self.lifted, spare)
    }
}

/// The game with room for any number of cards: a move lifts a whole run out of the way, or sends
/// one card home early. What cannot be won here in some number of moves cannot be won at all.
struct EasierGame<'a> {
    bound: &'a Bound,
    table: &'a Table,
    setup: &'a Setup<'a>,
    /// The cards that lie on each card.
    covers: [Cards; 64],
}

impl EasierGame<'_> {
    fn is_won_within(&self, mut home: Cards, lifted: Cards, moves: usize) -> bool {
        let cover = |card: u8, home: Cards| self.covers[usize::from(card & 63)] & !(home | lifted);
        let (wanted, free) = loop {
            let wanted = wanted_by(home);
            let free = self.setup.autoplayable(home) | self.bound.hurried;
            let due = each(wanted & free).filter(|&card| cover(card, home) == 0);
            match due.map(bit).sum() {
                0 => break (wanted, free),
                due => home |= due,
            }
        };

        // One of the wanted cards is the next to go home, so each is tried.
        home == DECK
            || each(wanted).any(|card| {
                let (runs, cards) = self.runs_of(cover(card, home));
                let cost = runs + usize::from(free & bit(card) == 0);
                cost <= moves && self.is_won_within(home | bit(card), lifted | cards, moves - cost)
            })
    }

    /// How many runs these cards belong to, and the cards from each of them to its run's head.
    fn runs_of(&self, cards: Cards) -> (usize, Cards) {
        let (mut runs, mut whole) = (0, 0);
        // A run's lowest card comes first, and leads to all the others.
        for mut card in each(cards) {
            if whole & bit(card) == 0 {
                runs += 1;
                while self.bound.heads & bit(card) == 0 {
                    whole |= bit(card);
                    card = self.table.under(card);
                }
                whole |= bit(card);
            }
        }
        (runs, whole)
    }
}
