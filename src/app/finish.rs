//! Ending a game. Its record, the statistics, the standings and the contest change in one commit,
//! so a win is counted once or not at all.

use freecell_bot::rules::Reading;
use freecell_bot::solver::Verdict;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::turn::{Outcome, Step, Turn};
use super::{App, Audience, GameOverView, GamePress, Notice, Press, Question, Title, View};
use crate::model::{
    ContestId, Ending, FinishedGame, GameId, Player, Seat, ServerId, Situation, Standing, Task,
    daily,
};
use crate::store::{Result, Transaction, keys};

/// Ends one of the player's games. An untouched casual game leaves no record.
pub(super) async fn end_game(
    app: &App,
    records: &mut Transaction<'_>,
    player: &mut Player,
    id: GameId,
    ending: Ending,
    now: Timestamp,
) -> Result<Option<FinishedGame>> {
    let Some(game) = player.take(id).filter(|game| game.counts()) else {
        return Ok(None);
    };
    let finished = FinishedGame::new(&game, player.next_game_id(now), ending, now)?;
    records.put(&keys::game(player.id, finished.id()), &finished);

    if game.is_begun() {
        let mut stats = records.get(&keys::stats(player.id)).await?.unwrap_or_default();
        stats.record(&finished);
        records.put(&keys::stats(player.id), &stats);
        if let Some(server) = game.server.filter(|_| game.kind.stakes().is_ranked) {
            let date = app.date_in(server, now).await?;
            let count = |standing: &mut Standing| standing.record_game(&finished, date);
            update_standing(records, server, player, count).await?;
        }
    }
    if let Some(seat) = game.kind.seat() {
        enter_score(records, player, seat, &finished, now).await?;
    }
    Ok(Some(finished))
}

pub(super) async fn update_standing(
    records: &mut Transaction<'_>,
    server: ServerId,
    player: &Player,
    change: impl FnOnce(&mut Standing),
) -> Result<()> {
    let key = keys::standing(server, player.id);
    let mut standing = records.get(&key).await?.unwrap_or_else(|| Standing::new(player.id));
    standing.name = player.name_in(Some(server));
    change(&mut standing);
    records.put(&key, &standing);
    Ok(())
}

pub(super) async fn rename_standings(records: &mut Transaction<'_>, player: &Player) -> Result<()> {
    for &server in &player.servers {
        if records.get(&keys::standing(server, player.id)).await?.is_some() {
            update_standing(records, server, player, |_| {}).await?;
        }
    }
    Ok(())
}

async fn enter_score(
    records: &mut Transaction<'_>,
    player: &Player,
    seat: Seat,
    game: &FinishedGame,
    now: Timestamp,
) -> Result<()> {
    let key = keys::entry(seat.contest, player.id);
    let Some(mut entry) = records.get(&key).await? else { return Ok(()) };
    entry.scores.push(game.score);
    entry.playing = false;
    records.put(&key, &entry);

    let ContestId::Daily(date) = seat.contest else {
        return close_if_complete(records, seat.contest, now).await;
    };
    for &server in &player.servers {
        update_standing(records, server, player, |s| s.record_daily(date, game.score)).await?;
    }
    Ok(())
}

/// Has a challenge closed if all who were invited have finished. Reading their entries here means
/// that of two players who finish together, one must try again and so sees the other.
pub(super) async fn close_if_complete(
    records: &mut Transaction<'_>,
    id: ContestId,
    now: Timestamp,
) -> Result<()> {
    let Some(mut contest) = records.get(&keys::contest(id)).await?.filter(|c| c.is_open(now))
    else {
        return Ok(());
    };
    let Some(invited) = contest.invited() else { return Ok(()) };
    for &player in invited {
        let entry = records.get(&keys::entry(id, player)).await?;
        if entry.is_none_or(|entry| entry.scores.len() < contest.deals.len()) {
            return Ok(());
        }
    }
    contest.closes_at = now;
    records.put(&keys::contest(id), &contest);
    records.schedule(&Task::Close(id).at(now));
    Ok(())
}

/// Shows the player's latest dailies in a server where they have just begun to use the bot.
pub(super) async fn bring_dailies_to(
    server: ServerId,
    records: &mut Transaction<'_>,
    player: &Player,
    now: Timestamp,
) -> Result<()> {
    let yesterday = daily::date_in(&TimeZone::UTC, now).saturating_sub(1.day());
    for date in yesterday.series(1.day()).take(3) {
        let entry = records.get(&keys::entry(ContestId::Daily(date), player.id)).await?;
        if let Some(score) = entry.and_then(|entry| entry.scores.first().copied()) {
            update_standing(records, server, player, |s| s.record_daily(date, score)).await?;
        }
    }
    Ok(())
}

impl Turn<'_> {
    pub async fn end(&mut self, id: GameId, ending: Ending) -> Result<Option<FinishedGame>> {
        let finished =
            end_game(self.app, &mut self.records, &mut self.player, id, ending, self.now).await?;
        self.rings_alarm |= finished.as_ref().is_some_and(|game| game.kind.seat().is_some());
        Ok(finished)
    }

    /// Ends a game as a loss, unless nobody could have won it.
    pub async fn give_up(&mut self, id: GameId) -> Step<Option<FinishedGame>> {
        let game = self.player.games.iter().find(|game| game.id == id).ok_or(Notice::NoGame)?;
        let mut ending = Ending::Lost;
        if game.is_begun() && !game.kind.stakes().is_known_winnable {
            let start = game.start.position();
            if self.app.pool.verdict(start).await? == Verdict::Unwinnable {
                ending = Ending::Unwinnable;
            }
        }
        Ok(self.end(id, ending).await?)
    }

    pub async fn resign(&mut self, confirmed: bool) -> Step {
        let game = self.game()?;
        let (stamp, in_contest) = (game.stamp(self.player.id), game.kind.seat().is_some());
        if !confirmed && game.counts() {
            let confirm = Press::Game(stamp, GamePress::ConfirmResign);
            return Ok(Outcome::private(View::Question(Question::Resign { in_contest }, confirm)));
        }
        // An untouched game leaves no record, but its end is shown like any other.
        let unrecorded = FinishedGame::new(game, game.id, Ending::Lost, self.now)?;
        let finished = self.give_up(stamp.game).await?;
        self.player.last_request = self.request.id;
        let is_recorded = finished.is_some();
        let view = self.game_over(finished.unwrap_or(unrecorded), Some(stamp.game)).await?;
        Ok(GameOverView { is_recorded, ..view }.into())
    }

    pub async fn win(&mut self, situation: Situation, reading: Reading) -> Step {
        let id = self.game()?.id;
        let finished = self.end(id, Ending::Won).await?.ok_or(Notice::NoGame)?;
        let view = self.game_over(finished, Some(id)).await?;
        Ok(GameOverView { last: situation.last, reading, ..view }.into())
    }

    pub async fn game_over(
        &mut self,
        game: FinishedGame,
        was: Option<GameId>,
    ) -> Step<GameOverView> {
        let daily_streak = self.daily_streak(&game).await?;
        Ok(GameOverView {
            player: self.player.id,
            name: self.name().shown,
            title: self.title(&game).await?,
            disclosure: self.disclosure(&game).await?,
            game,
            is_recorded: true,
            was,
            last: None,
            reading: Reading::AsTyped,
            par: None,
            daily_streak,
            next: self.player.current().map(Title::of),
        })
    }

    /// The days running on which the daily had been won, if this game is a daily.
    pub async fn daily_streak(&mut self, game: &FinishedGame) -> Step<u32> {
        let Some(date) = game.kind.daily() else { return Ok(0) };
        Ok(self
            .records
            .get(&keys::stats(self.player.id))
            .await?
            .unwrap_or_default()
            .daily_streak(date))
    }
}

impl From<GameOverView> for Outcome {
    fn from(view: GameOverView) -> Self {
        Self::to(Audience::of(view.disclosure), View::GameOver(Box::new(view)))
    }
}
