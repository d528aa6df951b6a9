//! A player's statistics. They are running totals, so reading them costs the same for ever.

use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{Person, StatsView, View};
use crate::model::{FinishedGame, GameId, PlayerId};
use crate::store::{Result, Store, Transaction, keys};

pub async fn show(turn: &Turn<'_>, of: Option<&Person>) -> Handled {
    let store = &turn.app.store;
    let asker = turn.player.id;
    let person = of.unwrap_or(&turn.request.who);
    let stats = store.get(&keys::stats(person.id)).await?.unwrap_or_default();
    let mut rivalry = None;
    if person.id != asker {
        rivalry = Some(store.get(&keys::rivalry(asker, person.id)).await?.unwrap_or_default());
    }
    let daily_streak = stats.daily_runs.alive(turn.today());
    let view = StatsView { name: person.name_here().shown, stats, daily_streak, rivalry };
    Ok(Outcome::to(turn.open_audience(), View::Stats(Box::new(view))))
}

/// Counts a win against its par, once.
pub async fn note_par(store: &Store, player: PlayerId, id: GameId, par: u32) -> Result<()> {
    let mut records = store.begin();
    let game = records.get(&keys::game(player, id)).await?.filter(|game| game.par.is_none());
    if let Some((game, mut stats)) = game.zip(records.get(&keys::stats(player)).await?) {
        stats.record_par(&game, par);
        records.put(&keys::stats(player), &stats);
        records.put(&keys::game(player, id), &FinishedGame { par: Some(par), ..game });
    }
    records.commit().await
}

/// The days running on which the daily had been won, if this game is a daily.
pub async fn daily_streak(
    records: &mut Transaction<'_>,
    player: PlayerId,
    game: &FinishedGame,
) -> Result<u32> {
    let Some(date) = game.kind.daily() else { return Ok(0) };
    let stats = records.get(&keys::stats(player)).await?.unwrap_or_default();
    Ok(stats.daily_runs.length_on(date))
}
