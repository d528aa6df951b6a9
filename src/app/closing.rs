//! Closing a contest. Every step may be repeated, so a crash between two loses nothing.

use std::cmp::Ordering;

use super::finish::{end_game, update_standing};
use super::{App, contests};
use crate::model::{Contest, ContestId, Ending, PlayerId, Ranked, Task, Total};
use crate::store::{Result, StoreError, Transaction, keys, retrying};

/// Head-to-head records are kept among this many of the best, since they grow with its square.
const MOST_RIVALS: usize = 16;

impl App {
    pub(super) async fn close(&self, id: ContestId) -> Result<()> {
        let unfinished =
            self.store.collect(keys::entries(id), |_, entry| entry.playing.then_some(entry.player));
        for player in unfinished.await? {
            retrying(|| self.forfeit(id, player)).await?;
        }
        retrying(|| self.settle(id)).await
    }

    async fn forfeit(&self, contest: ContestId, player: PlayerId) -> Result<()> {
        let (mut records, key) = (self.store.begin(), keys::player(player));
        let Some(mut player) = records.get(&key).await? else { return Ok(()) };
        let Some(game) = player.game_in(contest).map(|game| game.id) else { return Ok(()) };
        player.note_deadline(game);
        end_game(self, &mut records, &mut player, game, Ending::Lost, self.now()).await?;
        records.put(&key, &player);
        records.commit().await
    }

    /// Counts the result and has it posted, in the commit that marks the contest as settled.
    async fn settle(&self, id: ContestId) -> Result<()> {
        let (mut records, now) = (self.store.begin(), self.now());
        let Some(contest) = records.get(&keys::contest(id)).await?.filter(|c| !c.settled) else {
            return Ok(());
        };
        if let Some(challenge) = &contest.challenge {
            let entries = self.store.all(keys::entries(id)).await?;
            let mut rows = contests::ranked(&contest, &entries);
            rows.truncate(MOST_RIVALS);
            // Guards against counting someone who is erasing their data at this moment.
            for row in &rows {
                records.get(&keys::entry(id, row.player)).await?.ok_or(StoreError::Conflict)?;
            }
            count_rivalries(&mut records, &rows).await?;
            if let Some(server) = challenge.venue.server.filter(|_| rows.len() > 1) {
                let date = self.date_in(server, now).await?;
                for winner in rows.iter().filter(|row| row.rank == 1 && row.result.wins > 0) {
                    let Some(player) = records.get(&keys::player(winner.player)).await? else {
                        continue;
                    };
                    update_standing(&mut records, server, &player, |s| {
                        s.record_challenge_win(date)
                    })
                    .await?;
                }
            }
            if challenge.venue.channel.is_some() && !challenge.is_unseen(entries.len()) {
                records.schedule(&Task::PostResult(id).at(now));
            }
        }
        records.put(&keys::contest(id), &Contest { settled: true, ..contest });
        records.commit().await?;
        self.alarm.notify_one();
        Ok(())
    }
}

async fn count_rivalries(records: &mut Transaction<'_>, rows: &[Ranked<Total>]) -> Result<()> {
    for one in rows {
        for other in rows.iter().filter(|other| other.rank != one.rank) {
            let key = keys::rivalry(one.player, other.player);
            let mut rivalry = records.get(&key).await?.unwrap_or_default();
            match one.rank.cmp(&other.rank) {
                Ordering::Less => rivalry.ahead += 1,
                _ => rivalry.behind += 1,
            }
            records.put(&key, &rivalry);
        }
    }
    Ok(())
}
