//! One player's line on the leaderboards of one server.

use std::collections::{BTreeMap, BTreeSet};

use freecell_bot::rules::Rules;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::daily::monday_of;
use super::stats::find_or_add;
use super::{
    FinishedGame, Ladder, Leaderboard, Merit, Name, Period, PlayerId, Score, ShownRating, Span,
    Total, as_text,
};

/// Days are kept one by one for as long as the longest period, and the daily's lag, needs them.
const DAYS_KEPT: i32 = 33;
pub const DAILIES_KEPT: i32 = 4;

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
    daily_points: u32,
    /// The longest that a streak grew, in each shape.
    streaks: Vec<Streak>,
}

impl Tally {
    fn merits(&self, board: Leaderboard, rating: Option<ShownRating>) -> Vec<Merit> {
        let &Self { wins, challenges, dailies, daily_points, .. } = self;
        let if_any = |count: u32, merit| Vec::from_iter((count > 0).then_some(merit));
        match board {
            Leaderboard::Daily => {
                if_any(dailies, Merit::Dailies { points: daily_points, wins: dailies })
            }
            Leaderboard::Wins => if_any(wins, Merit::Wins(wins)),
            Leaderboard::Streak => {
                self.streaks.iter().map(|it| Merit::Streak(it.wins, it.rules)).collect()
            }
            Leaderboard::Challenges => if_any(challenges, Merit::Challenges(challenges)),
            Leaderboard::Puzzles => Vec::from_iter(rating.map(Merit::Rating)),
        }
    }

    fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.challenges += other.challenges;
        self.dailies += other.dailies;
        self.daily_points += other.daily_points;
        for streak in &other.streaks {
            let longest = streak_in(&mut self.streaks, streak.rules);
            longest.wins = longest.wins.max(streak.wins);
        }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<(Date, ShownRating)>,
    /// The latest daily puzzles that they solved, and when.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily_puzzles: BTreeMap<Date, Timestamp>,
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
            daily_puzzles: BTreeMap::new(),
        }
    }

    fn add(&mut self, date: Date, tally: Tally) {
        self.ever.add(&tally);
        self.days.entry(date).or_default().add(&tally);
        forget_old(&mut self.days, DAYS_KEPT);
    }

    /// Counts a game towards `wins` and `streak`.
    pub fn record_game(&mut self, game: &FinishedGame, date: Date) {
        let streak = streak_in(&mut self.streaks, game.start.rules());
        let is_clean_win = game.score.is_win() && !game.score.assisted;
        streak.wins = if is_clean_win { streak.wins + 1 } else { 0 };
        if is_clean_win {
            let streaks = vec![*streak];
            self.add(date, Tally { wins: 1, streaks, ..Tally::default() });
        }
    }

    pub fn record_daily(&mut self, date: Date, score: Score, points: u32) {
        if self.dailies.insert(date, score).is_none() && score.is_win() {
            self.add(date, Tally { dailies: 1, daily_points: points, ..Tally::default() });
        }
        forget_old(&mut self.dailies, DAILIES_KEPT);
    }

    pub fn record_challenge_win(&mut self, date: Date) {
        self.add(date, Tally { challenges: 1, ..Tally::default() });
    }

    pub fn record_daily_puzzle(&mut self, date: Date, solved_at: Timestamp) {
        self.daily_puzzles.insert(date, solved_at);
        forget_old(&mut self.daily_puzzles, DAILIES_KEPT);
    }

    pub fn record_rating(&mut self, date: Date, rating: ShownRating) {
        self.rating = Some((date, rating));
    }

    /// The dates on which they won the daily, as far as those are kept.
    pub fn dailies_won(&self) -> impl Iterator<Item = Date> {
        self.days.iter().filter(|(_, day)| day.dailies > 0).map(|(&date, _)| date)
    }

    pub fn daily(&self, date: Date) -> Option<Score> {
        self.dailies.get(&date).copied()
    }

    /// Every ladder that the player is on today, and why.
    pub fn placings(&self, today: Date) -> Vec<(Ladder, Merit)> {
        let mut placings = Vec::new();
        for &period in Period::VARIANTS {
            let first = period.days().map(|days| today.saturating_sub((days - 1).days()));
            // A daily can be tomorrow's, if it was played in a zone further east.
            let last = today.saturating_add(1.day());
            let tally = first.map_or_else(|| self.ever.clone(), |first| self.between(first, last));
            let rating = self.rating.filter(|&(date, _)| Some(date) >= first);
            for &board in Leaderboard::VARIANTS {
                let ladder = |shape| Ladder { board, span: Span::Last(period), shape };
                let merits = tally.merits(board, rating.map(|(_, rating)| rating));
                placings.extend(merits.into_iter().map(|merit| (ladder(merit.shape()), merit)));
            }
        }

        let oldest = today.saturating_sub(DAILIES_KEPT.days());
        for (&date, solved_at) in self.daily_puzzles.range(oldest..) {
            placings.push((Ladder::daily_puzzle(date), Merit::Solved(solved_at.as_second())));
        }
        for (&date, &score) in self.dailies.range(oldest..) {
            placings.push((Ladder::daily(Span::Day(date)), Merit::Daily(Total::of(&[score]))));
        }
        let mondays = BTreeSet::from_iter(self.dailies_won().map(monday_of));
        for &monday in mondays.range(monday_of(today).saturating_sub(7.days())..) {
            let week = self.between(monday, monday.saturating_add(6.days()));
            let ladder = Ladder::daily(Span::WeekFrom(monday));
            placings
                .extend(week.merits(Leaderboard::Daily, None).into_iter().map(|it| (ladder, it)));
        }
        placings
    }

    /// The next date on which the placings may change, though the player does nothing.
    pub fn next_change(&self, today: Date) -> Option<Date> {
        let after = |date: Date, days: i32| date.saturating_add(days.days());
        let dates = self.days.keys().copied().chain(self.rating.map(|(date, _)| date));
        let periods = Period::VARIANTS.iter().filter_map(|period| period.days());
        let windows =
            dates.flat_map(|date| periods.clone().chain([-1]).map(move |n| after(date, n)));
        let dailies = self.dailies.keys().chain(self.daily_puzzles.keys());
        let dailies = dailies.map(|&date| after(date, DAILIES_KEPT + 1));
        let weeks = self.dailies_won().map(|date| after(monday_of(date), 14));
        windows.chain(dailies).chain(weeks).filter(|&date| date > today).min()
    }

    fn between(&self, first: Date, last: Date) -> Tally {
        let mut sum = Tally::default();
        self.days.range(first..=last).for_each(|(_, day)| sum.add(day));
        sum
    }
}
