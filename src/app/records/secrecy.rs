//! How much of a finished game may be shown now. Its kind decides; this looks up what that needs.

use crate::app::turn::Turn;
use crate::app::{App, Title};
use crate::model::{ContestId, Disclosure, FinishedGame};
use crate::store::{Result, keys};

pub async fn is_open(app: &App, contest: Option<ContestId>) -> Result<bool> {
    let Some(id) = contest else { return Ok(false) };
    let contest = app.store.get(&keys::contest(id)).await?;
    Ok(contest.is_some_and(|contest| contest.is_open(app.now())))
}

pub async fn disclosure(app: &App, game: &FinishedGame) -> Result<Disclosure> {
    // A contest can close early but not late, so most games need no look-up.
    let seat = game.kind.seat().filter(|seat| app.now() < seat.closes_at);
    let is_contest_open = is_open(app, seat.map(|seat| seat.contest)).await?;
    Ok(game.kind.disclosure(game.private, is_contest_open))
}

/// Whether others have been dared to beat the game, and must not see how it was won.
pub async fn is_there_to_beat(app: &App, game: &FinishedGame) -> Result<bool> {
    is_open(app, game.dare).await
}

/// Whether the player has yet to finish a contest of one deal.
pub async fn can_still_play(turn: &Turn<'_>, contest: ContestId) -> Result<bool> {
    let entry = turn.app.store.get(&keys::entry(contest, turn.player.id)).await?;
    Ok(entry.is_none_or(|entry| entry.scores.is_empty()))
}

pub async fn title(app: &App, game: &FinishedGame) -> Result<Title> {
    Ok(Title::new(&game.start, game.kind, disclosure(app, game).await?))
}
