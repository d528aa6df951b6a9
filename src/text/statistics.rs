//! Statistics, history and leaderboards.

use std::cmp::Reverse;

use jiff::tz::TimeZone;
use strum::VariantArray;

use super::markup::{dotted, plain};
use super::ranking::WordedRanking;
use super::results::{merit_result, score_result};
use super::titles::{game_title, shape_name};
use super::voice::say;
use super::{Button, Controls, Page, Role, Voice};
use crate::app::{Listing, Press, StatsView, Title};
use crate::model::{FinishedGame, GameId, Ladder, Leaderboard, Period, ShapeStats, Span, daily};

/// The most played ones, as many as fit a message.
const SHAPES_SHOWN: usize = 6;

pub fn stats(voice: Voice, view: &StatsView) -> Page {
    let mut shapes = view.stats.shapes.clone();
    shapes.sort_by_key(|shape| Reverse(shape.played));
    shapes.resize(shapes.len().clamp(1, SHAPES_SHOWN), ShapeStats::default());

    let mut lines = vec![say!(voice, "stats-title", name = plain(&view.name))];
    lines.extend(shapes.iter().flat_map(|shape| shape_stats(voice, shape)));
    lines.extend(
        (view.daily_streak > 0).then(|| say!(voice, "stats-daily", days = view.daily_streak)),
    );
    let puzzles = view.stats.puzzles.unwrap_or_default();
    lines.push(say!(
        voice,
        "stats-puzzles",
        rating = puzzles.shown().to_string(),
        solved = puzzles.solved,
        tried = puzzles.tried
    ));
    lines.extend(
        view.rivalry.map(|r| say!(voice, "stats-rivalry", ahead = r.ahead, behind = r.behind)),
    );
    Page::of_lines(lines)
}

fn shape_stats(voice: Voice, shape: &ShapeStats) -> [String; 3] {
    let rate = (100.0 * f64::from(shape.won) / f64::from(shape.played.max(1))).round();
    let games = say!(
        voice,
        "stats-games",
        played = shape.played,
        won = shape.won,
        rate = rate,
        streak = shape.streak,
        best = shape.best_streak
    );
    let assisted =
        (shape.assisted > 0).then(|| say!(voice, "stats-assisted", count = shape.assisted));

    let wins = u64::from(shape.measured.max(1));
    let bests = shape.fewest_moves.zip(shape.fewest_millis).map(|(moves, millis)| {
        say!(
            voice,
            "stats-wins",
            moves = moves,
            mean_moves = (shape.total_moves + wins / 2) / wins,
            time = voice.duration(millis),
            mean_time = voice.duration(shape.total_millis / wins)
        )
    });
    let over_par = (shape.with_par > 0).then(|| {
        let mean = (shape.over_par as f64 / f64::from(shape.with_par)).round() as i64;
        say!(voice, "stats-over-par", moves = format!("{mean:+}"))
    });
    [
        format!("**{}**", shape_name(voice, shape.rules)),
        dotted([games].into_iter().chain(assisted)),
        dotted(bests.into_iter().chain(over_par)),
    ]
}

pub fn history(
    voice: Voice,
    games: &[(Title, FinishedGame)],
    older: Option<GameId>,
    zone: &TimeZone,
) -> Page {
    let line = |(title, game): &(Title, FinishedGame)| {
        let date = voice.date(daily::date_in(zone, game.ended));
        format!(
            "- {}",
            dotted([
                format!("**{}**", game_title(voice, title)),
                score_result(voice, game.score),
                voice.duration(game.score.millis),
                date
            ])
        )
    };
    let lines = [voice.word("history-title")]
        .into_iter()
        .chain(games.iter().map(line))
        .chain([voice.word("history-tip")]);
    Page::of_lines(lines)
        .with_buttons(older.map(|than| voice.button("button-older", Press::Older(than))))
}

pub fn leaderboard(voice: Voice, Ladder { board, span, .. }: Ladder, listing: &Listing) -> Page {
    let table = WordedRanking {
        title: voice.word(&format!("leaders-{board}")),
        subtitle: match span {
            Span::Day(date) | Span::WeekFrom(date) => voice.date(date),
            Span::Last(period) => voice.choice(period.into()),
        },
        rows: &listing.leaders,
        result: &|merit| merit_result(voice, merit),
    };
    let empty = format!("leaders-{board}-empty");
    let lines = [
        format!("**{}** · {}", table.title, table.subtitle),
        table.lines_with(&listing.own),
        voice.word_if(listing.leaders.is_empty(), &empty),
    ];
    let rows = vec![other_boards(voice, board, span)];
    table.illustrate(voice, Page { rows, role: Role::TurnedPage, ..Page::of_lines(lines) })
}

/// The other boards over the same period, or the daily for today, and then this one over the others.
fn other_boards(voice: Voice, shown: Leaderboard, span: Span) -> Controls {
    let shown_period = if let Span::Last(period) = span { Some(period) } else { None };
    let choice = |board: Leaderboard, period: Option<Period>| {
        let when = period.map_or_else(|| voice.word("today"), |it| voice.choice(it.into()));
        let label = dotted([voice.word(&format!("leaders-{board}")), when]);
        Button::new(label, Press::Leaderboard(board, period))
    };
    let boards = Leaderboard::VARIANTS.iter().filter(|&&board| board != shown).map(|&board| {
        let is_daily = board == Leaderboard::Daily;
        choice(board, if is_daily { None } else { shown_period.or(Some(Period::All)) })
    });
    // The day that is shown may be an earlier one.
    let today = (shown == Leaderboard::Daily).then_some(None);
    let periods = today.into_iter().chain(Period::VARIANTS.iter().copied().map(Some));
    let periods = periods
        .filter(|&period| period.is_none() || period != shown_period)
        .map(|period| choice(shown, period));
    Controls::Menu(voice.word("menu-leaders"), boards.chain(periods).collect())
}
