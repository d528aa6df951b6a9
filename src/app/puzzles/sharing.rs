//! Posting a puzzle for anyone to try, on a card that names who solves it.

use rand::RngExt;

use super::posing;
use crate::app::ledger::cards::{self, Latest};
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{board, start};
use crate::app::turn::Turn;
use crate::app::{App, Audience, Event, Notice, SharedPuzzleView, View};
use crate::model::{
    CardId, Game, GameId, MessageId, Part, Participant, PastPuzzle, PlayerId, Puzzle, PuzzleSource,
    ShareId, Venue,
};
use crate::store::{Result, keys};

pub async fn share(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let owner = turn.player.id;
    let key = keys::puzzle(owner, id);
    let past = turn.records.get(&key).await?;
    // Others could rehearse the daily puzzle on a shared copy.
    let past = past.filter(|past| past.puzzle.daily().is_none()).ok_or(Notice::PuzzleGone)?;
    if past.is_shared {
        return Err(Notice::AlreadyShared.into());
    }
    let share = ShareId(turn.app.chance().random());
    let past = PastPuzzle { is_shared: true, shared_as: Some(share), ..past };
    turn.records.put(&key, &past);

    let (name, part) = (turn.request.who.name_here().shown, Part::Shared(id, turn.venue()));
    let sharer = Participant { player: owner, name: name.clone(), part };
    turn.records.put(&keys::participant(share, owner), &sharer);
    let view = SharedPuzzleView { id: share, owner, name, past, solvers: Vec::new() };
    Ok(Outcome::to(Audience::Everyone, View::SharedPuzzle(Box::new(view))))
}

/// Notes the message that a card has become. One that never showed may be shared again.
pub async fn note_posted(app: &App, id: ShareId, message: Option<MessageId>) -> Result<()> {
    let mut records = app.store.begin();
    if let Some(message) = message {
        cards::follow(&mut records, CardId::Puzzle(id), message, None, app.now());
        return records.commit().await;
    }
    for Participant { player, part, .. } in app.store.all(keys::participants(id)).await? {
        let Part::Shared(game, _) = part else { continue };
        let key = keys::puzzle(player, game);
        let Some(past) = records.get(&key).await? else { continue };
        records.put(&key, &PastPuzzle { is_shared: false, shared_as: None, ..past });
        records.delete(&keys::participant(id, player));
    }
    records.commit().await
}

pub async fn play(turn: &mut Turn<'_>, owner: PlayerId, id: GameId) -> Handled {
    let past = turn.app.store.get(&keys::puzzle(owner, id)).await?;
    let past = past.filter(|past| past.is_shared).ok_or(Notice::PuzzleGone)?;
    let is_open = |game: &Game| game.kind.puzzle().is_some_and(Puzzle::is_open);
    if posing::resume(turn, |game| is_open(game) && game.start == past.start) {
        return board::show(turn, Event::Resumed);
    }
    let puzzle =
        Puzzle { card: past.shared_as, ..Puzzle::new(past.puzzle.moves, PuzzleSource::Shared) };
    let mut game = posing::fresh_puzzle(turn, past.start.position(), puzzle);
    // Others in the channel may want to try it too.
    game.private = true;
    start::propose(turn, game, false).await
}

/// What the card should show now.
pub async fn latest(app: &App, id: ShareId) -> Result<Option<Latest>> {
    let (mut sharer, mut solvers) = (None, Vec::new());
    for Participant { player, name, part } in app.store.all(keys::participants(id)).await? {
        match part {
            Part::Shared(game, venue) => sharer = Some((player, name, game, venue)),
            Part::Solved(at) => solvers.push((at, name)),
            Part::Missed => {}
        }
    }
    let Some((owner, name, game, venue)) = sharer else { return withdrawn(app, id).await };
    let past = app.store.get(&keys::puzzle(owner, game)).await?;
    let Some((past, channel)) = past.zip(venue.channel) else { return Ok(None) };
    solvers.sort();
    let solvers = Vec::from_iter(solvers.into_iter().map(|(_, name)| name));
    Ok(Some(Latest {
        channel,
        style: app.style_at(venue).await?,
        checksum: (!solvers.is_empty()).then(|| cards::checksum(&solvers)),
        is_last: false,
        view: View::SharedPuzzle(Box::new(SharedPuzzleView { id, owner, name, past, solvers })),
    }))
}

/// Once its sharer has erased their data, a card shows no puzzle and names nobody.
async fn withdrawn(app: &App, id: ShareId) -> Result<Option<Latest>> {
    let venue = app.store.get(&keys::withdrawn(id)).await?;
    let Some(venue @ Venue { channel: Some(channel), .. }) = venue else { return Ok(None) };
    let (style, view) = (app.style_at(venue).await?, View::Notice(Notice::PuzzleGone));
    Ok(Some(Latest { channel, style, checksum: Some(cards::checksum(id)), is_last: true, view }))
}
