//! One request of one player: read what it needs, hand it to its use case, commit once.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::Timestamp;

use super::{
    Action, AfterGame, App, Audience, Command, ContestPress, Event, Form, GamePress, Notice, Press,
    Reply, Request, Style, View, finish,
};
use crate::model::{
    BrokenGame, ChannelMode, ContestId, Ending, Game, GameId, Name, Player, Server, Stamp,
};
use crate::store::{Result, StoreError, Transaction, keys};

/// Why a use case ended early. Either way nothing that it did is kept.
pub(super) enum Stop {
    Refused(Notice),
    Store(StoreError),
}

impl Stop {
    pub fn explained(self) -> Result<Outcome> {
        match self {
            Self::Refused(notice) => Ok(Outcome::private(View::Notice(notice))),
            Self::Store(error) => Err(error),
        }
    }
}

impl From<Notice> for Stop {
    fn from(notice: Notice) -> Self {
        Self::Refused(notice)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<BrokenGame> for Stop {
    fn from(broken: BrokenGame) -> Self {
        Self::Store(broken.into())
    }
}

pub(super) type Step<T = Outcome> = Result<T, Stop>;

#[derive(Default)]
pub(super) struct Outcome {
    pub shown: Option<(View, Audience)>,
    /// Begun only once the turn is committed.
    pub later: Option<BoxFuture<'static, Step>>,
}

impl Outcome {
    pub fn to(audience: Audience, view: View) -> Self {
        Self { shown: Some((view, audience)), later: None }
    }

    pub fn private(view: View) -> Self {
        Self::to(Audience::Asker, view)
    }

    pub fn later(work: impl Future<Output = Step> + Send + 'static) -> Self {
        Self { shown: None, later: Some(Box::pin(work)) }
    }

    pub fn reply(self, style: Style) -> Option<Reply> {
        self.shown.map(|(view, audience)| Reply { view, audience, style })
    }
}

pub(super) struct Turn<'a> {
    pub app: &'a Arc<App>,
    pub request: &'a Request,
    pub now: Timestamp,
    /// The default settings outside a server.
    pub server: Server,
    pub player: Player,
    pub records: Transaction<'a>,
    /// Whether the player is to be stored. Asking for help, or chatting, leaves no trace.
    pub is_known: bool,
    /// Whether a task has been made due at once.
    pub rings_alarm: bool,
}

impl<'a> Turn<'a> {
    pub async fn run(app: &'a Arc<App>, request: &'a Request) -> Result<(Outcome, Style)> {
        let mut turn = Self::load(app, request).await?;
        if turn.is_chat() {
            return Ok((Outcome::default(), Style::default()));
        }
        // This is kept by itself, because a refusal keeps nothing.
        if turn.catch_up().await? {
            turn.commit().await?;
            turn = Self::load(app, request).await?;
        }
        let (step, style) = (turn.dispatch().await, turn.style());
        match step {
            Ok(outcome) => turn.commit().await.map(|()| (outcome, style)),
            Err(stop) => Ok((stop.explained()?, style)),
        }
    }

    async fn load(app: &'a Arc<App>, request: &'a Request) -> Result<Self> {
        let server = app.settings(request.site.server).await?;
        let mut records = app.store.begin();
        let stored = records.get(&keys::player(request.who.id)).await?;
        let is_known = stored.is_some();
        let player = stored.unwrap_or_else(|| Player::new(request.who.id));
        Ok(Self {
            app,
            request,
            now: app.now(),
            server,
            player,
            records,
            is_known,
            rings_alarm: false,
        })
    }

    async fn commit(mut self) -> Result<()> {
        if self.is_known {
            self.records.put(&keys::player(self.player.id), &self.player);
        }
        self.records.commit().await?;
        if self.rings_alarm {
            self.app.alarm.notify_one();
        }
        Ok(())
    }

    /// Notes who and where the player is, and ends games whose time is up. Says if that changed
    /// anything.
    async fn catch_up(&mut self) -> Result<bool> {
        let Request { who, locale, site, action, .. } = self.request;
        let joins =
            !action.is_housekeeping() || matches!(action, Action::Command(Command::Preferences(_)));
        if action.is_glance() || !(self.is_known || joins) {
            return Ok(false);
        }
        let player = &mut self.player;
        let mut changed = !std::mem::replace(&mut self.is_known, true);
        let mut is_renamed = std::mem::replace(&mut player.name, who.name.clone()) != who.name;
        if let Some(server) = site.server {
            is_renamed |= player.note_nickname(server, who.nickname.as_deref());
        }
        if is_renamed {
            finish::rename_standings(&mut self.records, player).await?;
            changed = true;
        }
        if !action.is_message() {
            let seen = (*locale, site.locale.or(player.server_locale));
            changed |= (player.locale, player.server_locale) != seen;
            (player.locale, player.server_locale) = seen;
        }
        if let Some(server) = site.server.filter(|&server| player.servers.insert(server)) {
            finish::bring_dailies_to(server, &mut self.records, player, self.now).await?;
            changed = true;
        }
        while let Some(game) = self.player.overdue(self.now) {
            self.player.note_deadline(game);
            self.end(game, Ending::Lost).await?;
            changed = true;
        }
        Ok(changed)
    }

    pub fn style(&self) -> Style {
        let (locale, server_locale) = match self.request.action {
            Action::Message { .. } => (self.player.locale, self.player.server_locale),
            _ => (self.request.locale, self.request.site.locale),
        };
        self.app.style(Some(&self.player), &self.server, locale, server_locale)
    }

    /// What the player is called where they asked.
    pub fn name(&self) -> Name {
        self.request.who.name_here()
    }

    pub fn mode(&self) -> ChannelMode {
        self.server.mode(self.request.site.channel, self.request.site.parent)
    }

    /// Everyone, unless the channel is one that the bot is to keep out of.
    pub fn open_audience(&self) -> Audience {
        Audience::private_if(self.mode() == ChannelMode::Blocked)
    }

    pub fn game(&self) -> Step<&Game> {
        Ok(self.player.current().ok_or(Notice::NoGame)?)
    }

    pub fn game_mut(&mut self) -> Step<&mut Game> {
        Ok(self.player.games.last_mut().ok_or(Notice::NoGame)?)
    }

    async fn dispatch(&mut self) -> Step {
        let Request { id, action, .. } = self.request;
        if id.is_some() && self.player.last_request == *id {
            return Ok(Outcome::default());
        }
        if self.mode() == ChannelMode::Blocked && !action.is_housekeeping() {
            return Err(Notice::Blocked.into());
        }
        // What was meant for a game that ran out of time must not reach the one that came back.
        if !action.is_housekeeping()
            && std::mem::take(&mut self.player.timed_out)
            && action.is_for_current_game()
        {
            return Ok(Outcome::private(View::Notice(Notice::TimeRanOut)));
        }
        match action {
            Action::Command(command) => self.command(command).await,
            Action::Press(press) => self.press(*press).await,
            Action::Submit(Form::Import, text) => self.import(text).await,
            Action::Submit(Form::Moves(stamp), text) => match self.outdated(*stamp, true)? {
                Some(current) => Ok(current),
                None => self.play_text(text).await,
            },
            Action::Message { said, addressed } => self.typed(said, *addressed).await,
            Action::Suggest(topic, typed) => self.suggest(*topic, typed).await,
            Action::Unusable(notice) => Err(notice.clone().into()),
        }
    }

    pub async fn command(&mut self, command: &Command) -> Step {
        match command {
            Command::New { cards, private, thread } => {
                self.new_game(cards, *private, *thread).await
            }
            Command::Move(text) => self.play_text(text).await,
            Command::Board => self.show(Event::Shown),
            Command::Undo(count) => self.undo(*count),
            Command::Redo(count) => self.redo(*count),
            Command::Restart => self.restart(),
            Command::Resign => self.resign(false).await,
            Command::Resume(game) => self.resume(game.as_deref()),
            Command::Export(game) => self.export(game.as_deref()).await,
            Command::Import(Some(text)) => self.import(text).await,
            Command::Import(None) => Ok(Outcome::private(View::Form(Form::Import))),
            Command::Hint => self.hint(false),
            Command::Review(game) => self.review(self.pick_finished(game.as_deref()).await?).await,
            Command::Replay(game) => self.replay(self.pick_finished(game.as_deref()).await?).await,
            Command::Challenge(wish) => self.challenge(wish).await,
            Command::Daily => self.daily().await,
            Command::Stats(player) => self.stats(player.as_ref()).await,
            Command::History => self.history(None).await,
            Command::Leaderboard(board, period) => self.leaderboard(*board, *period).await,
            Command::Preferences(chosen) => {
                self.player.preferences = chosen.or(self.player.preferences);
                let coach = self.player.preferences.coach == Some(true);
                Ok(Outcome::private(View::Preferences { coach }))
            }
            Command::Help => Ok(Outcome::private(View::Help)),
            Command::PrivacyExport => self.export_personal_data().await,
            Command::PrivacyDelete => self.erase(false).await,
            Command::AdminShow
            | Command::AdminChannel(..)
            | Command::AdminDaily(_)
            | Command::AdminDefaults(_)
            | Command::AdminReset(_) => self.admin(command).await,
        }
    }

    async fn press(&mut self, press: Press) -> Step {
        match press {
            Press::Game(stamp, press) => self.game_press(stamp, press).await,
            Press::Finished(owner, ..) if owner != self.player.id => Err(Notice::NotYours.into()),
            Press::Finished(_, game, press) => self.after_game(game, press).await,
            Press::Contest(id, press) => self.contest_press(id, press).await,
            Press::Continue => self.show(Event::Shown),
            Press::Daily => self.daily().await,
            Press::Help => Ok(Outcome::private(View::Help)),
            Press::Older(than) => self.history(Some(than)).await,
            Press::Cancel => {
                self.player.proposal = None;
                Ok(Outcome::private(View::Notice(Notice::Cancelled)))
            }
            Press::ConfirmNew(proposal) => self.confirm_new(proposal).await,
            Press::ConfirmErase => self.erase(true).await,
            Press::ConfirmReset(player) => self.reset(player).await,
        }
    }

    /// The current board, if the stamp is of another game or, when `exactly`, of an earlier state.
    fn outdated(&self, stamp: Stamp, exactly: bool) -> Step<Option<Outcome>> {
        if stamp.owner != self.player.id {
            return Err(Notice::NotYours.into());
        }
        let current = self.player.current().ok_or(Notice::GameOver)?.stamp(stamp.owner);
        let fits = if exactly { current == stamp } else { current.game == stamp.game };
        (!fits).then(|| self.show(Event::Outdated)).transpose()
    }

    async fn game_press(&mut self, stamp: Stamp, press: GamePress) -> Step {
        use GamePress::{
            ConfirmHint, ConfirmResign, Hint, Instead, PlayHint, Redo, Rewind, Tap, Type, Undo,
        };
        let exactly = !matches!(press, Rewind | ConfirmHint | ConfirmResign);
        if let Some(current) = self.outdated(stamp, exactly)? {
            return Ok(current);
        }
        match press {
            Tap(place) => self.tap(place).await,
            Instead(typed) => self.instead(typed).await,
            Undo => self.undo(1),
            Redo => self.redo(1),
            Hint => self.hint(false),
            Type => Ok(Outcome::private(View::Form(Form::Moves(stamp)))),
            PlayHint(typed) => self.play_hinted(typed).await,
            Rewind => self.rewind().await,
            ConfirmHint => self.hint(true),
            ConfirmResign => self.resign(true).await,
        }
    }

    async fn after_game(&mut self, id: GameId, press: AfterGame) -> Step {
        let game =
            self.records.get(&keys::game(self.player.id, id)).await?.ok_or(Notice::NoSuchGame)?;
        match press {
            AfterGame::NewGame => self.another_like(&game).await,
            AfterGame::Review => self.review(game).await,
            AfterGame::Replay => self.replay(game).await,
            AfterGame::Challenge => self.dare(game).await,
            AfterGame::Share => self.share(&game).await,
        }
    }

    async fn contest_press(&mut self, id: ContestId, press: ContestPress) -> Step {
        let contest = self.records.get(&keys::contest(id)).await?.ok_or(Notice::ContestGone)?;
        match press {
            ContestPress::Play => self.enter(&contest).await,
            ContestPress::Standings => Ok(Outcome::private(self.app.standings(contest).await?)),
            ContestPress::Replay(round) => self.replay_contest(contest, round).await,
            ContestPress::Rematch => self.rematch(contest).await,
        }
    }
}
