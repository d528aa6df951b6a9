//! What a line is for, in terms that a player can see coming.

use freecell_bot::rules::{Card, Move, Place, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A card that is covered now goes home.
    Frees(Card),
    /// A card that could already move goes home.
    SendsHome(Card),
    Empties(Place),
    Wins,
}

/// The first thing that a line achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose {
    pub aim: Aim,
    /// After how many of its moves.
    pub moves: usize,
}

impl Purpose {
    /// Of a line that wins from this position.
    pub fn of(start: &Position, line: &[Move]) -> Self {
        let piles = || start.columns().chain(start.cells()).map(|place| start.pile(place));
        let is_covered = |card: &Card| piles().all(|pile| pile.last() != Some(card));

        let mut position = start.clone();
        for (moves, &mv) in (1..).zip(line) {
            let by_hand = (mv.to() == Place::Foundation).then_some(mv.card());
            let followers = position.play(mv).into_iter().map(|homecoming| homecoming.card);
            let freed = by_hand.into_iter().chain(followers).find(is_covered);
            let is_emptied = |&column: &Place| {
                position.pile(column).is_empty() && !start.pile(column).is_empty()
            };
            let aim = (position.is_won() && moves == 1).then_some(Aim::Wins);
            let aim = aim
                .or(freed.map(Aim::Frees))
                .or(position.columns().find(is_emptied).map(Aim::Empties))
                .or(by_hand.map(Aim::SendsHome));
            if let Some(aim) = aim {
                return Self { aim, moves };
            }
        }
        Self { aim: Aim::Wins, moves: line.len() }
    }
}

#[cfg(test)]
mod tests {
    use freecell_bot::rules::{Line, Rules, Suit};

    use super::*;

    fn purpose(deal: &str, played: &str, line: &str) -> (Aim, usize) {
        let mut position = Position::deal(Rules::FREECELL, deal.parse().unwrap());
        for mv in Line::read(&position, played).unwrap().moves {
            position.play(mv);
        }
        let Purpose { aim, moves } =
            Purpose::of(&position, &Line::read(&position, line).unwrap().moves);
        (aim, moves)
    }

    #[test]
    fn it_is_the_first_card_dug_out_or_column_emptied() {
        let ace = Card::new(1, Suit::Clubs).unwrap();
        assert_eq!(purpose("1", "", "1a 6b 6c"), (Aim::Frees(ace), 3));
        // The ace of hearts lies open, and would go home after any move.
        assert_eq!(purpose("848585", "", "1a 5b"), (Aim::Frees(ace), 2));

        let played = "5a 68 18 38 78 62 52 53";
        let three = Card::new(3, Suit::Spades).unwrap();
        assert_eq!(purpose("848585", played, "6f"), (Aim::SendsHome(three), 1));
        assert_eq!(purpose("848585", played, "1b 5c"), (Aim::Empties(Place::Column(4)), 2));
    }
}
