//! How much of a finished game may be shown now. `GameKind::disclosure` decides that, given whether
//! the game's contest is still open, which is looked up here.

use super::contests;
use crate::app::turn::Turn;
use crate::app::{App, Title};
use crate::model::{ContestId, Disclosure, Exercise, FinishedGame, Game, GameKind, daily};
use crate::store::{Result, keys};

pub async fn is_open(app: &App, contest: Option<ContestId>) -> Result<bool> {
    let Some(id) = contest else { return Ok(false) };
    let contest = app.store.get(&keys::contest(id)).await?;
    Ok(contest.is_some_and(|contest| contest.is_open(app.now())))
}

pub async fn disclosure(app: &App, game: &FinishedGame) -> Result<Disclosure> {
    // A contest never outlasts its deadline, so it need not be read for an older game.
    let seat = game.kind.seat().filter(|seat| app.now() < seat.closes_at);
    let is_contest_open = is_open(app, seat.map(|seat| seat.contest)).await?;
    Ok(game.kind.disclosure(game.private, is_contest_open))
}

/// Whether an open challenge was made from the game. Its players must not see how it was won.
pub async fn is_there_to_beat(app: &App, game: &FinishedGame) -> Result<bool> {
    is_open(app, game.dare).await
}

/// Whether the game has the cards of a daily puzzle, or of a contest that is open to the player.
pub async fn would_spoil(turn: &Turn<'_>, game: &Game) -> Result<bool> {
    let puzzles = daily::dates_somewhere(turn.now).map(keys::daily_puzzle).collect();
    let puzzles = turn.app.store.get_each(puzzles).await?.into_iter().flatten();
    Ok(game.reveals_any(puzzles.map(|puzzle| puzzle.start.position()))
        || contests::open_for(turn).await?.iter().any(|contest| contest.has_cards_of(game)))
}

/// Whether the player has yet to finish a contest of one deal.
pub async fn can_still_play(turn: &Turn<'_>, contest: ContestId) -> Result<bool> {
    let entry = turn.app.store.get(&keys::entry(contest, turn.player.id)).await?;
    Ok(entry.is_none_or(|entry| entry.scores.is_empty()))
}

/// Ends the secrecy of practice games whose contests have closed, and says if there were any.
pub async fn release_practice(turn: &mut Turn<'_>) -> Result<bool> {
    let mut has_released_one = false;
    for game in &mut turn.player.games {
        if let GameKind::Exercise(Exercise::Practice { spoils: spoils @ Some(_) }) = &mut game.kind
            && !is_open(turn.app, *spoils).await?
        {
            (*spoils, has_released_one) = (None, true);
        }
    }
    Ok(has_released_one)
}

pub async fn title(app: &App, game: &FinishedGame) -> Result<Title> {
    Ok(Title::new(&game.start, game.kind, disclosure(app, game).await?))
}
