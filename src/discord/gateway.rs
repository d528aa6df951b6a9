//! Keeps one shard connected.
//!
//! serenity runs each session and resumes it. Opening a new one is decided here, because serenity
//! never backs off and knows nothing of other processes. Events are taken through a collector,
//! which sees them in order; its event handlers each get a task, and so may swap two quick moves.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use serenity::all::{
    ActivityData, BotGateway, CollectorCallback, Event, GatewayError, Http, OnlineStatus,
    PresenceData, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerOptions,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, timeout};

use super::api::{Api, Call};
use super::failure::Failure;
use super::{Bot, TOKEN_REFUSED};

/// Discord resets the token after 1,000 new sessions in a day. The longest pause allows 720.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// After a session this long, the next trouble starts from the first pause again.
const STEADY: Duration = Duration::from_secs(300);
/// Sessions that are never used up, so that restarting in a loop cannot cost the token either.
const SPARE_SESSIONS: u64 = 20;
/// Discord asks for five seconds; connecting takes a varying part of the rest.
const IDENTIFY_GAP: Duration = Duration::from_millis(5500);
const CONNECT_PATIENCE: Duration = Duration::from_secs(20);
const GOODBYE_PATIENCE: Duration = Duration::from_secs(1);

pub async fn directions(api: &Api) -> Result<BotGateway, Failure> {
    api.fetch(Call::new(LightMethod::Get, Route::GatewayBot)).await
}

pub struct Connection {
    bot: Arc<Bot>,
    info: ShardInfo,
    /// serenity's runner needs these two, though neither ever sends anything.
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl Connection {
    pub fn new(bot: Arc<Bot>, shard: u32, total: u32) -> anyhow::Result<Self> {
        let http = Arc::new(Http::new(""));
        // The manager's own task would reconnect behind our back, so it gets a runtime that never runs.
        let idle = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = idle.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: shard,
            shard_init: 0,
            shard_total: total,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: bot.application.intents(),
            presence: None,
        });
        drop(entered);
        idle.shutdown_background();
        // The runner would wait five seconds for that task to say this.
        manager.shutdown_finished(ShardId(shard));
        Ok(Self { bot, info: ShardInfo { id: ShardId(shard), total }, manager, http })
    }

    /// Returns when the bot is stopping, or with a fault that reconnecting cannot mend.
    pub async fn keep_up(self) -> anyhow::Result<()> {
        let (shard, stop, mut pause) = (self.info.id.0, &self.bot.stop, FIRST_PAUSE);
        while let Some(opened) = stop.run_until_cancelled(self.open()).await {
            let began = Instant::now();
            match opened? {
                Ok(session) => self.run(session).await?,
                Err(failure) => tracing::warn!(shard, %failure, "could not connect"),
            }
            self.bot.metrics.set_connected(shard, false);
            if began.elapsed() > STEADY {
                pause = FIRST_PAUSE;
            }
            if !stop.is_cancelled() {
                tracing::warn!(
                    shard,
                    seconds = pause.as_secs(),
                    "the gateway is down; waiting to reconnect"
                );
            }
            stop.run_until_cancelled(sleep(pause)).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
        Ok(())
    }

    /// The outer error is final, and the inner one may pass.
    async fn open(&self) -> anyhow::Result<Result<Shard, Failure>> {
        let (api, shard) = (&self.bot.api, self.info.id.0);
        let BotGateway { url, session_start_limit: limit, .. } = match directions(api).await {
            Err(failure) if failure.is_unauthorized() => bail!(TOKEN_REFUSED),
            Err(failure) => return Ok(Err(failure)),
            Ok(directions) => directions,
        };
        if !api.may_contact(&url) {
            bail!(
                "the server at FREECELL_API_URL names a gateway on another host, and no other is contacted"
            );
        }
        if limit.remaining <= SPARE_SESSIONS {
            tracing::error!(
                shard,
                seconds = limit.reset_after / 1000,
                "today's gateway sessions are used up; waiting"
            );
            sleep(Duration::from_millis(limit.reset_after)).await;
        }
        if self.info.total > 1 {
            self.bot
                .app
                .take_turn(u64::from(shard) % limit.max_concurrency.max(1), IDENTIFY_GAP)
                .await;
        }

        let presence = PresenceData {
            activity: Some(ActivityData::playing("FreeCell · /new")),
            status: OnlineStatus::Online,
        };
        let intents = self.bot.application.intents();
        let session = Shard::new(
            Arc::new(url.into()),
            api.authorization(),
            self.info,
            intents,
            Some(presence),
        );
        Ok(match timeout(CONNECT_PATIENCE, session).await {
            Ok(opened) => opened.map_err(|error| Failure::Unreachable(error.to_string())),
            Err(_) => Err(Failure::Unreachable("its gateway does not answer".into())),
        })
    }

    async fn run(&self, session: Shard) -> anyhow::Result<()> {
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&self.manager),
            shard: session,
            http: Arc::clone(&self.http),
        });
        let (messenger, bot, shard, me) =
            (ShardMessenger::new(&runner), Arc::clone(&self.bot), self.info.id.0, OnceLock::new());
        messenger.add_collector(CollectorCallback(Box::new(move |event| {
            if let Event::Ready(event) = event {
                me.get_or_init(|| event.ready.user.id);
            }
            if let Event::Ready(_) | Event::Resumed(_) = event {
                tracing::info!(shard, "connected");
                bot.metrics.set_connected(shard, true);
            }
            bot.receive(event, me.get().copied());
            true
        })));

        let goodbye = async {
            self.bot.stop.cancelled().await;
            messenger.shutdown_clean();
            sleep(GOODBYE_PATIENCE).await;
        };
        tokio::select! {
            ended = runner.run() => ended.map_err(explained).context("the gateway closed for good"),
            () = goodbye => Ok(()),
        }
    }
}

fn explained(error: serenity::Error) -> anyhow::Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(TOKEN_REFUSED),
        serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => anyhow!(
            "the Message Content intent has been switched off. Start the bot again, and it will do without"
        ),
        other => anyhow!("{other}"),
    }
}
