//! Giving a player a puzzle, and showing its answer.

use freecell_bot::rules::{DealNumber, Position, Start};
use freecell_bot::solver::Solver;
use freecell_bot::solver::puzzle::{self, Wish};
use jiff::civil::Date;
use rand::RngExt;

use super::own;
use crate::app::ledger::help;
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{board, start};
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{AnswerView, App, Event, Notice, PuzzleWish, View};
use crate::model::{DailyPuzzle, Exercise, Game, GameKind, PlayerId, Puzzle, PuzzleSource, daily};
use crate::render::{self, Reel};
use crate::store::keys;

/// Goes back to an open puzzle of the sort wished for, or else makes one.
pub async fn pose(turn: &mut Turn<'_>, wish: PuzzleWish, private: Option<bool>) -> Handled {
    let today = turn.today();
    let fits = |puzzle: Puzzle| match wish {
        PuzzleWish::Rated => puzzle.is_open(),
        PuzzleWish::Mine => puzzle.is_open() && puzzle.source == PuzzleSource::Mine,
        // There is no other, so one that was missed may still be finished.
        PuzzleWish::Daily => puzzle.daily() == Some(today),
    };
    let wants_privacy = private == Some(true) || turn.request.site.is_private_message;
    if resume(turn, |game| game.kind.puzzle().is_some_and(fits)) {
        turn.game_mut()?.private |= wants_privacy;
        return board::show(turn, Event::Resumed);
    }
    let (position, puzzle, must_be_private) = match wish {
        PuzzleWish::Rated => {
            let stats = turn.app.store.get(&keys::stats(turn.player.id)).await?.unwrap_or_default();
            let level = Wish::Rating(stats.puzzles.unwrap_or_default().fitting_puzzle());
            let made = make(turn.app, level).await?;
            (made.position, Puzzle::new(made.moves, PuzzleSource::Rated(made.rating)), false)
        }
        PuzzleWish::Mine => {
            let found = own::find(turn).await?;
            (found.position, Puzzle::new(found.moves, PuzzleSource::Mine), found.is_private)
        }
        PuzzleWish::Daily => {
            let DailyPuzzle { start, moves } = untried_daily(turn, today).await?;
            (start.position(), Puzzle::new(moves, PuzzleSource::Daily(today)), true)
        }
    };
    let mut game = fresh_puzzle(turn, position, puzzle);
    game.private = private.unwrap_or(game.private) || wants_privacy || must_be_private;
    start::propose(turn, game, false).await
}

/// From a post, which outlasts its day.
pub async fn daily_of(turn: &mut Turn<'_>, date: Date) -> Handled {
    if resume(turn, |game| game.kind.puzzle().and_then(Puzzle::daily) == Some(date)) {
        board::show(turn, Event::Resumed)
    } else if date == turn.today() {
        pose(turn, PuzzleWish::Daily, None).await
    } else {
        Ok(Outcome::private(View::DayOver(date)))
    }
}

/// Under their own public puzzle, a player goes on in public, whatever the server's default.
pub async fn next(turn: &mut Turn<'_>, wish: PuzzleWish, owner: PlayerId) -> Handled {
    let is_own_in_server = owner == turn.player.id && turn.request.site.server.is_some();
    pose(turn, wish, is_own_in_server.then_some(false)).await
}

/// Makes the latest game that fits the current one, and says if there was one.
pub fn resume(turn: &mut Turn<'_>, fits: impl Fn(&Game) -> bool) -> bool {
    let found = turn.player.games.iter().rfind(|game| fits(game)).map(|game| game.id);
    found.inspect(|&id| turn.player.resume(id)).is_some()
}

async fn make(app: &App, wish: Wish) -> Result<puzzle::Puzzle, Notice> {
    let mut chance = app.chance();
    let deals = std::iter::repeat_with(move || chance.random_range(1..=DealNumber::LAST));
    let search =
        move |solver: &Solver<'_>| puzzle::make(solver, wish, deals.filter_map(DealNumber::new));
    app.pool.run(Urgency::Turn, search).await?.ok_or(Notice::Busy)
}

/// The first player of a date has its puzzle made. Should two do so at once, the second commit
/// conflicts, and that player gets the first one's puzzle.
async fn untried_daily(turn: &mut Turn<'_>, date: Date) -> Handled<DailyPuzzle> {
    let stats = turn.records.get(&keys::stats(turn.player.id)).await?.unwrap_or_default();
    if stats.daily_puzzles.contains_key(&date) {
        return Err(Notice::DailyPuzzleTried.into());
    }
    let key = keys::daily_puzzle(date);
    if let Some(puzzle) = turn.records.get(&key).await? {
        return Ok(puzzle);
    }
    let made = make(turn.app, Wish::Length(daily::puzzle_length(date))).await?;
    let puzzle = DailyPuzzle { start: Start::Board(Box::new(made.position)), moves: made.moves };
    turn.records.put(&key, &puzzle);
    Ok(puzzle)
}

pub fn fresh_puzzle(turn: &mut Turn<'_>, position: Position, puzzle: Puzzle) -> Game {
    let kind = GameKind::Exercise(Exercise::Puzzle(puzzle));
    start::fresh_game(turn, Start::Board(Box::new(position)), kind)
}

/// Replays the shortest win. That misses the puzzle, which may still be finished.
pub async fn show_me(turn: &mut Turn<'_>) -> Handled {
    help::note_with_current(turn).await?;
    let (game, owner) = (turn.game()?, turn.player.id);
    let (id, puzzle) = (game.id, game.kind.puzzle().ok_or(Notice::Outdated)?);

    let (start, theme) = (game.start.position(), turn.style().theme);
    let film = move |solver: &Solver<'_>| {
        let line = solver.shortest(&start).into_line()?;
        let reel = Reel { name: String::new(), start, moves: line.clone() };
        Some((line, render::replay(&[reel], theme)?))
    };
    // Within the turn, so that nothing is missed unless the answer is shown.
    let filmed = turn.app.pool.run(Urgency::Turn, film).await?;
    let (line, gif) = filmed.ok_or(Notice::Undecided)?;
    Ok(Outcome::private(View::PuzzleAnswer(AnswerView { owner, id, puzzle, line, gif })))
}
