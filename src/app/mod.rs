//! The use cases: a [`Request`] goes in and an [`Answer`] comes out, with no words and no Discord.

mod admin;
mod archive;
mod challenge;
mod closing;
mod coaching;
mod coalescer;
mod contests;
mod finish;
mod lanes;
mod limiter;
mod notice;
mod play;
mod pool;
mod presence;
mod privacy;
mod reply;
mod request;
mod schedule;
mod spacing;
mod start;
mod statistics;
mod turn;
mod wrong_clock;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use coalescer::Coalescer;
use freecell_bot::rules::Start;
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub use lanes::{Lanes, Ticket};
pub use limiter::{Admission, Limiter};
pub use notice::Notice;
pub use play::TYPING_LIMIT;
use pool::Pool;
#[cfg(test)]
pub use pool::Urgency;
use rand::SeedableRng;
use rand::rngs::StdRng;
pub use reply::*;
pub use request::*;
pub use schedule::{Courier, Undelivered};
use statistics::LeadersQuery;
use tokio::sync::Notify;
use turn::{Stop, Turn};

use crate::model::{Language, Merit, Player, Ranked, Server};
use crate::render::Theme;
use crate::store::{Result, Store, retrying};

/// What applies where neither the player nor the server has chosen.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub language: Language,
    pub theme: Theme,
    pub time_zone: TimeZone,
}

impl Default for Defaults {
    fn default() -> Self {
        Self { language: Language::En, theme: Theme::Classic, time_zone: TimeZone::UTC }
    }
}

/// What to say now, and what to say once slow work is done. Either may be nothing.
#[derive(Default)]
pub struct Answer {
    pub now: Option<Reply>,
    /// It changes no position, so the player's next request need not wait for it.
    pub later: Option<BoxFuture<'static, Result<Option<Reply>>>>,
}

type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub struct App {
    store: Store,
    defaults: Defaults,
    clock: Clock,
    chance: Mutex<StdRng>,
    pool: Pool,
    /// Par by starting position, since friends play the same deals.
    pars: Mutex<HashMap<Start, usize>>,
    leaders: Coalescer<LeadersQuery, Vec<Ranked<Merit>>>,
    /// When the schedule was last looked at.
    last_round: Mutex<Option<Timestamp>>,
    /// Rung when a task has been made due at once.
    alarm: Notify,
}

impl App {
    pub fn new(
        store: Store,
        defaults: Defaults,
        clock: impl Fn() -> Timestamp + Send + Sync + 'static,
        chance: StdRng,
    ) -> Arc<Self> {
        let (clock, pars) = (Box::new(clock), Mutex::default());
        Arc::new(Self {
            store,
            defaults,
            clock,
            chance: Mutex::new(chance),
            pool: Pool::start(),
            pars,
            leaders: Coalescer::new(),
            last_round: Mutex::default(),
            alarm: Notify::new(),
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    #[cfg(test)]
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// How many searches and replays are waiting for a worker.
    pub fn backlog(&self) -> usize {
        self.pool.backlog()
    }

    /// Carries out a request. Whatever the answer reports is on disk by the time it returns.
    pub async fn handle(self: &Arc<Self>, request: &Request) -> Result<Answer> {
        let (mut outcome, style) = retrying(|| Turn::run(self, request)).await?;
        self.add_par(&mut outcome).await;
        let later = outcome.later.take().map(|later| -> BoxFuture<'static, _> {
            Box::pin(async move { Ok(later.await.or_else(Stop::explained)?.reply(style)) })
        });
        Ok(Answer { now: outcome.reply(style), later })
    }

    /// A private notice that needs nothing from the store, for when that cannot or must not be read.
    pub fn notice(&self, request: &Request, notice: Notice) -> Reply {
        let style = self.style(None, &Server::default(), request.locale, request.site.locale);
        Reply { view: View::Notice(notice), audience: Audience::Asker, style }
    }

    fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// A source of chance for one job.
    fn chance(&self) -> StdRng {
        StdRng::from_rng(&mut *lock(&self.chance))
    }

    fn style(
        &self,
        player: Option<&Player>,
        server: &Server,
        locale: Option<Language>,
        server_locale: Option<Language>,
    ) -> Style {
        let chosen = player.map(|player| player.preferences).unwrap_or_default();
        let language = chosen.language.or(locale).or(server.defaults.language).or(server_locale);
        Style {
            language: language.unwrap_or(self.defaults.language),
            theme: chosen.theme.or(server.defaults.theme).unwrap_or(self.defaults.theme),
            display: chosen.display.unwrap_or_default(),
        }
    }

    fn zone(&self, server: &Server) -> TimeZone {
        let chosen = server.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok());
        chosen.unwrap_or_else(|| self.defaults.time_zone.clone())
    }
}

/// Our locks guard plain maps and queues, which a panic cannot leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
