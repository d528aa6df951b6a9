//! What the bot does as a member of a channel: posts and threads.

use std::time::Duration;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelType, CreateThread, PartialChannel};
use tokio::time::Instant;
use twilight_http_ratelimiting::Method;

use super::api::Call;
use super::body::{MessageBody, NAME_LIMIT, Sent, cut};
use super::failure::Failure;
use super::live_board::Shown;
use super::refusal::Cause;
use super::route::Route;
use super::{Bot, history};
use crate::app::{Audience, Courier, Mail, Reply, Undelivered};
use crate::model::{ChannelId, MessageId, PlayerId, PostFailure};
use crate::text::{self, Output, Page};

/// A busy channel takes about one post a second.
const ANSWER_PATIENCE: Duration = Duration::from_secs(60);
/// Less than the time for which a task is claimed.
const SCHEDULED_PATIENCE: Duration = Duration::from_secs(6);

pub struct Post<'a> {
    pub channel: ChannelId,
    /// Discord shows two posts with the same one as one, which makes trying again safe.
    pub nonce: &'a str,
    pub reply_to: Option<MessageId>,
}

/// Any other channel's parent is a category.
pub fn thread_parent(channel: &PartialChannel) -> Option<ChannelId> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let is_thread = matches!(channel.kind, PublicThread | PrivateThread | NewsThread);
    channel.parent_id.filter(|_| is_thread).map(|id| ChannelId(id.into()))
}

/// Whether the page may have been refused only for its file.
fn may_go_without_file<T>(sent: &Result<T, Failure>, page: &Page) -> bool {
    let cause = sent.as_ref().err().and_then(Failure::cause);
    page.file.is_some() && matches!(cause, Some(Cause::Forbidden | Cause::NoUploads))
}

/// A form or a list of choices can only answer an interaction.
fn page_of(reply: Reply) -> Result<Page, Undelivered> {
    match text::compose(reply) {
        Output::Page(page) => Ok(page),
        Output::Form(_) | Output::Choices(_) => Err(Undelivered::Refused(PostFailure::Refused)),
    }
}

impl Bot {
    pub(super) async fn answer_in_channel(
        &self,
        post: Post<'_>,
        page: &Page,
    ) -> Result<Shown, Failure> {
        let sent = self.post_somehow(post, page, Instant::now() + ANSWER_PATIENCE).await?;
        Ok(Shown { message: sent.id, audience: Audience::Everyone, handle: None })
    }

    /// Shows that a message was acted on, where the bot may not say so.
    pub(super) async fn tick(&self, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        self.api.send(Call::new(Method::Put, Route::Tick(channel, message))).await.map(drop)
    }

    /// Does without what the bot may not send: first the reference, then the file.
    async fn post_somehow(
        &self,
        mut post: Post<'_>,
        page: &Page,
        until: Instant,
    ) -> Result<Sent, Failure> {
        let mut sent = self.post_once(&post, page, until).await;
        if sent.as_ref().is_err_and(|it| it.is(Cause::Forbidden)) && post.reply_to.take().is_some()
        {
            sent = self.post_once(&post, page, until).await;
        }
        if may_go_without_file(&sent, page) {
            sent = self.post_once(&post, &page.without_file(), until).await;
        }
        sent
    }

    async fn post_once(
        &self,
        post: &Post<'_>,
        page: &Page,
        until: Instant,
    ) -> Result<Sent, Failure> {
        let mut body = json!(MessageBody::of(page));
        body["nonce"] = post.nonce.into();
        body["enforce_nonce"] = true.into();
        if let Some(message) = post.reply_to {
            body["message_reference"] =
                json!({ "message_id": message, "fail_if_not_exists": false });
        }
        let route = Route::Messages(post.channel);
        self.api
            .fetch(Call::new(Method::Post, route).body(&body, page.file.as_ref()).until(until))
            .await
    }

    /// The channel that a thread belongs to, which a plain message does not say.
    pub(super) async fn parent_of(&self, channel: ChannelId) -> Option<ChannelId> {
        if let Some(known) = self.parents.get(&channel) {
            return known;
        }
        let call = Call::new(Method::Get, Route::Channel(channel));
        let parent = thread_parent(&self.api.fetch(call).await.ok()?);
        self.parents.insert(channel, parent);
        parent
    }

    pub(super) async fn open_thread(
        &self,
        channel: ChannelId,
        name: &str,
        player: PlayerId,
    ) -> Result<ChannelId, Failure> {
        #[derive(Deserialize)]
        struct Thread {
            id: ChannelId,
        }
        let thread = CreateThread::new(cut(name, NAME_LIMIT))
            .kind(ChannelType::PublicThread)
            .auto_archive_duration(AutoArchiveDuration::OneDay);
        let route = Route::Threads(channel);
        // There is no nonce for threads.
        let call = Call::new(Method::Post, route).body(&thread, None).at_most_once();
        let thread = self.api.fetch::<Thread>(call).await?.id;

        // Discord lists a thread only for its members.
        let route = Route::ThreadMember(thread, player);
        if let Err(failure) = self.api.send(Call::new(Method::Put, route)).await {
            tracing::warn!(%failure, "a player could not be added to their thread");
        }
        Ok(thread)
    }
}

#[async_trait]
impl Courier for Bot {
    async fn post(
        &self,
        Mail { channel, nonce, maybe_posted, reply }: Mail,
    ) -> Result<MessageId, Undelivered> {
        let page = page_of(reply)?;
        if let Some(message) = history::find(&self.api, channel, &page, &maybe_posted).await? {
            tracing::info!(%channel, "a scheduled post is in its channel already");
            return Ok(message);
        }
        let post = Post { channel, nonce: &nonce, reply_to: None };
        let sent = self.post_somehow(post, &page, Instant::now() + SCHEDULED_PATIENCE).await;
        let warn = |failure: &Failure| tracing::warn!(%channel, %failure, "a scheduled post did not go out");
        Ok(sent.inspect_err(warn)?.id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        reply: Reply,
    ) -> Result<(), Undelivered> {
        let (page, until) = (page_of(reply)?, Instant::now() + SCHEDULED_PATIENCE);
        let route = Route::Message(channel, message);
        let call = |page| Call::new(Method::Patch, route).page(page).until(until);
        let mut sent = self.api.send(call(&page)).await;
        if may_go_without_file(&sent, &page) {
            sent = self.api.send(call(&page.without_file())).await;
        }
        sent.inspect_err(|failure| tracing::warn!(%channel, %failure, "a card was not edited"))?;
        Ok(())
    }
}
