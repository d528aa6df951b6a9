//! Finding a player's games again: suggestions, history, records and replays.

use std::sync::Arc;

use freecell_bot::rules::{DealNumber, Record};

use super::pool::Urgency;
use super::turn::{Outcome, Step, Turn};
use super::{App, Audience, Notice, ReplayView, Suggestion, Title, Topic, View};
use crate::model::{ContestId, Disclosure, FinishedGame, Game, GameId, PlayerId, Ranked, daily};
use crate::render::{self, Reel, Theme};
use crate::store::{Order, Result, keys};

/// As many as Discord shows.
const SUGGESTIONS: usize = 25;
/// How far back a deal number is looked for.
const RECENT_GAMES: usize = 100;
const HISTORY_PAGE: usize = 10;

impl Turn<'_> {
    pub async fn is_open(&self, contest: Option<ContestId>) -> Result<bool> {
        let Some(id) = contest else { return Ok(false) };
        Ok(self.app.store.get(&keys::contest(id)).await?.is_some_and(|c| c.is_open(self.now)))
    }

    /// How much of a finished game may be shown now.
    pub async fn disclosure(&self, game: &FinishedGame) -> Result<Disclosure> {
        let seat = game.kind.seat().filter(|seat| self.now < seat.closes_at);
        let is_contest_open = self.is_open(seat.map(|seat| seat.contest)).await?;
        Ok(game.kind.disclosure(game.private, is_contest_open))
    }

    pub async fn title(&self, game: &FinishedGame) -> Result<Title> {
        Ok(Title::new(&game.start, game.kind, self.disclosure(game).await?))
    }

    /// The latest finished games, newest first.
    async fn recent(
        &self,
        before: Option<GameId>,
        limit: usize,
    ) -> Result<Vec<(Title, FinishedGame)>> {
        let (player, mut games) = (self.player.id, Vec::new());
        let range = before
            .into_iter()
            .fold(keys::games(player), |all, id| all.before(keys::game(player, id)));
        for (_, game) in self.app.store.scan(&range, Order::Descending, limit).await? {
            games.push((self.title(&game).await?, game));
        }
        Ok(games)
    }

    pub fn pick_in_play(&self, name: &str) -> Option<&Game> {
        self.player.games.iter().rfind(|game| is_named(name, game.id, &Title::of(game)))
    }

    /// The finished game with this name; by default the last.
    pub async fn pick_finished(&self, name: Option<&str>) -> Step<FinishedGame> {
        let Some(name) = name else {
            return Ok(self.recent(None, 1).await?.pop().ok_or(Notice::NoFinishedGame)?.1);
        };
        if let Ok(id) = name.trim().parse()
            && let Some(game) = self.app.store.get(&keys::game(self.player.id, id)).await?
        {
            return Ok(game);
        }
        let mut recent = self.recent(None, RECENT_GAMES).await?.into_iter();
        Ok(recent
            .find(|(title, game)| is_named(name, game.id(), title))
            .ok_or(Notice::NoSuchGame)?
            .1)
    }

    pub async fn suggest(&self, topic: Topic, typed: &str) -> Step {
        let typed = typed.trim().trim_start_matches('#').replace(' ', "_").to_lowercase();
        let fits = |title: &Title| {
            typed.parse::<u64>().is_err()
                || title.deal.is_some_and(|deal| deal.to_string().starts_with(&typed))
        };
        let mut found = Vec::new();
        if topic == Topic::TimeZone {
            let mut zones: Vec<_> =
                daily::zone_names().filter(|zone| zone.to_lowercase().contains(&typed)).collect();
            zones.sort();
            found.extend(zones.into_iter().map(Suggestion::Word));
        }
        if matches!(topic, Topic::AnyGame | Topic::GameAside) {
            let games = self.player.games.iter().rev().skip(usize::from(topic == Topic::GameAside));
            let in_play = |game: &Game| Suggestion::InPlay {
                id: game.id,
                title: Title::of(game),
                moves: game.played().len(),
            };
            found.extend(games.filter(|game| fits(&Title::of(game))).map(in_play));
        }
        if matches!(topic, Topic::AnyGame | Topic::FinishedGame) {
            let recent = self
                .recent(None, if typed.is_empty() { SUGGESTIONS } else { RECENT_GAMES })
                .await?;
            let fitting = recent.into_iter().filter(|(title, _)| fits(title));
            found.extend(fitting.map(|(title, game)| Suggestion::Finished(title, Box::new(game))));
        }
        found.truncate(SUGGESTIONS);
        Ok(Outcome::private(View::Suggestions(found)))
    }

    pub async fn history(&self, before: Option<GameId>) -> Step {
        let mut games = self.recent(before, HISTORY_PAGE + 1).await?;
        let has_more = games.len() > HISTORY_PAGE;
        games.truncate(HISTORY_PAGE);
        let oldest = games.last().ok_or(Notice::NoFinishedGame)?.1.id();
        Ok(Outcome::private(View::History {
            games,
            older: has_more.then_some(oldest),
            zone: self.app.zone(&self.server),
        }))
    }

    pub async fn export(&self, name: Option<&str>) -> Step {
        let in_play = name.map_or(self.player.current(), |name| self.pick_in_play(name));
        let (record, disclosure) = match in_play {
            Some(game) => (Record::new(game.start.clone(), game.played()), game.disclosure()),
            None => {
                let game = self.pick_finished(name).await?;
                (Record::new(game.start.clone(), &game.moves), self.disclosure(&game).await?)
            }
        };
        if !disclosure.shows_deal() {
            return Err(Notice::StillSecret.into());
        }
        Ok(Outcome::private(View::Record(record)))
    }

    pub async fn replay(&mut self, game: FinishedGame) -> Step {
        let is_public =
            self.disclosure(&game).await?.is_public() && !self.is_open(game.dare).await?;
        let audience = Audience::private_if(!is_public);
        let (app, theme, title) =
            (Arc::clone(self.app), self.style().theme, self.title(&game).await?);
        let (player, name) = (self.player.id, self.name());
        let games = vec![Ranked { rank: 1, player, name, result: game }];
        Ok(Outcome::later(async move {
            Ok(Outcome::to(audience, View::Replay(app.film(player, title, games, theme).await?)))
        }))
    }
}

impl App {
    /// The replay of some named games, side by side.
    pub(super) async fn film(
        &self,
        asker: PlayerId,
        title: Title,
        games: Vec<Ranked<FinishedGame>>,
        theme: Theme,
    ) -> Step<ReplayView> {
        let names = games.iter().map(|game| game.name.shown.clone()).collect();
        let mut reels = Vec::new();
        for Ranked { rank, name, result: game, .. } in games {
            let name = format!("{rank}. {}", render::drawable(&name.shown, &name.username));
            reels.push(Reel { name, start: game.start.position(), moves: game.resolved()? });
        }
        let gif = self.pool.run(Urgency::Spare(asker), move |_| render::replay(&reels, theme));
        Ok(ReplayView {
            gif: gif.await?.ok_or(Notice::NothingToReplay)?,
            title,
            names,
            rounds: None,
        })
    }
}

/// Whether a `game` option means this game. Going by the title, a secret deal cannot be guessed at.
fn is_named(name: &str, id: GameId, title: &Title) -> bool {
    name.trim().parse() == Ok(id)
        || name.parse::<DealNumber>().is_ok_and(|deal| title.deal == Some(deal))
}
