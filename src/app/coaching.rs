//! What the solver does for players: hints, the coach, rewinding, par and reviews.

use std::sync::Arc;
use std::time::Duration;

use freecell_bot::rules::{Move, Position, Start};
use freecell_bot::solver::{Solver, Verdict};

use super::pool::Urgency;
use super::turn::{Outcome, Step, Turn};
use super::{App, Event, GamePress, Notice, Press, Question, View, lock};
use crate::model::{FinishedGame, Game, MOVE_LIMIT, Player, Stamp};
use crate::store::{Result, keys, retrying};

const PARS_KEPT: usize = 2048;
/// How long a win waits for its par. After that, par follows in a message of its own.
const PAR_PATIENCE: Duration = Duration::from_millis(1200);

fn hint(stamp: Stamp, played: usize, line: &[Move]) -> Result<View, Notice> {
    match line.first() {
        Some(_) if played + line.len() > MOVE_LIMIT => Err(Notice::TooManyMoves),
        Some(&mv) => Ok(View::Hint { stamp, mv, moves_to_win: line.len() }),
        None => Err(Notice::GameOver),
    }
}

/// What to say of a game that is proved lost. Rewind is offered only if it has somewhere to go.
fn lost(
    solver: &Solver<'_>,
    stamp: Stamp,
    start: &Position,
    moves: &[Move],
    by_coach: bool,
) -> View {
    match solver.quick(start) {
        Verdict::Solved(_) => View::Lost { stamp, by_coach },
        Verdict::Unwinnable => View::Notice(Notice::DealUnwinnable),
        Verdict::Unknown => match solver.turning_point(start, moves) {
            Some(_) => View::Lost { stamp, by_coach },
            None => View::Notice(Notice::LostWithNoWayBack),
        },
    }
}

impl Turn<'_> {
    pub fn hint(&mut self, confirmed: bool) -> Step {
        let owner = self.player.id;
        let game = self.game()?;
        let (stamp, position) = (game.stamp(owner), game.situation()?.position);
        if !confirmed && self.player.contested(game).any(|game| !game.assisted) {
            let confirm = Press::Game(stamp, GamePress::ConfirmHint);
            return Ok(Outcome::private(View::Question(Question::HintInContest, confirm)));
        }
        let played = game.played().len();
        if let Some(line) = game.hinted_line(&position) {
            let hint = hint(stamp, played, &line)?;
            self.player.assist();
            return Ok(Outcome::private(hint));
        }

        let (app, start, moves) = (Arc::clone(self.app), game.start.position(), game.resolved()?);
        Ok(Outcome::later(async move {
            let search = move |solver: &Solver<'_>| match solver.short(&position) {
                Verdict::Solved(line) => Ok((hint(stamp, played, &line)?, Some(line))),
                Verdict::Unwinnable => Ok((lost(solver, stamp, &start, &moves, false), None)),
                Verdict::Unknown => Err(Notice::Undecided),
            };
            let (view, line) = app.pool.run(Urgency::Spare(owner), search).await??;
            if !retrying(|| app.note_hint(stamp, line.as_deref())).await? {
                return Err(Notice::MovedOn.into());
            }
            Ok(Outcome::private(view))
        }))
    }

    /// Speaks up if the moves between these positions lost the game.
    pub fn coach(&self, before: Position, after: Position) -> Step {
        let (app, game) = (Arc::clone(self.app), self.game()?);
        let (stamp, start, moves) =
            (game.stamp(self.player.id), game.start.position(), game.resolved()?);
        Ok(Outcome::later(async move {
            let judge = move |solver: &Solver<'_>| {
                let is_lost = |position| solver.quick(position) == Verdict::Unwinnable;
                let is_news = is_lost(&after) && (before == start || !is_lost(&before));
                is_news.then(|| (lost(solver, stamp, &start, &moves, true), moves))
            };
            let Ok(Some((warning, moves))) = app.pool.run(Urgency::Coach, judge).await else {
                return Ok(Outcome::default());
            };
            // Further moves leave it true, but an undo may not.
            let player = app.store.get(&keys::player(stamp.owner)).await?;
            let game =
                player.as_ref().and_then(Player::current).filter(|game| game.id == stamp.game);
            let still_holds =
                game.map(Game::resolved).transpose()?.is_some_and(|now| now.starts_with(&moves));
            Ok(if still_holds { Outcome::private(warning) } else { Outcome::default() })
        }))
    }

    pub async fn rewind(&mut self) -> Step {
        let game = self.game()?;
        let (start, moves, played) = (game.start.position(), game.resolved()?, game.played().len());
        let search = self.app.pool.run(Urgency::Turn, move |solver| {
            solver.turning_point(&start, &moves).ok_or_else(|| match solver.quick(&start) {
                Verdict::Unwinnable => Notice::DealUnwinnable,
                _ => Notice::Undecided,
            })
        });
        let turn = search.await??;
        self.player.assist();
        match self.game_mut()?.undo(played - turn.moves) {
            0 => Err(Notice::StillWinnable.into()),
            moves => self.show_change(Event::Rewound { moves, proved: turn.proved }),
        }
    }

    pub async fn review(&mut self, game: FinishedGame) -> Step {
        let cards = game.reopened()?;
        if self.player.is_contested(&cards) {
            return Err(Notice::InPlayElsewhere.into());
        }
        self.player.assist_like(&cards);
        let (app, title, asker) = (Arc::clone(self.app), self.title(&game).await?, self.player.id);
        Ok(Outcome::later(async move {
            let (start, moves) = (game.start.position(), game.resolved()?);
            let review = app
                .pool
                .run(Urgency::Spare(asker), move |solver| solver.review(&start, &moves))
                .await?;
            Ok(Outcome::private(View::Review { title, game: Box::new(game), review }))
        }))
    }
}

impl App {
    /// Marks the game as assisted before the hint is shown. Says if it still stands where it did.
    async fn note_hint(&self, stamp: Stamp, line: Option<&[Move]>) -> Result<bool> {
        let (mut records, key) = (self.store.begin(), keys::player(stamp.owner));
        let Some(mut player) = records.get(&key).await? else { return Ok(false) };
        let Some(game) = player.games.last_mut().filter(|game| game.stamp(stamp.owner) == stamp)
        else {
            return Ok(false);
        };
        if let Some(line) = line {
            game.follow(line);
        }
        player.assist();
        records.put(&key, &player);
        records.commit().await.map(|()| true)
    }

    /// Completes the report of a win.
    pub(super) async fn add_par(self: &Arc<Self>, outcome: &mut Outcome) {
        let Some((View::GameOver(view), _)) = &mut outcome.shown else { return };
        if !view.game.score.is_win() {
            return;
        }
        let mut par = Box::pin(Arc::clone(self).par(view.game.start.clone()));
        match tokio::time::timeout(PAR_PATIENCE, &mut par).await {
            Ok(par) => view.par = par,
            Err(_) => {
                outcome.later = Some(Box::pin(async move {
                    let tell = |par| Outcome::private(View::Notice(Notice::Par(par)));
                    Ok(par.await.map(tell).unwrap_or_default())
                }));
            }
        }
    }

    async fn par(self: Arc<Self>, start: Start) -> Option<usize> {
        if let Some(&par) = lock(&self.pars).get(&start) {
            return Some(par);
        }
        let position = start.position();
        let verdict = self.pool.run(Urgency::Turn, move |solver| solver.short(&position)).await;
        let Ok(Verdict::Solved(line)) = verdict else { return None };
        let mut pars = lock(&self.pars);
        if pars.len() >= PARS_KEPT {
            pars.clear();
        }
        pars.insert(start, line.len());
        Some(line.len())
    }
}
