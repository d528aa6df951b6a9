//! A player's running totals, kept up game by game so that reading them costs the same for ever.

use freecell_bot::rules::Rules;
use serde::{Deserialize, Serialize};

use super::{DayRuns, Ending, FinishedGame, Rating, as_text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShapeStats {
    #[serde(with = "as_text")]
    pub rules: Rules,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The rest is of wins that were not imported, since those may start anywhere.
    pub measured: u32,
    pub fewest_moves: Option<u32>,
    pub total_moves: u64,
    pub fewest_millis: Option<u64>,
    pub total_millis: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stats {
    pub shapes: Vec<ShapeStats>,
    pub daily_runs: DayRuns,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<Rating>,
}

impl Stats {
    pub fn record(&mut self, game: &FinishedGame) {
        let (rules, score) = (game.start.rules(), game.score);
        if score.ending == Ending::Unwinnable {
            return;
        }
        let shape = find_or_add(
            &mut self.shapes,
            |s| s.rules == rules,
            || ShapeStats { rules, ..ShapeStats::default() },
        );
        shape.played += 1;
        shape.streak = if score.is_win() { shape.streak + 1 } else { 0 };
        shape.best_streak = shape.best_streak.max(shape.streak);
        shape.won += u32::from(score.is_win());
        if score.is_win() && game.kind.stakes().is_own_work {
            shape.measured += 1;
            shape.fewest_moves = shape.fewest_moves.into_iter().chain([score.moves]).min();
            shape.fewest_millis = shape.fewest_millis.into_iter().chain([score.millis]).min();
            shape.total_moves += u64::from(score.moves);
            shape.total_millis += score.millis;
            if let Some(date) = game.kind.daily() {
                self.daily_runs.add(date);
            }
        }
    }
}

pub(super) fn find_or_add<T>(
    list: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = list.iter().position(is_it).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    });
    &mut list[index]
}

/// How often one player has finished above and below another in challenges.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rivalry {
    pub ahead: u32,
    pub behind: u32,
}
