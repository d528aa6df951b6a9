//! Showing the current game, and its rules.

use freecell_bot::rules::{Move, Position, Rules};
use freecell_bot::solver::Solver;

use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{Audience, BoardView, Event, Title, View};
use crate::model::{Game, Situation};

/// A lesson has at most twenty cards, so its search ends well within this, in a moment.
const LESSON_BUDGET: usize = 2_000;

pub fn show(turn: &Turn<'_>, event: Event) -> Handled {
    present(turn, view(turn, turn.game()?.situation()?, event)?)
}

pub fn present(turn: &Turn<'_>, board: BoardView) -> Handled {
    Ok(Outcome::to(Audience::of(turn.game()?.disclosure()), View::Board(Box::new(board))))
}

/// A caller that has just moved knows the situation, which spares replaying the game.
pub fn view(turn: &Turn<'_>, situation: Situation, event: Event) -> Handled<BoardView> {
    let game = turn.game()?;
    Ok(BoardView {
        name: turn.request.who.name_here().shown,
        title: Title::of(game),
        difficulty: game.difficulty,
        stamp: game.stamp(turn.player.id),
        moves: game.played().len(),
        can_redo: game.can_redo(),
        assisted: game.assisted,
        alternatives: game.alternatives(&situation),
        guide: guide(game, &situation.position),
        is_first: turn.is_newcomer && game.kind.lesson().is_none(),
        situation,
        event,
        halt: None,
        as_cards: None,
    })
}

/// In a lesson, its next move; once the player has left its line, the best way on.
fn guide(game: &Game, position: &Position) -> Option<Move> {
    game.kind.lesson()?;
    let search = || Solver::new().within_positions(LESSON_BUDGET).shortest(position).into_line();
    game.hinted_line(position).or_else(search)?.first().copied()
}

/// The rules of the current game, or of the one that `/new` would deal.
pub fn help(turn: &Turn<'_>) -> Handled {
    let current = turn.player.current().map(|game| game.start.rules());
    let rules = current.unwrap_or(Rules::usual(turn.server.defaults.variant));
    Ok(Outcome::private(View::Help(rules)))
}
