//! Showing the current game.

use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{Audience, BoardView, Event, Halt, Title, View};
use crate::model::Situation;

pub fn show(turn: &Turn<'_>, event: Event) -> Handled {
    show_situation(turn, turn.game()?.situation()?, event, None)
}

/// For a caller that knows the situation already, which spares replaying the game.
pub fn show_situation(
    turn: &Turn<'_>,
    situation: Situation,
    event: Event,
    halt: Option<Halt>,
) -> Handled {
    let game = turn.game()?;
    let board = BoardView {
        name: turn.request.who.name_here().shown,
        title: Title::of(game),
        stamp: game.stamp(turn.player.id),
        moves: game.played().len(),
        can_redo: game.can_redo(),
        assisted: game.assisted,
        alternatives: game.alternatives(&situation),
        situation,
        event,
        halt,
        doubts: Vec::new(),
    };
    Ok(Outcome::to(Audience::of(game.disclosure()), View::Board(Box::new(board))))
}
