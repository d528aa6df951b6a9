//! The daily's post in a server, which is the day's scoreboard.

use jiff::civil::{Date, Weekday};
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::app::courier::{Courier, Mail, Undelivered};
use crate::app::ledger::cards::{self, Latest};
use crate::app::ledger::leaders;
use crate::app::work::schedule::Progress;
use crate::app::{App, Audience, DailyPostView, Reply, Style, View};
use crate::model::{
    CardId, ChannelId, DAILIES_KEPT, Due, Ladder, MessageId, PostFailure, Server, ServerId, Span,
    Task, daily,
};
use crate::store::{Result, keys, retrying};

/// An admin may mend a permission at any time, and nothing tells the bot.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_hours(1);

/// What became of one day's post.
#[derive(Clone, Copy)]
enum PostOutcome {
    NotDue,
    Sent { date: Date, channel: ChannelId, message: MessageId, shown: Option<u32> },
    Refused(PostFailure),
}

/// Sends today's post if it is due, and schedules the next. `since` tells which setting of the post
/// the task belongs to.
pub async fn daily(
    app: &App,
    id: ServerId,
    since: Timestamp,
    due: Due,
    courier: &dyn Courier,
) -> Result<Progress> {
    let server = app.settings(Some(id)).await?;
    let Some(post) = server.daily_post.as_ref().filter(|post| post.since == since) else {
        return Ok(Progress::Done);
    };
    let now = app.now();
    let zone = app.zone(&server);
    let date = daily::date_in(&zone, now);

    let mut outcome = PostOutcome::NotDue;
    let moment = daily::moment(&zone, date, post.time);
    if moment <= now && !server.has_posted(date) {
        let view = scoreboard(app, id, date, true).await?;
        let nonce = format!("{:x}-{}", id.0, date.strftime("%y%m%d"));
        let may_be_out = app.schedule.may_be_done(due, moment);
        let shown = if may_be_out { cards::OUTDATED } else { Some(cards::checksum(&view)) };
        let view = View::DailyPost(Box::new(view));
        let reply = Reply { view, audience: Audience::Everyone, style: style(app, &server) };
        let (channel, maybe_posted) = (post.channel, Vec::from_iter(may_be_out.then_some(moment)));
        outcome = match courier.post(Mail { channel, nonce, maybe_posted, reply }).await {
            Ok(message) => PostOutcome::Sent { date, channel, message, shown },
            Err(Undelivered::Refused(failure)) => PostOutcome::Refused(failure),
            Err(Undelivered::Retryable) => return Ok(Progress::TryAgain),
        };
    }
    let mut next = daily::next_moment(&zone, post.time, now);
    if let PostOutcome::Refused(PostFailure::Permission | PostFailure::Refused) = outcome {
        next = next.min(now + TRY_AGAIN_AFTER);
    }
    retrying(|| note_posting(app, id, since, outcome, next)).await.map(|()| Progress::Done)
}

/// What a post that is out should show now.
pub async fn latest(app: &App, id: ServerId, date: Date) -> Result<Option<Latest>> {
    let server = app.settings(Some(id)).await?;
    let Some(&channel) = server.posted_in.get(&date) else { return Ok(None) };
    let is_newest = server.last_post() == Some(date);
    // It shows the day before too, and an edit must not lose standings that have been forgotten.
    let is_stale = date <= app.date_in(id, app.now()).await?.saturating_sub(DAILIES_KEPT.days());
    if server.daily_post.is_none() || is_stale {
        return Ok(None);
    }
    let view = scoreboard(app, id, date, is_newest).await?;
    Ok(Some(Latest {
        channel,
        style: style(app, &server),
        checksum: Some(cards::checksum(&view)),
        is_last: !is_newest,
        view: View::DailyPost(Box::new(view)),
    }))
}

fn style(app: &App, server: &Server) -> Style {
    app.style(None, server, None, server.daily_post.as_ref().and_then(|post| post.locale))
}

async fn scoreboard(app: &App, id: ServerId, date: Date, is_newest: bool) -> Result<DailyPostView> {
    let read = |ladder| leaders::read(app, id, ladder, None);
    let daily = |span| read(Ladder::daily(span));
    let mut last_week = Vec::new();
    if date.weekday() == Weekday::Monday {
        last_week = daily(Span::WeekFrom(date.saturating_sub(7.days()))).await?.leaders;
    }
    Ok(DailyPostView {
        date,
        is_newest,
        last_week,
        yesterday: daily(Span::Day(date.saturating_sub(1.day()))).await?.leaders,
        today: daily(Span::Day(date)).await?,
        solvers: read(Ladder::daily_puzzle(date)).await?,
        this_week: daily(Span::WeekFrom(daily::monday_of(date))).await?.leaders,
        // Reading a leaderboard has brought this up to date.
        streak: app.store.get(&keys::server_streak(id)).await?.unwrap_or_default().alive(date),
    })
}

async fn note_posting(
    app: &App,
    id: ServerId,
    since: Timestamp,
    outcome: PostOutcome,
    next: Timestamp,
) -> Result<()> {
    let mut records = app.store.begin();
    let Some(mut server) = records.get(&keys::server(id)).await? else { return Ok(()) };
    if let PostOutcome::Sent { date, channel, message, shown } = outcome {
        if let Some(earlier) = server.last_post() {
            cards::refresh(&mut records, CardId::Daily(id, earlier), app.now());
        }
        cards::follow(&mut records, CardId::Daily(id, date), message, shown, app.now());
        server.note_post(date, channel);
    }
    // An admin may have changed the post meanwhile.
    if let Some(post) = server.daily_post.as_mut().filter(|post| post.since == since) {
        match outcome {
            PostOutcome::NotDue => {}
            PostOutcome::Sent { .. } => post.failure = None,
            PostOutcome::Refused(failure) => post.failure = Some(failure),
        }
        records.schedule(&Task::PostDaily { server: id, since }.at(next));
    }
    records.put(&keys::server(id), &server);
    records.commit().await
}
