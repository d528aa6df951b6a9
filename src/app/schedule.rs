//! Carries out stored tasks when they fall due.
//!
//! A process claims a task by moving it a little into the future. If the process dies, the task
//! falls due again, and the post's nonce keeps Discord from showing it twice.

use std::time::Duration;

use async_trait::async_trait;
use futures_util::{StreamExt, stream};
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::{App, Audience, Reply, Style, View, lock};
use crate::model::{
    ChannelId, ContestId, Due, Leaderboard, PostFailure, Server, ServerId, Task, daily,
};
use crate::store::{Order, Result, StoreError, keys, retrying};

const POLL: Duration = Duration::from_secs(1);
const BATCH: usize = 64;
const AT_ONCE: usize = 8;
/// How long the first attempts have a task to themselves. Later ones get longer, up to an hour.
const LEASE_SECONDS: i64 = 10;
/// About a day of trying.
const MOST_ATTEMPTS: u32 = 36;

pub enum Undelivered {
    /// Trying again would not help.
    Refused(PostFailure),
    Unlucky,
}

/// Posts in a channel unasked.
#[async_trait]
pub trait Courier: Sync {
    /// Two posts with the same nonce are one post.
    async fn post(&self, channel: ChannelId, nonce: &str, reply: Reply) -> Result<(), Undelivered>;
}

impl App {
    /// Waits until there may be something due.
    pub async fn next_round(&self) {
        tokio::time::timeout(POLL, self.alarm.notified()).await.ok();
    }

    /// Does a batch of what is due.
    pub async fn do_due(&self, courier: &dyn Courier) -> Result<()> {
        let now = self.now();
        let may_be_put_back = lock(&self.last_round).is_none_or(|last| now < last);
        if may_be_put_back {
            self.mend_far_tasks(now).await?;
        }
        *lock(&self.last_round) = Some(now);
        let due = self.store.scan(&keys::due_by(now), Order::Ascending, BATCH).await?;
        if due.len() == BATCH {
            self.alarm.notify_one();
        }
        let attempt = |(_, due): (_, Due)| async move {
            match self.attempt(due, courier).await {
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => {
                    tracing::warn!(task = %due.task, %error, "a task failed and will be tried again")
                }
            }
        };
        stream::iter(due).for_each_concurrent(AT_ONCE, attempt).await;
        Ok(())
    }

    async fn attempt(&self, due: Due, courier: &dyn Courier) -> Result<()> {
        let lease = (LEASE_SECONDS << due.attempts.saturating_sub(3).min(9)).min(3600);
        let claimed = Due {
            at: self.now() + SignedDuration::from_secs(lease),
            attempts: due.attempts + 1,
            ..due
        };
        let mut claim = self.store.begin();
        claim.get(&keys::due(&due)).await?.ok_or(StoreError::Conflict)?;
        claim.delete(&keys::due(&due));
        claim.schedule(&claimed);
        claim.commit().await?;

        let is_done = match due.task {
            Task::Close(contest) => self.close(contest).await.map(|()| true)?,
            Task::PostResult(contest) => {
                self.post_result(contest, courier).await? || claimed.attempts >= MOST_ATTEMPTS
            }
            Task::PostDaily { server, since } => self.post_daily(server, since, courier).await?,
        };
        let mut release = self.store.begin();
        if is_done {
            release.delete(&keys::due(&claimed));
        }
        release.commit().await
    }

    async fn post_result(&self, id: ContestId, courier: &dyn Courier) -> Result<bool> {
        let Some(contest) = self.store.get(&keys::contest(id)).await? else { return Ok(true) };
        let Some(venue) = contest.challenge.as_ref().map(|challenge| challenge.venue) else {
            return Ok(true);
        };
        let Some(channel) = venue.channel else { return Ok(true) };
        let style = Style {
            language: venue.language,
            ..self.style(None, &self.settings(venue.server).await?, None, None)
        };
        let reply =
            Reply { view: self.standings(contest).await?, audience: Audience::Everyone, style };
        // A result that is refused can still be seen under Standings.
        Ok(!matches!(
            courier.post(channel, &id.to_string(), reply).await,
            Err(Undelivered::Unlucky)
        ))
    }

    async fn post_daily(
        &self,
        id: ServerId,
        since: Timestamp,
        courier: &dyn Courier,
    ) -> Result<bool> {
        let (server, now) = (self.settings(Some(id)).await?, self.now());
        let Some(post) = server.daily_post.as_ref().filter(|post| post.since == since) else {
            return Ok(true);
        };
        let zone = self.zone(&server);
        let date = daily::date_in(&zone, now);

        let mut sent = None;
        if daily::moment(&zone, date, post.time) <= now && !server.has_posted(date) {
            let yesterday =
                self.leaders(id, Leaderboard::Daily, None, date.saturating_sub(1.day())).await?;
            let style = self.style(None, &server, None, post.locale);
            let reply = Reply {
                view: View::DailyPost { date, yesterday },
                audience: Audience::Everyone,
                style,
            };
            let nonce = format!("{:x}-{}", id.0, date.strftime("%y%m%d"));
            sent = Some(match courier.post(post.channel, &nonce, reply).await {
                Ok(()) => None,
                Err(Undelivered::Refused(failure)) => Some(failure),
                Err(Undelivered::Unlucky) => return Ok(false),
            });
        }

        let next =
            Task::PostDaily { server: id, since }.at(daily::next_moment(&zone, post.time, now));
        let note = || async {
            let mut records = self.store.begin();
            let Some(mut server) = records.get(&keys::server(id)).await? else { return Ok(()) };
            if sent == Some(None) {
                server.note_post(date);
            }
            if let Some(post) = server.daily_post.as_mut().filter(|post| post.since == since) {
                post.failure = sent.unwrap_or(post.failure);
                records.schedule(&next);
            }
            records.put(&keys::server(id), &server);
            records.commit().await
        };
        retrying(note).await.map(|()| true)
    }

    pub(super) async fn date_in(&self, server: ServerId, now: Timestamp) -> Result<Date> {
        Ok(daily::date_in(&self.zone(&self.settings(Some(server)).await?), now))
    }

    /// A server's settings, or the defaults outside one.
    pub(super) async fn settings(&self, server: Option<ServerId>) -> Result<Server> {
        let Some(id) = server else { return Ok(Server::default()) };
        Ok(self.store.get(&keys::server(id)).await?.unwrap_or_default())
    }
}
