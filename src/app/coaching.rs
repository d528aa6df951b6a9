//! What the solver does for players: hints, the coach, rewinding, par and reviews.

use std::sync::Arc;
use std::time::Duration;

use freecell_bot::rules::{Move, Position, Start};
use freecell_bot::solver::{Solver, Verdict};

use super::pool::Urgency;
use super::turn::{Outcome, Step, Turn};
use super::{App, Event, GamePress, Notice, Press, Question, View, lock};
use crate::model::{FinishedGame, Stamp};
use crate::store::{Result, keys, retrying};

const PARS_KEPT: usize = 2048;
/// How long a win waits for its par. After that, par follows in a message of its own.
const PAR_PATIENCE: Duration = Duration::from_millis(1200);

impl Turn<'_> {
    pub fn hint(&mut self, confirmed: bool) -> Step {
        let owner = self.player.id;
        let game = self.game()?;
        let (stamp, position) = (game.stamp(owner), game.situation().position);
        if !confirmed && self.player.contested(&game.start).any(|game| !game.assisted) {
            let confirm = Press::Game(stamp, GamePress::ConfirmHint);
            return Ok(Outcome::private(View::Question(Question::HintInContest, confirm)));
        }
        let plan = game.rest_of_plan();
        if let Some(mv) = plan.first().and_then(|&next| position.resolve(next).ok()) {
            let moves_to_win = plan.len();
            self.player.assist();
            return Ok(Outcome::private(View::Hint { stamp, mv, moves_to_win }));
        }

        let app = Arc::clone(self.app);
        Ok(Outcome::later(async move {
            let line = match app
                .pool
                .run(Urgency::Spare(owner), move |solver| solver.short(&position))
                .await?
            {
                Verdict::Solved(line) => line,
                Verdict::Unwinnable => Vec::new(),
                Verdict::Unknown => return Err(Notice::Undecided.into()),
            };
            if !retrying(|| app.note_hint(stamp, &line)).await? {
                return Err(Notice::MovedOn.into());
            }
            Ok(Outcome::private(match line.first() {
                Some(&mv) => View::Hint { stamp, mv, moves_to_win: line.len() },
                None => View::Lost { stamp, by_coach: false },
            }))
        }))
    }

    /// Speaks up if the moves between these positions lost the game.
    pub fn coach(&self, before: Position, after: Position) -> Step {
        let (app, stamp) = (Arc::clone(self.app), self.game()?.stamp(self.player.id));
        let is_first_move = self.game()?.start.position() == before;
        Ok(Outcome::later(async move {
            let judge = move |solver: &Solver<'_>| {
                let is_lost = |position| solver.quick(position) == Verdict::Unwinnable;
                is_lost(&after) && (is_first_move || !is_lost(&before))
            };
            Ok(match app.pool.run(Urgency::Coach, judge).await {
                Ok(true) => Outcome::private(View::Lost { stamp, by_coach: true }),
                _ => Outcome::default(),
            })
        }))
    }

    pub async fn rewind(&mut self) -> Step {
        let game = self.game()?;
        let (start, moves, played) = (game.start.position(), game.resolved(), game.played().len());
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
        if self.player.is_contested(&game.start) {
            return Err(Notice::InPlayElsewhere.into());
        }
        let (app, title, asker) = (Arc::clone(self.app), self.title(&game).await?, self.player.id);
        Ok(Outcome::later(async move {
            let (start, moves) = (game.start.position(), game.resolved());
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
    async fn note_hint(&self, stamp: Stamp, line: &[Move]) -> Result<bool> {
        let (mut records, key) = (self.store.begin(), keys::player(stamp.owner));
        let Some(mut player) = records.get(&key).await? else { return Ok(false) };
        let Some(game) = player.games.last_mut().filter(|game| game.stamp(stamp.owner) == stamp)
        else {
            return Ok(false);
        };
        game.adopt_plan(line);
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
