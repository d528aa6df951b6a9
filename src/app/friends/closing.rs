//! Closing a contest. Every step may be repeated, so a crash between two loses nothing.

use super::{card, results, standings};
use crate::app::App;
use crate::app::play::ending;
use crate::app::records::filing;
use crate::app::work::schedule::Progress;
use crate::model::{Contest, ContestId, Ending, Entry, PlayerId, Ranked, Total};
use crate::store::{Result, StoreError, Transaction, keys, retrying};

/// Head-to-head records are kept among this many of the best, since they grow with its square.
const MOST_RIVALS: usize = 16;

pub async fn close(app: &App, id: ContestId) -> Result<Progress> {
    let if_playing = |_, entry: Entry| entry.playing.then_some(entry.player);
    for player in app.store.collect(keys::entries(id), if_playing).await? {
        retrying(|| forfeit(app, id, player)).await?;
    }
    retrying(|| settle(app, id)).await.map(|()| Progress::Done)
}

async fn forfeit(app: &App, contest: ContestId, player: PlayerId) -> Result<()> {
    let mut records = app.store.begin();
    let key = keys::player(player);
    let Some(mut player) = records.get(&key).await? else { return Ok(()) };
    let Some(game) = player.game_in(contest).map(|game| game.id) else { return Ok(()) };
    player.note_deadline(game);
    ending::end_game(app, &mut records, &mut player, game, Ending::Lost, app.now()).await?;
    records.put(&key, &player);
    records.commit().await
}

/// Counts the result and has it posted, in the commit that marks the contest as settled.
async fn settle(app: &App, id: ContestId) -> Result<()> {
    let mut records = app.store.begin();
    let contest = records.get(&keys::contest(id)).await?;
    let Some(contest) = contest.filter(|contest| !contest.settled) else { return Ok(()) };
    if let Some(challenge) = &contest.challenge {
        let entries = app.store.all(keys::entries(id)).await?;
        let mut rows = standings::ranked(&contest, &entries);
        rows.truncate(MOST_RIVALS);
        // Guards against counting someone who is erasing their data at this moment.
        for row in &rows {
            records.get(&keys::entry(id, row.player)).await?.ok_or(StoreError::Conflict)?;
        }
        let named = challenge.invited.iter().flatten().chain(&challenge.host).copied();
        for player in entries.iter().map(|entry| entry.player).chain(named) {
            records.delete(&keys::invitation(player, id));
        }
        card::refresh(&mut records, id, app.now());
        count_rivalries(&mut records, &rows).await?;
        count_winners(app, &mut records, &contest, &rows).await?;
        if !challenge.is_announced && !challenge.is_unseen(entries.len()) {
            results::arrange(&mut records, id, challenge, &rows, app.now()).await?;
        }
    }
    records.put(&keys::contest(id), &Contest { settled: true, ..contest });
    records.commit().await?;
    app.schedule.wake();
    Ok(())
}

/// A challenge is won on its server's leaderboard only against somebody.
async fn count_winners(
    app: &App,
    records: &mut Transaction<'_>,
    contest: &Contest,
    rows: &[Ranked<Total>],
) -> Result<()> {
    let Some(server) = contest.server().filter(|_| rows.len() > 1) else { return Ok(()) };
    let date = app.date_in(server, app.now()).await?;
    for winner in rows.iter().filter(|row| row.rank == 1 && row.result.wins > 0) {
        if let Some(player) = records.get(&keys::player(winner.player)).await? {
            filing::update(app, records, server, &player, |it| it.record_challenge_win(date))
                .await?;
        }
    }
    Ok(())
}

async fn count_rivalries(records: &mut Transaction<'_>, rows: &[Ranked<Total>]) -> Result<()> {
    for one in rows {
        for other in rows.iter().filter(|other| other.rank != one.rank) {
            let key = keys::rivalry(one.player, other.player);
            let mut rivalry = records.get(&key).await?.unwrap_or_default();
            if one.rank < other.rank {
                rivalry.ahead += 1;
            } else {
                rivalry.behind += 1;
            }
            records.put(&key, &rivalry);
        }
    }
    Ok(())
}
