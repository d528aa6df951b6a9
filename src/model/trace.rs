//! Knowing the same cards again, wherever in a game they are met and however they are arranged.

use std::collections::BTreeSet;

use freecell_bot::rules::{Card, Position};
use serde::{Deserialize, Serialize};

/// Two unrelated deals have this many dealt pairs in common once in 10¹⁰ times.
const PAIRS_OF_KIN: usize = 12;
/// If they are all that one of two boards has left, this many are as telling.
const LAST_PAIRS_OF_KIN: usize = 6;
/// With fewer dealt pairs or fewer cards than these, unrelated games can end alike.
const TELLING_PAIRS: usize = 3;
const TELLING_CARDS: usize = 12;
/// The last prime below 2⁴⁸, so that any reader of JSON holds a fingerprint exactly.
const MODULUS: u64 = (1 << 48) - 59;

/// What is kept of a game to tell whether another is on its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// The dealt pairs of its start. They tell any position that still has enough of them.
    pairs: BTreeSet<u16>,
    /// The fingerprints of its start, and of positions too late for the pairs to tell.
    positions: BTreeSet<u64>,
}

impl Trace {
    /// Of a game's positions, from its start.
    pub fn of(mut positions: impl Iterator<Item = Position>) -> Self {
        let start = positions.next();
        let late = positions.filter(|position| {
            let cards: usize = position.columns().map(|it| position.pile(it).len()).sum();
            let pairs = dealt_pairs(position).count();
            cards >= TELLING_CARDS && (TELLING_PAIRS..PAIRS_OF_KIN).contains(&pairs)
        });
        Self {
            pairs: start.iter().flat_map(dealt_pairs).collect(),
            positions: start.into_iter().chain(late).map(|it| fingerprint(&it)).collect(),
        }
    }

    /// Whether the game with these positions, from its start, is on the same cards.
    pub fn is_met_in(&self, positions: &Positions) -> bool {
        let shared = self.pairs.intersection(&positions.pairs).count();
        let is_all_that_is_left = shared == self.pairs.len().min(positions.pairs.len());
        shared >= if is_all_that_is_left { LAST_PAIRS_OF_KIN } else { PAIRS_OF_KIN }
            || !self.positions.is_disjoint(&positions.fingerprints)
    }

    /// Takes in another trace of the same game, and says if it was one.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let is_same = self.pairs == other.pairs && !self.positions.is_disjoint(&other.positions);
        self.positions.extend(other.positions.iter().filter(|_| is_same));
        is_same
    }

    /// How many numbers it holds.
    pub fn size(&self) -> usize {
        self.pairs.len() + self.positions.len()
    }
}

/// Every position of a game, ready to be held against many traces.
pub struct Positions {
    pairs: BTreeSet<u16>,
    fingerprints: BTreeSet<u64>,
}

impl Positions {
    pub fn of(positions: impl Iterator<Item = Position>) -> Self {
        let mut positions = positions.peekable();
        Self {
            pairs: positions.peek().into_iter().flat_map(dealt_pairs).collect(),
            fingerprints: positions.map(|position| fingerprint(&position)).collect(),
        }
    }
}

/// Each card with the one on it, where no move could have put that there. Play only ever breaks
/// such pairs up, so a position has none that its deal had not.
fn dealt_pairs(position: &Position) -> impl Iterator<Item = u16> {
    let pairs = position.columns().flat_map(|column| position.pile(column).windows(2));
    let dealt = pairs.filter(|pair| pair[0].rank() != pair[1].rank() + 1);
    dealt.map(|pair| (52 * pair[0].index() + pair[1].index()) as u16)
}

/// The same whatever the rules, and the order of columns and cells. It is stored, so it may never
/// change.
fn fingerprint(position: &Position) -> u64 {
    let columns = position.columns().map(|column| position.pile(column));
    let mut columns: Vec<&[Card]> = columns.filter(|cards| !cards.is_empty()).collect();
    columns.sort_unstable();
    let digits = columns.iter().flat_map(|cards| cards.iter().map(|it| it.index() + 1).chain([0]));
    digits.fold(0, |sum, digit| (sum * 53 + digit as u64) % MODULUS)
}

#[cfg(test)]
mod tests {
    use freecell_bot::rules::{DealNumber, Rules};
    use freecell_bot::solver::{Solver, Verdict};

    use super::*;

    fn won_game(number: u64) -> Vec<Position> {
        let mut position = Position::deal(Rules::FREECELL, DealNumber::new(number).unwrap());
        let Verdict::Solved(line) = Solver::new().quick(&position) else { panic!("it is won") };
        let start = position.clone();
        let later = line.into_iter().map(|mv| {
            position.play(mv);
            position.clone()
        });
        [start].into_iter().chain(later).collect()
    }

    #[test]
    fn no_two_of_400_won_games_are_taken_for_each_other() {
        let games = Vec::from_iter((1..=400).map(won_game));
        let traces = Vec::from_iter(games.iter().map(|game| Trace::of(game.iter().cloned())));
        for (index, game) in games.into_iter().enumerate() {
            let positions = Positions::of(game.into_iter());
            let met = (0..).zip(&traces).filter(|(_, trace)| trace.is_met_in(&positions));
            assert_eq!(Vec::from_iter(met.map(|(index, _)| index)), [index]);
        }
    }

    #[test]
    fn a_game_meets_a_copy_made_at_any_of_its_positions() {
        for game in (1..=20).map(won_game) {
            let whole = Positions::of(game.iter().cloned());
            for copy in &game[..game.len() - 1] {
                assert!(Trace::of([copy.clone()].into_iter()).is_met_in(&whole));
            }
        }
    }
}
