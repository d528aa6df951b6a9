//! Takes a request, or a task that is due, to its use case.

mod access;
mod table;
mod typed;

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::coach::{par, warning};
use super::friends::{card, closing, posts, rank, results};
use super::ledger::{cards, ending, reranking, secrecy};
use super::outcome::{Handled, Outcome, Stop};
use super::puzzles::sharing;
use super::records::profile;
use super::turn::Turn;
use super::{Action, Answer, App, Courier, Request, Style};
use crate::model::{CardId, Due, MessageId, Task};
use crate::store::{Result, retrying};

/// Whether the request must wait for the player's earlier ones.
pub fn waits_its_turn(action: &Action) -> bool {
    table::access(action).handling().waits_its_turn
}

/// Carries out a request. Whatever the answer reports is on disk by the time it returns.
///
/// It is boxed so that all the use cases are compiled once, and not again for each caller.
pub fn handle<'a>(app: &'a Arc<App>, request: &'a Request) -> BoxFuture<'a, Result<Answer>> {
    Box::pin(async move {
        let (mut outcome, style) = retrying(|| attempt(app, request)).await?;
        rank::add_to_ending(app, &mut outcome).await;
        par::add_to_win(app, &mut outcome).await;
        let later = outcome.later.take().map(|later| {
            later.map(move |handled| Ok(handled.or_else(Stop::explained)?.reply(style))).boxed()
        });
        Ok(Answer { now: outcome.reply(style), later })
    })
}

async fn attempt(app: &Arc<App>, request: &Request) -> Result<(Outcome, Style)> {
    let mut turn = Turn::load(app, request).await?;
    if turn.is_repeat() || typed::is_chat(&turn) {
        return Ok((Outcome::default(), Style::default()));
    }
    // It has its own commit, because a request that is refused commits nothing.
    if catch_up(&mut turn).await? {
        turn = turn.save_and_reload().await?;
    }
    let handled = carry_out(&mut turn).await;
    let style = turn.style();
    match handled {
        Ok(outcome) => turn.finish().await.map(|()| (outcome, style)),
        Err(stop) => Ok((stop.explained()?, style)),
    }
}

/// Notes who and where the player is, and ends games whose time is up. Says if anything changed.
async fn catch_up(turn: &mut Turn<'_>) -> Result<bool> {
    let handling = table::access(&turn.request.action).handling();
    if !handling.waits_its_turn || !(turn.is_known || handling.enrols_player) {
        return Ok(false);
    }
    let is_news = profile::refresh(turn).await? | secrecy::release_practice(turn).await?;
    Ok(ending::end_overdue_games(turn).await? || is_news)
}

async fn carry_out(turn: &mut Turn<'_>) -> Handled {
    let action = &turn.request.action;
    let mut outcome = match table::access(action).check(turn).await? {
        Some(instead) => instead,
        None => table::use_case(turn, action).await?,
    };
    // Other subjects add to a move here, so that `play` need not know them.
    warning::add_to_move(turn, &mut outcome)?;
    results::add_to_last_move(turn, &mut outcome).await?;
    results::add_unseen(turn, &mut outcome);
    Ok(outcome)
}

/// Notes which message a card has become that was the answer to a request, or that it never showed.
pub async fn note_card(app: &App, id: CardId, message: Option<MessageId>) -> Result<()> {
    match id {
        CardId::Challenge(contest) => card::note_posted(app, contest, message).await,
        CardId::Puzzle(share) => sharing::note_posted(app, share, message).await,
        // It answers no request.
        CardId::Daily(..) => Ok(()),
    }
}

/// Does a batch of the tasks that are due.
pub fn do_due<'a>(app: &'a App, courier: &'a dyn Courier) -> BoxFuture<'a, Result<()>> {
    let perform = move |due: Due| match due.task {
        Task::Close(contest) => closing::close(app, contest).boxed(),
        Task::Rerank(server) => reranking::when_due(app, server).boxed(),
        Task::EditCard(id) => {
            let latest = match id {
                CardId::Challenge(contest) => card::latest(app, contest).boxed(),
                CardId::Daily(server, date) => posts::latest(app, server, date).boxed(),
                CardId::Puzzle(share) => sharing::latest(app, share).boxed(),
            };
            cards::edit(app, id, latest, courier).boxed()
        }
        Task::PostResult(contest) => results::post(app, contest, due, courier).boxed(),
        Task::PostDaily { server, since } => posts::daily(app, server, since, due, courier).boxed(),
    };
    app.schedule.do_due(app, perform).boxed()
}
