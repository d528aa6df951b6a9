//! Gets a challenge's result to its players: as a post; where the bot may not post, after the move
//! that closed it; and failing both, after each player's next command.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::Timestamp;

use super::courier::{Courier, Undelivered};
use super::standings::{self, Asker};
use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::work::schedule::Progress;
use crate::app::{Action, App, Audience, Reply, View};
use crate::model::{Challenge, Contest, ContestId, Ranked, Task, Total};
use crate::store::{Result, Transaction, keys};

/// For a result that has not followed the last move in public.
pub async fn arrange(
    records: &mut Transaction<'_>,
    id: ContestId,
    challenge: &Challenge,
    rows: &[Ranked<Total>],
    now: Timestamp,
) -> Result<()> {
    // A permission may have been given since the challenge was posted.
    if challenge.venue.channel.is_some() {
        records.schedule(&Task::PostResult(id).at(now));
    }
    if !challenge.venue.is_mute() {
        return Ok(());
    }
    for row in rows.iter().filter(|row| Some(row.player) != challenge.closed_by) {
        if let Some(mut player) = records.get(&keys::player(row.player)).await? {
            player.unseen_result = Some(id);
            records.put(&keys::player(row.player), &player);
        }
    }
    Ok(())
}

pub async fn post(app: &App, id: ContestId, courier: &dyn Courier) -> Result<Progress> {
    let Some(contest) = app.store.get(&keys::contest(id)).await? else { return Ok(Progress::Done) };
    let venue = contest.challenge.as_ref().map(|challenge| challenge.venue);
    let Some((venue, channel)) = venue.and_then(|venue| Some((venue, venue.channel?))) else {
        return Ok(Progress::Done);
    };
    let (style, view) = (app.style_at(venue).await?, announcement(app, contest).await?);
    let reply = Reply { view, audience: Audience::Everyone, style };
    Ok(match courier.post(channel, &id.to_string(), reply).await {
        // A result that is refused can still be seen under Standings.
        Ok(()) | Err(Undelivered::Refused(_)) => Progress::Done,
        Err(Undelivered::Retryable) => Progress::TryAgain,
    })
}

/// A named challenge's result pings those who played, but for the one who is here already.
async fn announcement(app: &App, contest: Contest) -> Result<View> {
    let closer = contest.challenge.as_ref().and_then(|challenge| challenge.closed_by);
    let is_named = contest.invited().is_some();
    let mut view = standings::view(app, contest, None).await?;
    let players = view.rows.iter().map(|row| row.player);
    view.pings = players.filter(|&player| is_named && Some(player) != closer).collect();
    Ok(View::Standings(Box::new(view)))
}

/// The result, if the game that has just ended closed a challenge for which the bot cannot post.
pub async fn after_last_move(
    turn: &mut Turn<'_>,
    id: ContestId,
) -> Result<Option<BoxFuture<'static, Handled>>> {
    let (key, player) = (keys::contest(id), turn.player.id);
    let Some(mut contest) = turn.records.get(&key).await? else { return Ok(None) };
    let is_to_tell = |it: &&mut Challenge| it.closed_by == Some(player) && it.venue.is_mute();
    let Some(challenge) = contest.challenge.as_mut().filter(is_to_tell) else { return Ok(None) };

    // Anywhere else, it is no business of those who would see it.
    challenge.is_announced = challenge.venue.mute_in == Some(turn.request.site.channel);
    let is_public = challenge.is_announced;
    turn.records.put(&key, &contest);
    let (app, asker) = (Arc::clone(turn.app), Asker::of(turn));
    Ok(Some(Box::pin(async move {
        if is_public {
            return Ok(Outcome::to(Audience::Everyone, announcement(&app, contest).await?));
        }
        standings::privately(&app, id, asker).await
    })))
}

/// Adds a result that the player has yet to see to the answer to a command.
pub fn add_unseen(turn: &mut Turn<'_>, outcome: &mut Outcome) {
    let has_room = matches!(turn.request.action, Action::Command(_))
        && !matches!(outcome.shown, None | Some((View::Form(_), _)))
        && outcome.later.is_none();
    if let Some(id) = turn.player.unseen_result.take_if(|_| has_room) {
        let (app, asker) = (Arc::clone(turn.app), Asker::of(turn));
        outcome.later = Some(Box::pin(async move { standings::privately(&app, id, asker).await }));
    }
}
