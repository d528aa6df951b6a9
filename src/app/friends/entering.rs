//! Opening a contest, and taking part in one.

use freecell_bot::rules::Start;

use crate::app::outcome::Handled;
use crate::app::play::{board, start};
use crate::app::turn::Turn;
use crate::app::{Event, Notice};
use crate::model::{Contest, ContestId, Entry, Task};
use crate::store::{Transaction, keys};

/// Stores a new contest, with the task that will close it.
pub fn open(records: &mut Transaction<'_>, contest: &Contest) {
    records.put(&keys::contest(contest.id), contest);
    records.schedule(&Task::Close(contest.id).at(contest.closes_at));
}

pub async fn play(turn: &mut Turn<'_>, id: ContestId) -> Handled {
    let contest = turn.records.get(&keys::contest(id)).await?.ok_or(Notice::ContestGone)?;
    enter(turn, &contest).await
}

/// Opens the player's next deal of the contest, or goes back to the one begun.
pub async fn enter(turn: &mut Turn<'_>, contest: &Contest) -> Handled {
    let player = turn.player.id;
    if !contest.is_open(turn.now) {
        return Err(Notice::ContestClosed.into());
    }
    if !contest.admits(player) {
        return Err(Notice::NotInvited.into());
    }
    if let Some(begun) = turn.player.game_in(contest.id).map(|game| game.id) {
        turn.player.resume(begun);
        return board::show(turn, Event::Resumed);
    }

    let key = keys::entry(contest.id, player);
    let scores = turn.records.get(&key).await?.map(|entry| entry.scores).unwrap_or_default();
    let round = scores.len();
    let &deal = contest.deals.get(round).ok_or(Notice::AttemptUsed)?;
    let mut game = start::fresh_game(turn, Start::Deal(contest.rules, deal), contest.kind(round));
    game.difficulty = contest.difficulty;
    turn.player.begin(game);
    let name = turn.player.name_in(contest.server());
    turn.records.put(&key, &Entry { player, name, scores, playing: true });
    turn.records.put(&keys::involvement(player, contest.id), &contest.id);
    board::show(turn, Event::Dealt { in_thread: false })
}
