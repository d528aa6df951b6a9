//! Puzzles from a player's own games.

use freecell_bot::rules::{Position, Start};
use freecell_bot::solver::{Solver, puzzle};
use rand::seq::SliceRandom;

use crate::app::ledger::{contests, finding, secrecy};
use crate::app::outcome::Handled;
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{App, Notice};
use crate::model::{Contest, Disclosure, FinishedGame};
use crate::store::{Order, keys};

const GAMES_SEARCHED: usize = 20;

pub struct OwnPuzzle {
    pub position: Position,
    pub moves: usize,
    /// Whether the game that it comes from was private.
    pub is_private: bool,
}

/// A position from one of their latest games, in which they let the shortest win slip.
pub async fn find(turn: &Turn<'_>) -> Handled<OwnPuzzle> {
    let (store, player) = (&turn.app.store, turn.player.id);
    let had = finding::recent_puzzles(turn.app, player).await?;

    let open = contests::open_for(turn).await?;
    let mut games = Vec::new();
    for (_, game) in store.scan(&keys::games(player), Order::Descending, GAMES_SEARCHED).await? {
        if is_free_to_use(turn.app, &game, &open).await? {
            games.push((game.start.position(), game.resolved()?, game.private));
        }
    }

    let mut chance = turn.app.chance();
    let search = move |solver: &Solver<'_>| {
        games.shuffle(&mut chance);
        games.into_iter().find_map(|(start, moves, is_private)| {
            let mut chances = puzzle::missed_chances(solver, &start, &moves);
            chances
                .retain(|(position, _)| !had.contains(&Start::Board(Box::new(position.clone()))));
            chances.shuffle(&mut chance);
            chances.pop().map(|(position, moves)| OwnPuzzle { position, moves, is_private })
        })
    };
    let found = turn.app.pool.run(Urgency::Optional(player), search).await?;
    Ok(found.ok_or(Notice::NoOwnPuzzle)?)
}

/// Whether showing and solving its positions would neither spoil a contest nor help with one.
async fn is_free_to_use(app: &App, game: &FinishedGame, open: &[Contest]) -> Handled<bool> {
    let cards = game.reopened()?;
    Ok(secrecy::disclosure(app, game).await? < Disclosure::Spoiler
        && !secrecy::is_there_to_beat(app, game).await?
        && !open.iter().any(|contest| contest.has_cards_of(&cards)))
}
