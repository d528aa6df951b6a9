//! Statistics, history and leaderboards.

use std::cmp::Reverse;

use jiff::tz::TimeZone;

use super::markup::{dotted, plain};
use super::ranking::WordedRanking;
use super::voice::say;
use super::{Page, Voice};
use crate::app::{Listing, Press, StatsView, Title};
use crate::model::{FinishedGame, GameId, Ladder, Merit, Ranking, ShapeStats, Span, daily};

/// The most played ones, as many as fit a message.
const SHAPES_SHOWN: usize = 6;

impl Voice {
    pub(super) fn stats(self, view: &StatsView) -> Page {
        let mut shapes = view.stats.shapes.clone();
        shapes.sort_by_key(|shape| Reverse(shape.played));
        shapes.resize(shapes.len().clamp(1, SHAPES_SHOWN), ShapeStats::default());

        let mut lines = vec![say!(self, "stats-title", name = plain(&view.name))];
        lines.extend(shapes.iter().flat_map(|shape| self.shape_stats(shape)));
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

    fn shape_stats(self, shape: &ShapeStats) -> [String; 3] {
        let rate = (100.0 * f64::from(shape.won) / f64::from(shape.played.max(1))).round();
        let games = say!(
            self,
            "stats-games",
            played = shape.played,
            won = shape.won,
            rate = rate,
            streak = shape.streak,
            best = shape.best_streak
        );
        let assisted =
            (shape.assisted > 0).then(|| say!(self, "stats-assisted", count = shape.assisted));

        let wins = u64::from(shape.measured.max(1));
        let bests = shape.fewest_moves.zip(shape.fewest_millis).map(|(moves, millis)| {
            say!(
                self,
                "stats-wins",
                moves = moves,
                mean_moves = (shape.total_moves + wins / 2) / wins,
                time = self.duration(millis),
                mean_time = self.duration(shape.total_millis / wins)
            )
        });
        let over_par = (shape.with_par > 0).then(|| {
            let mean = (shape.over_par as f64 / f64::from(shape.with_par)).round() as i64;
            say!(self, "stats-over-par", moves = format!("{mean:+}"))
        });
        [
            format!("**{}**", self.shape(shape.rules)),
            dotted([games].into_iter().chain(assisted)),
            dotted(bests.into_iter().chain(over_par)),
        ]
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
