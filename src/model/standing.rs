//! One player's line on the leaderboards of one server.

use std::collections::BTreeMap;

use freecell_bot::rules::Rules;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::stats::find_or_add;
use super::{FinishedGame, Name, PlayerId, Ranking, Score, Total, as_text};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Leaderboard {
    Daily,
    Wins,
    Streak,
    Challenges,
    Puzzles,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    /// How many days it reaches back, today included.
    fn days(self) -> Option<i32> {
        match self {
            Self::Week => Some(7),
            Self::Month => Some(30),
            Self::All => None,
        }
    }
}

/// Days are kept one by one for as long as the longest period, and the daily's lag, needs them.
const DAYS_KEPT: i32 = 33;
const DAILIES_KEPT: i32 = 4;

/// Forgets what is more than `days` older than the entry before the newest. Going by that one, a
/// single date from a wrong clock wipes out nothing.
fn forget_old<T>(by_date: &mut BTreeMap<Date, T>, days: i32) {
    if let Some(&recent) = by_date.keys().nth_back(1) {
        *by_date = by_date.split_off(&recent.saturating_sub(days.days()));
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Streak {
    wins: u32,
    #[serde(with = "as_text")]
    rules: Rules,
}

fn streak_in(streaks: &mut Vec<Streak>, rules: Rules) -> &mut Streak {
    find_or_add(streaks, |streak| streak.rules == rules, || Streak { wins: 0, rules })
}

/// What was achieved in some stretch of time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally {
    wins: u32,
    challenges: u32,
    dailies: u32,
    assisted_dailies: u32,
    daily_moves: u32,
    /// The longest that a streak grew, in each shape.
    streaks: Vec<Streak>,
}

impl Tally {
    fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.challenges += other.challenges;
        self.dailies += other.dailies;
        self.assisted_dailies += other.assisted_dailies;
        self.daily_moves += other.daily_moves;
        for streak in &other.streaks {
            let longest = streak_in(&mut self.streaks, streak.rules);
            longest.wins = longest.wins.max(streak.wins);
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
    Rating(u32),
}

impl Merit {
    /// The shape within which it is ranked, where shapes are ranked apart.
    pub fn shape(&self) -> Option<Rules> {
        if let Self::Streak(_, rules) = *self { Some(rules) } else { None }
    }

    /// Lower is better.
    pub fn order(&self) -> impl Ord + use<> {
        let total = match *self {
            Self::Daily(total) => total,
            Self::Dailies { wins, assisted, moves } => {
                Total { wins, assisted_wins: assisted, moves, ..Total::default() }
            }
            Self::Wins(wins)
            | Self::Streak(wins, _)
            | Self::Challenges(wins)
            | Self::Rating(wins) => Total { wins, ..Total::default() },
        };
        total.order(Ranking::Moves)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    #[serde(flatten)]
    pub name: Name,
    ever: Tally,
    days: BTreeMap<Date, Tally>,
    dailies: BTreeMap<Date, Score>,
    /// The present streak in each shape.
    streaks: Vec<Streak>,
    /// The date of their last rated puzzle, and their rating after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rating: Option<(Date, u16)>,
}

impl Standing {
    pub fn new(player: PlayerId) -> Self {
        let (days, dailies) = (BTreeMap::new(), BTreeMap::new());
        Self {
            player,
            name: Name::default(),
            ever: Tally::default(),
            days,
            dailies,
            streaks: Vec::new(),
            rating: None,
        }
    }

    fn add(&mut self, date: Date, tally: Tally) {
        self.ever.add(&tally);
        self.days.entry(date).or_default().add(&tally);
        forget_old(&mut self.days, DAYS_KEPT);
    }

    /// Counts a game towards `wins` and `streak`, if its kind is ranked.
    pub fn record_game(&mut self, game: &FinishedGame, date: Date) {
        if !game.kind.stakes().is_ranked {
            return;
        }
        let streak = streak_in(&mut self.streaks, game.start.rules());
        let is_clean_win = game.score.is_win() && !game.score.assisted;
        streak.wins = if is_clean_win { streak.wins + 1 } else { 0 };
        if is_clean_win {
            let streaks = vec![*streak];
            self.add(date, Tally { wins: 1, streaks, ..Tally::default() });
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
        forget_old(&mut self.dailies, DAILIES_KEPT);
    }

    pub fn record_challenge_win(&mut self, date: Date) {
        self.add(date, Tally { challenges: 1, ..Tally::default() });
    }

    pub fn record_rating(&mut self, date: Date, rating: u16) {
        self.rating = Some((date, rating));
    }

    /// What puts the player on a board. With no period, `daily` is that of `today` and the others
    /// are of all time.
    pub fn merits(&self, board: Leaderboard, period: Option<Period>, today: Date) -> Vec<Merit> {
        let last = |days: i32| {
            let mut sum = Tally::default();
            self.days
                // A daily can be tomorrow's, if it was played in a zone further east.
                .range(today.saturating_sub((days - 1).days())..=today.saturating_add(1.day()))
                .for_each(|(_, day)| sum.add(day));
            sum
        };
        let Tally { wins, challenges, dailies, assisted_dailies, daily_moves, streaks } =
            match period {
                None if board == Leaderboard::Daily => {
                    return Vec::from_iter(
                        self.dailies.get(&today).map(|&score| Merit::Daily(Total::of(&[score]))),
                    );
                }
                _ => period.and_then(Period::days).map_or_else(|| self.ever.clone(), last),
            };
        let (count, merit) = match board {
            Leaderboard::Streak => {
                return streaks
                    .into_iter()
                    .map(|streak| Merit::Streak(streak.wins, streak.rules))
                    .collect();
            }
            Leaderboard::Puzzles => {
                let first = period
                    .and_then(Period::days)
                    .map(|days| today.saturating_sub((days - 1).days()));
                let rating = self.rating.filter(|&(date, _)| Some(date) >= first);
                return Vec::from_iter(rating.map(|(_, rating)| Merit::Rating(rating.into())));
            }
            Leaderboard::Daily => (
                dailies,
                Merit::Dailies { wins: dailies, assisted: assisted_dailies, moves: daily_moves },
            ),
            Leaderboard::Wins => (wins, Merit::Wins(wins)),
            Leaderboard::Challenges => (challenges, Merit::Challenges(challenges)),
        };
        Vec::from_iter((count > 0).then_some(merit))
    }
}
