//! What games and contests are called.

use freecell_bot::rules::Rules;

use super::Voice;
use super::markup::dotted;
use super::voice::{say, say_if};
use crate::app::Title;
use crate::model::{Contest, ContestId, Exercise, GameKind, Lesson, Puzzle, PuzzleSource};

/// `FreeCell`, or `Baker's Game (3 cells)`.
pub fn shape_name(voice: Voice, rules: Rules) -> String {
    let (usual, name) = (Rules::usual(rules.variant()), voice.choice(rules.variant().name()));
    let columns = (rules.columns() != usual.columns())
        .then(|| say!(voice, "columns", count = rules.columns()));
    let cells =
        (rules.cells() != usual.cells()).then(|| say!(voice, "cells", count = rules.cells()));
    let unusual = Vec::from_iter(columns.into_iter().chain(cells));
    if unusual.is_empty() { name } else { format!("{name} ({})", unusual.join(", ")) }
}

pub fn game_title(voice: Voice, title: &Title) -> String {
    let number = title.deal.map(|deal| format!(" #{deal}")).unwrap_or_default();
    let game = shape_name(voice, title.rules) + &number;
    match title.kind {
        GameKind::Casual(_) if title.deal.is_none() => {
            say!(voice, "title-imported", game = game)
        }
        GameKind::Casual(_) => game,
        GameKind::Exercise(Exercise::Puzzle(puzzle)) => puzzle_title(voice, puzzle),
        GameKind::Exercise(Exercise::Lesson(lesson)) => {
            say!(voice, "title-lesson", number = lesson.number(), count = Lesson::COUNT)
        }
        GameKind::Exercise(Exercise::Practice { .. }) => {
            say!(voice, "title-practice", game = game)
        }
        GameKind::Contest(seat, _) => match seat.contest {
            ContestId::Daily(date) => say!(voice, "title-daily", date = voice.date(date)) + &number,
            ContestId::Challenge(_) if seat.rounds == 1 => {
                say!(voice, "title-challenge", game = game)
            }
            ContestId::Challenge(_) => say!(
                voice,
                "title-round",
                game = game,
                round = seat.round + 1,
                rounds = seat.rounds
            ),
        },
    }
}

pub fn puzzle_title(voice: Voice, puzzle: Puzzle) -> String {
    let count = puzzle.moves;
    match puzzle.source {
        PuzzleSource::Rated(_) | PuzzleSource::Shared => say!(voice, "title-puzzle", count = count),
        PuzzleSource::Mine => say!(voice, "title-own-puzzle", count = count),
        PuzzleSource::Daily(date) => {
            say!(voice, "title-daily-puzzle", count = count, date = voice.date(date))
        }
    }
}

/// What is played, and what decides.
pub fn contest_terms(voice: Voice, contest: &Contest, shows_deals: bool) -> String {
    let number = contest.deals.first().filter(|_| shows_deals && contest.deals.len() == 1);
    dotted([
        shape_name(voice, contest.rules)
            + &number.map(|deal| format!(" #{deal}")).unwrap_or_default(),
        say_if!(contest.deals.len() > 1, voice, "deals", count = contest.deals.len()),
        contest.difficulty.map(|level| voice.choice(level.into())).unwrap_or_default(),
        voice.choice(contest.ranking.into()),
    ])
}
