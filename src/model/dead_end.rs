//! Positions from which the moves, if there are any, lead nowhere.

use freecell_bot::rules::{Card, Place, Position};

/// So few that a player could see it unaided. Knowing more is the coach's job.
const MOST_POSITIONS: usize = 12;

pub fn is_dead_end(position: &Position) -> bool {
    let mut seen = vec![essence(position)];
    let mut open = vec![position.clone()];
    while let Some(position) = open.pop() {
        if position.is_won() {
            return false;
        }
        for mv in position.moves() {
            let mut next = position.clone();
            next.play(mv);
            let essence = essence(&next);
            if !seen.contains(&essence) {
                if seen.len() == MOST_POSITIONS {
                    return false;
                }
                seen.push(essence);
                open.push(next);
            }
        }
    }
    true
}

/// What each card lies on, whichever cell or column that is in. A card that is home has nothing.
fn essence(position: &Position) -> [Option<Under>; 52] {
    let mut essence = [None; 52];
    for place in position.columns().chain(position.cells()) {
        let mut under = if matches!(place, Place::Cell(_)) { Under::Cell } else { Under::Floor };
        for &card in position.pile(place) {
            essence[card.index()] = Some(under);
            under = Under::Card(card);
        }
    }
    essence
}

#[derive(Clone, Copy, PartialEq)]
enum Under {
    Cell,
    Floor,
    Card(Card),
}
