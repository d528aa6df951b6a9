//! The coach, which says unasked that a game is lost.

use std::sync::Arc;

use freecell_bot::rules::{Move, Position};
use freecell_bot::solver::{Solver, Verdict};

use super::rewind;
use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{App, Told};
use crate::model::{Help, Player, Stamp};
use crate::store::{Result, keys};

/// Whether the coach watches the player's current game.
pub fn is_wanted(player: &Player) -> bool {
    player.preferences.coach == Some(true)
        && player
            .current()
            .is_some_and(|game| game.kind.help() == Help::Free && !player.is_contested(game))
}

/// Speaks up later, if the moves between these positions lost the game.
pub fn if_lost(turn: &Turn<'_>, before: Position, after: Position) -> Handled {
    let game = turn.game()?;
    let stamp = game.stamp(turn.player.id);
    let start = game.start.position();
    let played = game.resolved()?;
    let judge = move |solver: &Solver<'_>| {
        let is_lost = |position| solver.quick(position) == Verdict::Unwinnable;
        let is_news = is_lost(&after) && (before == start || !is_lost(&before));
        is_news.then(|| (rewind::offer(solver, stamp, &start, &played, Told::ByCoach), played))
    };
    let app = Arc::clone(turn.app);
    Ok(Outcome::later(async move {
        match app.pool.run(Urgency::Coach(stamp.owner), judge).await {
            Ok(Some((warning, played))) if still_stand(&app, stamp, &played).await? => {
                Ok(Outcome::private(warning))
            }
            _ => Ok(Outcome::default()),
        }
    }))
}

/// Further moves leave a warning true, but an undo may not.
async fn still_stand(app: &App, stamp: Stamp, moves: &[Move]) -> Result<bool> {
    let player = app.store.get(&keys::player(stamp.owner)).await?;
    match player.as_ref().and_then(Player::current) {
        Some(game) if game.id == stamp.game => Ok(game.resolved()?.starts_with(moves)),
        _ => Ok(false),
    }
}
