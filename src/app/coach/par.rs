//! Par, for the report of a win.

use std::sync::Arc;
use std::time::Duration;

use freecell_bot::rules::Start;
use freecell_bot::solver::Verdict;

use crate::app::ledger::statistics;
use crate::app::outcome::Outcome;
use crate::app::work::pool::Urgency;
use crate::app::{App, Notice, View};
use crate::model::{ContestId, FinishedGame, PlayerId};
use crate::store::{Result, keys, retrying};

/// How long a win waits for its par. After that, par follows in a message of its own.
const PATIENCE: Duration = Duration::from_millis(1200);

/// Adds par to the outcome, if it reports a win.
pub async fn add_to_win(app: &Arc<App>, outcome: &mut Outcome) {
    let Some((View::GameOver(view), _)) = &mut outcome.shown else { return };
    if !(view.game.score.is_win() && view.is_recorded) {
        return;
    }
    let mut par = Box::pin(find_and_note(Arc::clone(app), view.player, view.game.clone()));
    match tokio::time::timeout(PATIENCE, &mut par).await {
        Ok(par) => view.par = par,
        // Something else is to follow the win, so par cannot.
        Err(_) if outcome.later.is_some() => view.par = par.await,
        Err(_) => {
            let tell = async {
                Ok(par.await.map(Notice::LatePar).map(Outcome::notice).unwrap_or_default())
            };
            outcome.then(tell);
        }
    }
}

async fn find_and_note(app: Arc<App>, player: PlayerId, game: FinishedGame) -> Option<usize> {
    let id = game.id();
    let par = match of_daily(&app, &game).await.ok().flatten() {
        Some(par) => par,
        None => find(&app, game.start).await?,
    };
    if let Err(error) = retrying(|| statistics::note_par(&app.store, player, id, par as u32)).await
    {
        tracing::warn!(%error, "a win is left out of its player's moves over par");
    }
    Some(par)
}

/// The par that a daily's points go by. Another version of the solver may have found it.
pub async fn of_daily(app: &App, game: &FinishedGame) -> Result<Option<usize>> {
    let Some(date) = game.kind.daily() else { return Ok(None) };
    let contest = app.store.get(&keys::contest(ContestId::Daily(date))).await?;
    Ok(contest.and_then(|contest| contest.par).map(|par| par as usize))
}

pub async fn find(app: &App, start: Start) -> Option<usize> {
    if let Some(par) = app.pars.get(&start) {
        return Some(par);
    }
    let position = start.position();
    let verdict = app.pool.run(Urgency::Turn, move |solver| solver.short(&position)).await;
    let Ok(Verdict::Solved(line)) = verdict else { return None };
    app.pars.insert(start, line.len());
    Some(line.len())
}
