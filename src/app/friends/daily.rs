//! Playing today's deal, comparing it, and sharing how it went.

use std::sync::Arc;

use freecell_bot::rules::{DealNumber, Rules, Start};
use jiff::ToSpan;
use jiff::civil::Date;

use super::entering;
use crate::app::coach::{par, review};
use crate::app::ledger::finding::WhichGame;
use crate::app::ledger::{contests, finding, leaders, secrecy, statistics};
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{dealing, game_over};
use crate::app::records::posting::Post;
use crate::app::records::replay::{Film, Showing};
use crate::app::records::{leaderboard, replay};
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{Audience, Notice, ShareView, View};
use crate::model::{
    Contest, ContestId, DAILIES_KEPT, GameId, Ladder, Posting, Ranked, Span, daily,
};
use crate::store::keys;

/// A player who has had their attempt is shown its result again.
pub async fn play(turn: &mut Turn<'_>) -> Handled {
    let contest = todays_contest(turn).await?;
    let entry = turn.records.get(&keys::entry(contest.id, turn.player.id)).await?;
    let Some(score) = entry.and_then(|entry| entry.scores.first().copied()) else {
        return entering::enter(turn, &contest).await;
    };
    let game = turn.records.get(&keys::game(turn.player.id, score.game)).await?;
    Ok(game_over::report(turn, game.ok_or(Notice::AttemptUsed)?, None).await?.into())
}

/// From a post, which outlasts its day. Only a game that was begun on that day can still be played.
pub async fn play_of(turn: &mut Turn<'_>, date: Date) -> Handled {
    let id = ContestId::Daily(date);
    match turn.player.game_in(id) {
        Some(_) => entering::play(turn, id).await,
        None if date == turn.today() => play(turn).await,
        None => Ok(Outcome::private(View::DayOver(date))),
    }
}

/// The first player of a date draws its deal. Should two do so at once, the second commit
/// conflicts, and that player gets the first one's deal.
async fn todays_contest(turn: &mut Turn<'_>) -> Handled<Contest> {
    let date = turn.today();
    if let Some(contest) = turn.records.get(&keys::contest(ContestId::Daily(date))).await? {
        return Ok(contest);
    }
    let difficulty = Some(daily::difficulty(date));
    let deal = dealing::draw(turn.app, Rules::FREECELL, difficulty, DealNumber::LAST).await?;
    let par = par::find(turn.app, Start::Deal(Rules::FREECELL, deal)).await.ok_or(Notice::Busy)?;
    let contest = daily::contest(date, deal, par as u32);
    contests::open(&mut turn.records, &contest);
    Ok(contest)
}

pub async fn standings(turn: &Turn<'_>, date: Date) -> Handled {
    Ok(Outcome::private(leaderboard::view(turn, ladder_of(turn, date)?).await?))
}

fn ladder_of(turn: &Turn<'_>, date: Date) -> Result<Ladder, Notice> {
    let is_kept = date >= turn.today().saturating_sub(DAILIES_KEPT.days());
    is_kept.then_some(Ladder::daily(Span::Day(date))).ok_or(Notice::DailyForgotten(DAILIES_KEPT))
}

/// The replay of the server's best win so far, for someone who can no longer play that daily.
pub async fn best_game(turn: &Turn<'_>, date: Date) -> Handled {
    let (app, id) = (turn.app, ContestId::Daily(date));
    let server = turn.request.site.server.ok_or(Notice::NeedsServer)?;
    if secrecy::is_open(app, Some(id)).await? && secrecy::can_still_play(turn, id).await? {
        return Err(Notice::StillSecret.into());
    }
    let listing = leaders::read(app, server, ladder_of(turn, date)?, None).await?;
    let Ranked { rank, player, name, .. } =
        listing.leaders.into_iter().next().ok_or(Notice::NoBestGame)?;
    let standing = app.store.get(&keys::standing(server, player)).await?;
    let score = standing.and_then(|standing| standing.daily(date)).filter(|score| score.is_win());
    let game = app.store.get(&keys::game(player, score.ok_or(Notice::NoBestGame)?.game)).await?;
    let game = game.ok_or(Notice::NoBestGame)?;

    let title = secrecy::title(app, &game).await?;
    let games = vec![Ranked { rank, player, name, result: game }];
    replay::show(turn, Film { title, games, rounds: None, showing: Showing::To(Audience::Asker) })
}

pub async fn share(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let player = turn.player.id;
    let game = finding::finished(turn, WhichGame::Of(player, id)).await?;
    let date = game.kind.daily().ok_or(Notice::Outdated)?;
    let streak = statistics::daily_streak(&mut turn.records, player, &game).await?;
    let name = turn.request.who.name_here().shown;
    let post = Post::OfGame(player, id, Posting::Share, turn.request.site.channel);

    let app = Arc::clone(turn.app);
    Ok(Outcome::later(async move {
        let review = review::of(&app, Urgency::Share(player), player, &game).await?;
        let waste = game.score.is_win().then(|| daily::waste(&review.moves_to_win)).flatten();
        let par = par::of_daily(&app, &game).await?.or(review.par);
        let view = ShareView { name, date, score: game.score, par, waste, streak };
        Ok(Outcome::to(post.claim(&app).await?, View::Share(view)))
    }))
}
