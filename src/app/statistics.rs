//! Statistics and leaderboards. They are read from running totals, never from the games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use freecell_bot::rules::Rules;
use jiff::ToSpan;
use jiff::civil::Date;

use super::turn::{Outcome, Step, Turn};
use super::{App, Notice, Person, StatsView, View};
use crate::model::{Leaderboard, Merit, Period, Ranked, ServerId, Standing, rank};
use crate::store::{Result, keys};

/// Where a board ranks several shapes, each gets this many lines.
const LEADERS_OF_A_SHAPE: usize = 5;

pub(super) type LeadersQuery = (ServerId, Leaderboard, Option<Period>, Date);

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
        let view = StatsView { name: person.name_here().shown, stats, daily_streak, rivalry };
        Ok(Outcome::to(self.open_audience(), View::Stats(Box::new(view))))
    }

    pub async fn leaderboard(&self, board: Leaderboard, period: Option<Period>) -> Step {
        let (server, today) = (self.request.site.server.ok_or(Notice::NeedsServer)?, self.today());
        let read = self.app.leaders(server, board, period, today);
        let rows = self.app.leaders.get((server, board, period, today), read).await?;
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
        let mut shapes = BTreeMap::<_, Vec<_>>::new();
        let sort_in = |_, standing: Standing| {
            for merit in standing.merits(board, period, today) {
                shapes.entry(merit.shape()).or_default().push((
                    standing.player,
                    standing.name.clone(),
                    merit,
                ));
            }
            None::<()>
        };
        self.store.collect(keys::standings(server), sort_in).await?;

        let mut tables = Vec::from_iter(shapes);
        tables.sort_by_key(|(shape, players)| {
            (*shape != Some(Rules::FREECELL), Reverse(players.len()))
        });
        let most = if tables.len() > 1 { LEADERS_OF_A_SHAPE } else { usize::MAX };
        Ok(tables
            .into_iter()
            .flat_map(|(_, players)| rank(players, Merit::order).into_iter().take(most))
            .collect())
    }
}
