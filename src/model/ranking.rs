//! Who comes first.

use serde::{Deserialize, Serialize};

use super::{Name, PlayerId, Score};

/// What decides between wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ranking {
    #[default]
    Moves,
    Time,
    /// Moves and undos together.
    Strict,
}

/// Lower is better.
pub type SortKey = [i64; 6];

/// A player's scores added up. Moves, undos and time are those of wins only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub wins: u32,
    pub assisted_wins: u32,
    pub moves: u32,
    pub undos: u32,
    pub millis: u64,
    /// In the games that were lost.
    pub cards_home: u32,
}

impl Total {
    pub fn of(scores: &[Score]) -> Self {
        let mut total = Self::default();
        for score in scores {
            if score.is_win() {
                total.wins += 1;
                total.assisted_wins += u32::from(score.assisted);
                total.moves += score.moves;
                total.undos = total.undos.saturating_add(score.undos);
                total.millis += score.millis;
            } else {
                total.cards_home += u32::from(score.cards_home);
            }
        }
        total
    }

    pub fn order(&self, ranking: Ranking) -> SortKey {
        let [wins, assisted, moves, undos, home] =
            [self.wins, self.assisted_wins, self.moves, self.undos, self.cards_home].map(i64::from);
        let millis = i64::try_from(self.millis).unwrap_or(i64::MAX);
        let [first, second, third] = match ranking {
            Ranking::Moves => [moves, undos, millis],
            Ranking::Time => [millis, moves, undos],
            Ranking::Strict => [moves + undos, millis, 0],
        };
        [-wins, assisted, first, second, third, -home]
    }
}

#[derive(Clone, Debug)]
pub struct Ranked<T> {
    /// From 1. Equals share a rank.
    pub rank: usize,
    pub player: PlayerId,
    pub name: Name,
    pub result: T,
}

/// Puts players in order, lowest key first.
pub fn rank<T, K: Ord>(
    players: impl IntoIterator<Item = (PlayerId, Name, T)>,
    key: impl Fn(&T) -> K,
) -> Vec<Ranked<T>> {
    let unranked = |(player, name, result)| Ranked { rank: 1, player, name, result };
    let mut rows: Vec<_> = players.into_iter().map(unranked).collect();
    rows.sort_by_key(|row| key(&row.result));
    for index in 1..rows.len() {
        let ties = key(&rows[index].result) == key(&rows[index - 1].result);
        rows[index].rank = if ties { rows[index - 1].rank } else { index + 1 };
    }
    rows
}
