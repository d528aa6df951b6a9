//! Taking part in a daily or a challenge, and seeing how it stands.

use std::sync::Arc;

use freecell_bot::rules::{DealNumber, Rules, Start};
use jiff::civil::Date;

use super::turn::{Outcome, Step, Turn};
use super::{App, Audience, Event, Notice, ReplayView, StandingsView, Title, View};
use crate::model::{
    Contest, ContestId, Entry, FinishedGame, PlayerId, Ranked, Task, Total, daily, rank,
};
use crate::store::{Result, Transaction, keys};

/// How many games fit side by side.
const MOST_REELS: usize = 4;

/// Stores a new contest, with the task that will close it.
pub(super) fn open(records: &mut Transaction<'_>, contest: &Contest) {
    records.put(&keys::contest(contest.id), contest);
    records.schedule(&Task::Close(contest.id).at(contest.closes_at));
}

/// Those who have finished at least one deal, best first.
pub(super) fn ranked(contest: &Contest, entries: &[Entry]) -> Vec<Ranked<Total>> {
    let finishers = entries.iter().filter(|entry| !entry.scores.is_empty());
    let totals =
        finishers.map(|entry| (entry.player, entry.name.clone(), Total::of(&entry.scores)));
    rank(totals, |total| total.order(contest.ranking))
}

impl Turn<'_> {
    pub fn today(&self) -> Date {
        daily::date_in(&self.app.zone(&self.server), self.now)
    }

    /// The first player of a date draws its deal. Should two do so at once, the second commit
    /// conflicts, and that player gets the first one's deal.
    pub async fn daily(&mut self) -> Step {
        let date = self.today();
        let contest = match self.records.get(&keys::contest(ContestId::Daily(date))).await? {
            Some(contest) => contest,
            None => {
                let deal = self
                    .app
                    .draw(Rules::FREECELL, Some(daily::difficulty(date)), DealNumber::LAST)
                    .await?;
                let contest = daily::contest(date, deal);
                open(&mut self.records, &contest);
                contest
            }
        };
        let entry = self.records.get(&keys::entry(contest.id, self.player.id)).await?;
        let Some(score) = entry.and_then(|entry| entry.scores.first().copied()) else {
            return self.enter(&contest).await;
        };
        let game = self.records.get(&keys::game(self.player.id, score.game)).await?;
        Ok(self.game_over(game.ok_or(Notice::AttemptUsed)?, None).await?.into())
    }

    /// Opens the player's next deal of the contest, or goes back to the one begun.
    pub async fn enter(&mut self, contest: &Contest) -> Step {
        let player = self.player.id;
        if !contest.is_open(self.now) {
            return Err(Notice::ContestClosed.into());
        }
        if !contest.admits(player) {
            return Err(Notice::NotInvited.into());
        }
        if let Some(begun) = self.player.game_in(contest.id).map(|game| game.id) {
            self.player.resume(begun);
            return self.show(Event::Resumed);
        }

        let key = keys::entry(contest.id, player);
        let scores = self.records.get(&key).await?.map(|entry| entry.scores).unwrap_or_default();
        let &deal = contest.deals.get(scores.len()).ok_or(Notice::AttemptUsed)?;
        let game = self.fresh_game(Start::Deal(contest.rules, deal), contest.kind(scores.len()));
        self.player.begin(game);
        let name = self.player.name_in(contest.server());
        self.records.put(&key, &Entry { player, name, scores, playing: true });
        self.records.put(&keys::involvement(player, contest.id), &contest.id);
        self.show(Event::Dealt { in_thread: false })
    }

    pub async fn share(&mut self, game: &FinishedGame) -> Step {
        let Some(date) = game.kind.daily() else {
            return Err(Notice::Outdated.into());
        };
        let (name, result) = (self.name(), Total::of(&[game.score]));
        let player = Ranked { rank: 1, player: self.player.id, name, result };
        Ok(Outcome::to(
            Audience::Everyone,
            View::Share { player, date, streak: self.daily_streak(game).await? },
        ))
    }

    pub async fn replay_contest(&mut self, contest: Contest, round: usize) -> Step {
        if contest.is_open(self.now) {
            return Err(Notice::StillSecret.into());
        }
        let &deal = contest.deals.get(round).ok_or(Notice::NothingToReplay)?;
        let entries = self.app.store.all(keys::entries(contest.id)).await?;
        let mut games = Vec::new();
        for row in ranked(&contest, &entries).into_iter().take(MOST_REELS) {
            let entry = entries.iter().find(|entry| entry.player == row.player);
            if let Some(score) = entry.and_then(|entry| entry.scores.get(round)) {
                let game = self.app.store.get(&keys::game(row.player, score.game)).await?;
                if self.is_open(game.as_ref().and_then(|game| game.dare)).await? {
                    return Err(Notice::StillSecret.into());
                }
                games.extend(game.map(|game| Ranked {
                    rank: row.rank,
                    player: row.player,
                    name: row.name,
                    result: game,
                }));
            }
        }
        let title = Title::new(
            &Start::Deal(contest.rules, deal),
            contest.kind(round),
            contest.disclosure(false),
        );
        let rounds = (contest.deals.len() > 1).then_some((contest.id, contest.deals.len()));
        let (app, theme, asker) = (Arc::clone(self.app), self.style().theme, self.player.id);
        Ok(Outcome::later(async move {
            let replay = ReplayView { rounds, ..app.film(asker, title, games, theme).await? };
            Ok(Outcome::to(Audience::Everyone, View::Replay(replay)))
        }))
    }
}

impl App {
    pub(super) async fn standings(&self, contest: Contest) -> Result<View> {
        let entries = self.store.all(keys::entries(contest.id)).await?;
        let mut absent = Vec::new();
        for &player in contest.invited().unwrap_or_default() {
            if !entries.iter().any(|entry| entry.player == player) {
                absent.push(self.name_in(&contest, player).await?);
            }
        }
        let playing = entries.iter().filter(|entry| entry.playing);
        Ok(View::Standings(Box::new(StandingsView {
            now: self.now(),
            rows: ranked(&contest, &entries),
            playing: playing.map(|entry| entry.name.shown.clone()).collect(),
            absent,
            contest,
        })))
    }

    /// It is empty for someone whom a challenge of format 1 invited, and who has never played.
    pub(super) async fn name_in(&self, contest: &Contest, player: PlayerId) -> Result<String> {
        if let Some(name) = contest.name_of(player) {
            return Ok(name.to_owned());
        }
        let known = self.store.get(&keys::player(player)).await?;
        Ok(known.map(|player| player.name_in(contest.server()).shown).unwrap_or_default())
    }
}
