//! One player's line on the leaderboards of one server.

use std::collections::BTreeMap;

use freecell_bot::rules::Rules;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::stats::find_or_add;
use super::{FinishedGame, Origin, PlayerId, Ranking, Score, Total, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaderboard {
    Daily,
    Wins,
    Streak,
    Challenges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Week,
    Month,
    All,
}

/// Days are kept one by one for as long as the longest period, and the daily's lag, needs them.
const DAYS_KEPT: i32 = 33;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Streak {
    wins: u32,
    #[serde(with = "as_text")]
    rules: Rules,
}

/// What was achieved in some stretch of time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Tally {
    wins: u32,
    challenges: u32,
    dailies: u32,
    assisted_dailies: u32,
    daily_moves: u32,
    /// The longest that a streak grew.
    streak: Option<Streak>,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            challenges: self.challenges + other.challenges,
            dailies: self.dailies + other.dailies,
            assisted_dailies: self.assisted_dailies + other.assisted_dailies,
            daily_moves: self.daily_moves + other.daily_moves,
            streak: self.streak.max(other.streak),
        }
    }
}

/// Why a player is on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// One day's daily.
    Daily(Total),
    Dailies {
        wins: u32,
        assisted: u32,
        moves: u32,
    },
    Wins(u32),
    Streak(u32, Rules),
    Challenges(u32),
}

impl Merit {
    /// Lower is better.
    pub fn order(&self) -> impl Ord + use<> {
        let total = match *self {
            Self::Daily(total) => total,
            Self::Dailies { wins, assisted, moves } => {
                Total { wins, assisted_wins: assisted, moves, ..Total::default() }
            }
            Self::Wins(wins) | Self::Streak(wins, _) | Self::Challenges(wins) => {
                Total { wins, ..Total::default() }
            }
        };
        total.order(Ranking::Moves)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub name: String,
    ever: Tally,
    days: BTreeMap<Date, Tally>,
    dailies: BTreeMap<Date, Score>,
    /// The present streak in each shape.
    streaks: Vec<Streak>,
}

impl Standing {
    pub fn new(player: PlayerId) -> Self {
        let (days, dailies) = (BTreeMap::new(), BTreeMap::new());
        Self {
            player,
            name: String::new(),
            ever: Tally::default(),
            days,
            dailies,
            streaks: Vec::new(),
        }
    }

    fn add(&mut self, date: Date, tally: Tally) {
        self.ever = self.ever.plus(tally);
        let day = self.days.entry(date).or_default();
        *day = day.plus(tally);
        self.days = self.days.split_off(&date.saturating_sub(DAYS_KEPT.days()));
    }

    /// Counts a game towards `wins` and `streak`, which only random deals do.
    pub fn record_game(&mut self, game: &FinishedGame, date: Date) {
        if game.origin != Origin::Random {
            return;
        }
        let rules = game.start.rules();
        let streak =
            find_or_add(&mut self.streaks, |s| s.rules == rules, || Streak { wins: 0, rules });
        let is_clean_win = game.score.is_win() && !game.score.assisted;
        streak.wins = if is_clean_win { streak.wins + 1 } else { 0 };
        if is_clean_win {
            let streak = Some(*streak);
            self.add(date, Tally { wins: 1, streak, ..Tally::default() });
        }
    }

    pub fn record_daily(&mut self, date: Date, score: Score) {
        if self.dailies.insert(date, score).is_none() && score.is_win() {
            let assisted_dailies = u32::from(score.assisted);
            self.add(
                date,
                Tally {
                    dailies: 1,
                    assisted_dailies,
                    daily_moves: score.moves,
                    ..Tally::default()
                },
            );
        }
        self.dailies = self.dailies.split_off(&date.saturating_sub(4.days()));
    }

    pub fn record_challenge_win(&mut self, date: Date) {
        self.add(date, Tally { challenges: 1, ..Tally::default() });
    }

    /// What puts the player on a board. With no period, `daily` is that of `today` and the others
    /// are of all time.
    pub fn merit(&self, board: Leaderboard, period: Option<Period>, today: Date) -> Option<Merit> {
        let last = |days: i32| {
            let recent = self.days.range(today.saturating_sub((days - 1).days())..);
            recent.fold(Tally::default(), |sum, (_, &day)| sum.plus(day))
        };
        let tally = match period {
            None if board == Leaderboard::Daily => {
                return self.dailies.get(&today).map(|&score| Merit::Daily(Total::of(&[score])));
            }
            Some(Period::Week) => last(7),
            Some(Period::Month) => last(30),
            None | Some(Period::All) => self.ever,
        };
        match board {
            Leaderboard::Daily => (tally.dailies > 0).then_some(Merit::Dailies {
                wins: tally.dailies,
                assisted: tally.assisted_dailies,
                moves: tally.daily_moves,
            }),
            Leaderboard::Wins => (tally.wins > 0).then_some(Merit::Wins(tally.wins)),
            Leaderboard::Streak => {
                tally.streak.map(|streak| Merit::Streak(streak.wins, streak.rules))
            }
            Leaderboard::Challenges => {
                (tally.challenges > 0).then_some(Merit::Challenges(tally.challenges))
            }
        }
    }
}
