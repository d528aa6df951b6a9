//! Statistics and leaderboards. They are read from running totals, never from the games.

use jiff::ToSpan;
use jiff::civil::Date;

use super::turn::{Outcome, Step, Turn};
use super::{App, Notice, Person, StatsView, View};
use crate::model::{Leaderboard, Merit, Period, Ranked, ServerId, rank};
use crate::store::{Result, keys};

impl Turn<'_> {
    pub async fn stats(&self, of: Option<&Person>) -> Step {
        let (asker, store) = (self.player.id, &self.app.store);
        let person = of.unwrap_or(&self.request.who);
        let stats = store.get(&keys::stats(person.id)).await?.unwrap_or_default();
        let mut rivalry = None;
        if person.id != asker {
            rivalry = Some(store.get(&keys::rivalry(asker, person.id)).await?.unwrap_or_default());
        }
        // A run of days is alive until a day has been missed.
        let today = self.today();
        let daily_streak =
            stats.daily_streak(today).max(stats.daily_streak(today.saturating_sub(1.day())));
        let view = StatsView { name: person.name.clone(), stats, daily_streak, rivalry };
        Ok(Outcome::to(self.open_audience(), View::Stats(Box::new(view))))
    }

    pub async fn leaderboard(&self, board: Leaderboard, period: Option<Period>) -> Step {
        let (server, today) = (self.request.site.server.ok_or(Notice::NeedsServer)?, self.today());
        let rows = self.app.leaders(server, board, period, today).await?;
        Ok(Outcome::to(
            self.open_audience(),
            View::Leaderboard { board, period, today, rows, asker: self.player.id },
        ))
    }
}

impl App {
    pub(super) async fn leaders(
        &self,
        server: ServerId,
        board: Leaderboard,
        period: Option<Period>,
        today: Date,
    ) -> Result<Vec<Ranked<Merit>>> {
        let merits = self.store.collect(keys::standings(server), |_, standing| {
            standing
                .merit(board, period, today)
                .map(|merit| (standing.player, standing.name, merit))
        });
        Ok(rank(merits.await?, Merit::order))
    }
}
