//! Statistics, history and leaderboards.

use std::cmp::Reverse;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::contest::WordedRanking;
use super::voice::{dotted, plain, say};
use super::{Page, Voice};
use crate::app::{Press, StatsView, Title};
use crate::model::{
    FinishedGame, GameId, Leaderboard, Merit, Period, PlayerId, Ranked, Ranking, ShapeStats, daily,
};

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

    pub(super) fn leaderboard(
        self,
        board: Leaderboard,
        period: Option<Period>,
        today: Date,
        rows: &[Ranked<Merit>],
        asker: PlayerId,
    ) -> Page {
        let table = WordedRanking {
            title: self.word(&format!("leaders-{}", <&str>::from(board))),
            subtitle: match period {
                None if board == Leaderboard::Daily => self.date(today),
                _ => self.choice(period.unwrap_or(Period::All).into()),
            },
            rows,
            result: &|merit| self.merit(merit),
        };
        let own = rows.iter().skip(table.shown()).find(|row| row.player == asker);
        let lines = [
            format!("**{}** · {}", table.title, table.subtitle),
            table.lines(),
            own.map(|row| table.line(row)).unwrap_or_default(),
            self.word_if(rows.is_empty(), &format!("leaders-{}-empty", <&str>::from(board))),
        ];
        table.illustrate(self, Page::of_lines(lines))
    }
}
