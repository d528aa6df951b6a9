//! One connection to the gateway, from the websocket's upgrade to its end.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};
use twilight_gateway::error::{ReceiveMessageError, ReceiveMessageErrorType};
use twilight_gateway::queue::Queue;
use twilight_gateway::{
    CloseFrame, ConfigBuilder, Intents, Message, Session, Shard, ShardId, ShardState,
};
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::presence::{ActivityType, MinimalActivity, Status};

use super::reconnect::Disconnect;
use crate::discord::Bot;
use crate::discord::event::Event;

/// How long an upgrade, a greeting or a heartbeat may go unanswered. twilight would wait for ever
/// for a greeting, and until the next heartbeat, 41 seconds on, for an acknowledgement.
const ANSWER_PATIENCE: Duration = Duration::from_secs(8);
const LOOK_EVERY: Duration = Duration::from_millis(500);
const GOODBYE_PATIENCE: Duration = Duration::from_secs(1);

/// What it takes to go on with a session.
pub struct Resumable {
    session: Session,
    /// Without it, the gateway's usual address.
    pub url: Option<String>,
}

/// New sessions are spaced out before they connect, so none has to wait again.
struct NoQueue;

impl Queue for NoQueue {
    fn enqueue(&self, _shard: u32) -> oneshot::Receiver<()> {
        let (admit, admitted) = oneshot::channel();
        admit.send(()).ok();
        admitted
    }
}

pub struct Connection<'a> {
    bot: &'a Arc<Bot>,
    shard: Shard<NoQueue>,
    hears_chat: bool,
    has_socket: bool,
    last_event: Instant,
    working_since: Option<Instant>,
}

impl<'a> Connection<'a> {
    pub fn new(bot: &'a Arc<Bot>, id: ShardId, url: &str, resumable: Option<Resumable>) -> Self {
        let intents = Intents::from_bits_truncate(bot.application.intents().bits());
        let mut config = ConfigBuilder::new(bot.api.authorization().to_owned(), intents)
            .proxy_url(url.trim_end_matches('/').to_owned())
            .presence(presence());
        if let Some(Resumable { session, url }) = resumable {
            config = config.session(session);
            if let Some(url) = url {
                config = config.resume_url(url);
            }
        }
        Self {
            bot,
            shard: Shard::with_config(id, config.queue(NoQueue).build()),
            hears_chat: intents.contains(Intents::MESSAGE_CONTENT),
            has_socket: false,
            last_event: Instant::now(),
            working_since: None,
        }
    }

    /// Hands events to the bot until the connection ends, or with nothing until the bot stops.
    pub async fn run(&mut self) -> Option<Disconnect> {
        let bot = self.bot;
        let ending = bot.stop.run_until_cancelled(self.listen()).await;
        if ending.is_none() && self.has_socket {
            self.shard.close(CloseFrame::NORMAL);
            let goodbye = async { while self.next_text().await.is_ok() {} };
            timeout(GOODBYE_PATIENCE, goodbye).await.ok();
        }
        ending
    }

    pub fn resumable(&self) -> Option<Resumable> {
        let url = self.shard.resume_url().filter(|url| self.bot.api.may_contact(url));
        Some(Resumable { session: self.shard.session()?.clone(), url: url.map(str::to_owned) })
    }

    pub fn uptime(&self) -> Option<Duration> {
        self.working_since.map(|since| since.elapsed())
    }

    async fn listen(&mut self) -> Disconnect {
        loop {
            match timeout(LOOK_EVERY, self.next_text()).await {
                Ok(Ok(text)) => self.receive(&text),
                Ok(Err(Disconnect::Closed(Some(4014)))) if self.hears_chat => {
                    self.bot.application.do_without_chat();
                    return Disconnect::IntentWithdrawn;
                }
                Ok(Err(ending)) => return ending,
                Err(_) if !self.is_overdue() => continue,
                Err(_) if self.has_socket => return Disconnect::Silent,
                Err(_) => return timed_out(),
            }
            // After a cut twilight would dial this address unasked, so it must not keep it.
            let may_resume = |url| self.bot.api.may_contact(url);
            if self.is_disconnected() || !self.shard.resume_url().is_none_or(may_resume) {
                return Disconnect::Closed(None);
            }
        }
    }

    fn receive(&mut self, text: &str) {
        let event = Event::read(text);
        // Heartbeats are acknowledged even while a resume is stuck, so only events count.
        if event.is_some() {
            self.last_event = Instant::now();
        }
        if self.working_since.is_none() && self.shard.state() == ShardState::Active {
            let shard = self.shard.id().number();
            self.working_since = Some(Instant::now());
            self.bot.metrics.set_connected(shard, true);
            tracing::info!(shard, "connected");
        }
        if let Some(event) = event {
            self.bot.receive(event);
        }
    }

    async fn next_text(&mut self) -> Result<String, Disconnect> {
        poll_fn(|context| {
            loop {
                let Poll::Ready(next) = self.shard.poll_next_unpin(context) else {
                    // twilight does not report a socket that ends with no close frame.
                    if self.has_socket && self.is_disconnected() {
                        return Poll::Ready(Err(Disconnect::Closed(None)));
                    }
                    self.has_socket = !self.is_disconnected();
                    return Poll::Pending;
                };
                return Poll::Ready(match next {
                    Some(Ok(Message::Text(text))) => {
                        self.has_socket = true;
                        Ok(text)
                    }
                    Some(Ok(Message::Close(frame))) => {
                        Err(Disconnect::Closed(frame.map(|f| f.code)))
                    }
                    Some(Err(error)) => match error.kind() {
                        ReceiveMessageErrorType::Reconnect => Err(unreached(error)),
                        // One message made no sense, and the next may.
                        _ => continue,
                    },
                    None => Err(Disconnect::Closed(None)),
                });
            }
        })
        .await
    }

    fn is_disconnected(&self) -> bool {
        matches!(self.shard.state(), ShardState::Disconnected { .. } | ShardState::FatallyClosed)
    }

    fn is_overdue(&self) -> bool {
        let latency = self.shard.latency();
        let is_unacknowledged = latency.received().is_none()
            && latency.sent().is_some_and(|sent| sent.elapsed() > ANSWER_PATIENCE);
        let awaits_answer = self.working_since.is_none() || is_unacknowledged;
        awaits_answer && self.last_event.elapsed() > ANSWER_PATIENCE
    }
}

/// Connects, and leaves after the greeting, so that no session is begun.
pub async fn await_greeting(url: &str) -> Result<(), Disconnect> {
    let config = ConfigBuilder::new(String::new(), Intents::empty());
    let config = config.proxy_url(url.trim_end_matches('/').to_owned()).queue(NoQueue).build();
    match timeout(ANSWER_PATIENCE, Shard::with_config(ShardId::ONE, config).next()).await {
        Ok(Some(Ok(Message::Text(_)))) => Ok(()),
        Ok(Some(Err(error))) => Err(unreached(error)),
        Ok(_) => Err(Disconnect::Closed(None)),
        Err(_) => Err(timed_out()),
    }
}

fn unreached(error: ReceiveMessageError) -> Disconnect {
    Disconnect::Unreached(anyhow::Error::new(error).root_cause().to_string())
}

fn timed_out() -> Disconnect {
    Disconnect::Unreached(format!("no answer in {} seconds", ANSWER_PATIENCE.as_secs()))
}

fn presence() -> UpdatePresencePayload {
    let name = "FreeCell · /new".to_owned();
    let playing = MinimalActivity { kind: ActivityType::Playing, name, url: None };
    UpdatePresencePayload {
        activities: vec![playing.into()],
        afk: false,
        since: None,
        status: Status::Online,
    }
}
