//! Posting a puzzle for anyone to try.

use super::posing;
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{board, start};
use crate::app::turn::Turn;
use crate::app::{Audience, Event, Notice, View};
use crate::model::{GameId, PlayerId, PuzzleSource};
use crate::store::keys;

pub async fn share(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let owner = turn.player.id;
    let key = keys::puzzle(owner, id);
    let mut past = turn.records.get(&key).await?.ok_or(Notice::PuzzleGone)?;
    if std::mem::replace(&mut past.is_shared, true) {
        return Err(Notice::AlreadyShared.into());
    }
    turn.records.put(&key, &past);
    let name = turn.request.who.name_here().shown;
    Ok(Outcome::to(Audience::Everyone, View::SharedPuzzle { owner, name, past }))
}

pub async fn play(turn: &mut Turn<'_>, owner: PlayerId, id: GameId) -> Handled {
    let past = turn.app.store.get(&keys::puzzle(owner, id)).await?;
    let past = past.filter(|past| past.is_shared).ok_or(Notice::PuzzleGone)?;
    if posing::resume(turn, |game| game.start == past.start) {
        return board::show(turn, Event::Resumed);
    }
    let mut game =
        posing::fresh_puzzle(turn, past.start.position(), past.puzzle.moves, PuzzleSource::Shared);
    // Others in the channel may want to try it too.
    game.private = turn.request.site.server.is_some();
    start::propose(turn, game, false).await
}
