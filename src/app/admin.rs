//! Setting the bot up for a server.

use jiff::ToSpan;
use jiff::civil::Time;

use super::turn::{Outcome, Step, Turn};
use super::{
    App, Channel, Command, DailyPostWish, DefaultsWish, Notice, Presence, Press, Question,
    SettingsView, View,
};
use crate::model::{ChannelId, ChannelMode, DailyPost, PlayerId, Server, ServerId, Task, daily};
use crate::store::{Result, keys};

const USUAL_POST_TIME: Time = Time::constant(9, 0, 0, 0);

impl Turn<'_> {
    /// The server, if the asker may manage it. Discord's own check can be switched off by a server,
    /// and does not cover buttons.
    fn managed_server(&self) -> Step<ServerId> {
        let site = &self.request.site;
        let server =
            site.server.filter(|_| site.presence != Presence::Guest).ok_or(Notice::NeedsServer)?;
        if site.is_manager { Ok(server) } else { Err(Notice::NeedsManager.into()) }
    }

    pub async fn admin(&mut self, admin: &Command) -> Step {
        let id = self.managed_server()?;
        let mut server = self.records.get(&keys::server(id)).await?.unwrap_or_default();
        match admin {
            Command::AdminReset(player) => {
                return Ok(Outcome::private(View::Question(
                    Question::Reset(player.as_ref().map(|player| player.name_here().shown)),
                    Press::ConfirmReset(player.as_ref().map(|player| player.id)),
                )));
            }
            Command::AdminChannel(Channel { id, is_thread: false }, ChannelMode::Allowed) => {
                server.channels.remove(id);
            }
            Command::AdminChannel(channel, mode) => _ = server.channels.insert(channel.id, *mode),
            Command::AdminDaily(DailyPostWish { channel: None, time: None, time_zone: None }) => {
                server.daily_post = None
            }
            Command::AdminDaily(DailyPostWish { channel, time, time_zone }) => {
                self.schedule_post(
                    id,
                    &mut server,
                    *channel,
                    time.as_deref(),
                    time_zone.as_deref(),
                )?;
            }
            Command::AdminDefaults(DefaultsWish { language, theme, variant, private }) => {
                let defaults = &mut server.defaults;
                defaults.language = language.or(defaults.language);
                defaults.theme = theme.or(defaults.theme);
                defaults.variant = variant.unwrap_or(defaults.variant);
                defaults.private = private.unwrap_or(defaults.private);
            }
            _ => return Ok(self.settings(server, false)),
        }
        self.records.put(&keys::server(id), &server);
        Ok(self.settings(server, true))
    }

    /// What is left unsaid stays as it was.
    fn schedule_post(
        &mut self,
        id: ServerId,
        server: &mut Server,
        channel: Option<ChannelId>,
        time: Option<&str>,
        zone: Option<&str>,
    ) -> Step<()> {
        if let Presence::CommandsOnly { invite_link } = &self.request.site.presence {
            return Err(Notice::NeedsBot { invite_link: invite_link.clone() }.into());
        }
        if let Some(typed) = zone {
            let zone = daily::read_zone(typed)
                .map_err(|nearest| Notice::BadZone { typed: typed.to_owned(), nearest })?;
            server.time_zone = zone.iana_name().map(str::to_owned);
        }
        let time = time
            .map(|typed| daily::read_time(typed).ok_or_else(|| Notice::BadTime(typed.to_owned())));
        let (earlier, site) = (server.daily_post.take(), &self.request.site);
        let post = DailyPost {
            channel: channel.or(earlier.as_ref().map(|post| post.channel)).unwrap_or(site.channel),
            time: time.transpose()?.or(earlier.map(|post| post.time)).unwrap_or(USUAL_POST_TIME),
            since: self.now,
            locale: site.locale,
            failure: None,
        };
        let first = daily::next_moment(&self.app.zone(server), post.time, self.now);
        self.records.schedule(&Task::PostDaily { server: id, since: post.since }.at(first));
        server.daily_post = Some(post);
        Ok(())
    }

    fn settings(&self, server: Server, changed: bool) -> Outcome {
        let zone = self.app.zone(&server);
        // Today's post does not go out again when its time is put later.
        let dates = daily::date_in(&zone, self.now).series(1.day());
        let posted = dates.take_while(|&date| server.has_posted(date)).last();
        let after = posted.map_or(self.now, |date| daily::moment(&zone, date, Time::MAX));
        Outcome::private(View::Settings(Box::new(SettingsView {
            changed,
            time_zone: zone.iana_name().unwrap_or("UTC").to_owned(),
            next_post: server
                .daily_post
                .as_ref()
                .map(|post| daily::next_moment(&zone, post.time, after)),
            hears_chat: self.request.site.hears_chat,
            server,
        })))
    }

    pub async fn reset(&mut self, player: Option<PlayerId>) -> Step {
        let server = self.managed_server()?;
        match player {
            Some(player) => self.records.delete(&keys::standing(server, player)),
            None => self.app.store.clear(keys::standings(server)).await?,
        }
        Ok(Outcome::private(View::Notice(Notice::LeaderboardsReset)))
    }
}

impl App {
    /// Whether any of a server's channels is more or less than allowed.
    pub async fn has_channel_modes(&self, server: Option<ServerId>) -> Result<bool> {
        Ok(!self.settings(server).await?.channels.is_empty())
    }

    /// Removes the settings of a server that the bot has left.
    pub async fn leave(&self, server: ServerId) -> Result<()> {
        let mut records = self.store.begin();
        records.delete(&keys::server(server));
        records.commit().await
    }
}
