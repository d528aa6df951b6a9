//! Statistics, history and leaderboards.

use std::cmp::Reverse;

use jiff::tz::TimeZone;

use super::ranking::WordedRanking;
use super::voice::{dotted, plain, say};
use super::{Page, Voice};
use crate::app::{Listing, Press, StatsView, Title};
use crate::model::{FinishedGame, GameId, Ladder, Merit, Ranking, ShapeStats, Span, daily};

/// The most played ones, as many as fit a message.
const SHAPES_SHOWN: usize = 8;

impl Voice {
    pub(super) fn stats(self, view: &StatsView) -> Page {
        let mut shapes = view.stats.shapes.clone();
        shapes.sort_by_key(|shape| Reverse(shape.played));
        shapes.resize(shapes.len().clamp(1, SHAPES_SHOWN), ShapeStats::default());

        let mut lines = vec![say!(self, "stats-title", name = plain(&view.name))];
        for shape in &shapes {
            let rate = (200 * u64::from(shape.won))
                .checked_div(shape.played.into())
                .map_or(0, |twice| twice.div_ceil(2));
            lines.push(format!("**{}**", self.shape(shape.rules)));
            lines.push(say!(
                self,
                "stats-games",
                played = shape.played,
                won = shape.won,
                rate = rate,
                streak = shape.streak,
                best = shape.best_streak
            ));
            if let (Some(moves), Some(millis)) = (shape.fewest_moves, shape.fewest_millis) {
                let wins = u64::from(shape.measured.max(1));
                let (time, mean_time) =
                    (self.duration(millis), self.duration(shape.total_millis / wins));
                let mean_moves = (shape.total_moves + wins / 2) / wins;
                lines.push(say!(
                    self,
                    "stats-wins",
                    moves = moves,
                    mean_moves = mean_moves,
                    time = time,
                    mean_time = mean_time
                ));
            }
        }
        lines.extend(
            (view.daily_streak > 0).then(|| say!(self, "stats-daily", days = view.daily_streak)),
        );
        let puzzles = view.stats.puzzles.unwrap_or_default();
        lines.push(say!(
            self,
            "stats-puzzles",
            rating = puzzles.points(),
            solved = puzzles.solved,
            tried = puzzles.tried
        ));
        lines.extend(
            view.rivalry.map(|r| say!(self, "stats-rivalry", ahead = r.ahead, behind = r.behind)),
        );
        Page::of_lines(lines)
    }

    pub(super) fn history(
        self,
        games: &[(Title, FinishedGame)],
        older: Option<GameId>,
        zone: &TimeZone,
    ) -> Page {
        let line = |(title, game): &(Title, FinishedGame)| {
            let date = self.date(daily::date_in(zone, game.ended));
            format!(
                "- {}",
                dotted([
                    format!("**{}**", self.title(title)),
                    self.outcome(game.score),
                    self.duration(game.score.millis),
                    date
                ])
            )
        };
        let lines = [self.word("history-title")]
            .into_iter()
            .chain(games.iter().map(line))
            .chain([self.word("history-tip")]);
        Page::of_lines(lines)
            .with_buttons(older.map(|than| self.button("button-older", Press::Older(than))))
    }

    pub(super) fn merit(self, merit: &Merit) -> (String, bool) {
        let words = match *merit {
            Merit::Daily(total) => return self.total(&total, 1, Ranking::Moves),
            Merit::Dailies { wins, moves, .. } => {
                dotted([say!(self, "wins", count = wins), self.moves(moves as usize)])
            }
            Merit::Wins(wins) | Merit::Challenges(wins) => say!(self, "wins", count = wins),

            Merit::Rating(rating) => say!(self, "rating", rating = rating),
            Merit::Streak(wins, rules) => {
                dotted([say!(self, "in-a-row", count = wins), self.shape(rules)])
            }
        };
        (words, true)
    }

    pub(super) fn leaderboard(self, Ladder { board, span, .. }: Ladder, listing: &Listing) -> Page {
        let table = WordedRanking {
            title: self.word(&format!("leaders-{}", <&str>::from(board))),
            subtitle: match span {
                Span::Day(date) | Span::WeekFrom(date) => self.date(date),
                Span::Last(period) => self.choice(period.into()),
            },
            rows: &listing.leaders,
            result: &|merit| self.merit(merit),
        };
        let empty = format!("leaders-{}-empty", <&str>::from(board));
        let lines = [
            format!("**{}** · {}", table.title, table.subtitle),
            table.lines_with(&listing.own),
            self.word_if(listing.leaders.is_empty(), &empty),
        ];
        table.illustrate(self, Page::of_lines(lines))
    }
}
