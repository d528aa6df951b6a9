//! Erasing everything that is kept about a player.

use super::profile;
use crate::app::ledger::{cards, reranking, scoring};
use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{App, Notice, Press, Question, View};
use crate::model::{CardId, ContestId, Part, PlayerId};
use crate::store::{Result, keys, retrying};

pub fn ask() -> Handled {
    Ok(Outcome::private(View::Question(Question::Erase, Press::ConfirmErase)))
}

/// The player's own record goes last, so that an erasure that is cut short can be repeated.
pub async fn erase(turn: &mut Turn<'_>) -> Handled {
    let id = turn.player.id;
    let app = turn.app;
    let servers = profile::servers_of(turn).await?;
    for contest in app.store.all(keys::involvements(id)).await? {
        retrying(|| withdraw(app, id, contest)).await?;
    }
    // Leaderboards come after challenges, because a challenge that closed in between would put its
    // winner back on one.
    for server in servers {
        reranking::remove_standings(app, server, &[id]).await?;
    }
    // The servers were found through these records. They are kept until here so that an erasure
    // that was cut short finds the same servers when it is repeated.
    app.store.clear(keys::involvements(id)).await?;
    leave_shared_puzzles(app, id).await?;
    app.store.clear(keys::games(id)).await?;
    app.store.clear(keys::puzzles(id)).await?;

    turn.records.delete(&keys::stats(id));
    turn.records.delete(&keys::help(id));
    turn.records.delete(&keys::live_board(id));
    turn.records.delete(&keys::player(id));
    // `host::backups` sees to the backups, and to the traces in the store's files.
    turn.records.put(&keys::erased(id), &id);
    turn.is_known = false;
    turn.wakes_schedule = true;
    Ok(Outcome::notice(Notice::Erased))
}

async fn withdraw(app: &App, player: PlayerId, id: ContestId) -> Result<()> {
    let mut records = app.store.begin();
    let had_attempt = records.get(&keys::entry(id, player)).await?.is_some();
    records.delete(&keys::entry(id, player));
    records.delete(&keys::invitation(player, id));
    if let Some(mut contest) = records.get(&keys::contest(id)).await? {
        contest.forget(player);
        if had_attempt {
            contest.note_withdrawal(player, rand::random());
        }
        if !contest.settled {
            cards::rewrite(&mut records, CardId::Challenge(id), app.now()).await?;
        }
        records.put(&keys::contest(id), &contest);
        scoring::close_if_complete(&mut records, id, None, app.now()).await?;
    }
    records.commit().await
}

async fn leave_shared_puzzles(app: &App, player: PlayerId) -> Result<()> {
    for share in profile::shared_puzzles_of(app, player).await? {
        let mut records = app.store.begin();
        let key = keys::participant(share, player);
        if let Some(Part::Shared(_, venue)) = app.store.get(&key).await?.map(|it| it.part) {
            records.put(&keys::withdrawn(share), &venue);
        }
        records.delete(&key);
        cards::refresh(&mut records, CardId::Puzzle(share), app.now());
        records.commit().await?;
    }
    Ok(())
}
