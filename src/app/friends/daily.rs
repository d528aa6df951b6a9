//! Playing today's deal, and sharing how it went.

use freecell_bot::rules::{DealNumber, Rules};

use super::entering;
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{dealing, game_over};
use crate::app::records::finding::{self, WhichGame};
use crate::app::records::statistics;
use crate::app::turn::Turn;
use crate::app::{Audience, Notice, View};
use crate::model::{Contest, ContestId, GameId, Ranked, Total, daily};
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

/// The first player of a date draws its deal. Should two do so at once, the second commit
/// conflicts, and that player gets the first one's deal.
async fn todays_contest(turn: &mut Turn<'_>) -> Handled<Contest> {
    let date = turn.today();
    if let Some(contest) = turn.records.get(&keys::contest(ContestId::Daily(date))).await? {
        return Ok(contest);
    }
    let difficulty = Some(daily::difficulty(date));
    let deal = dealing::draw(turn.app, Rules::FREECELL, difficulty, DealNumber::LAST).await?;
    let contest = daily::contest(date, deal);
    entering::open(&mut turn.records, &contest);
    Ok(contest)
}

pub async fn share(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let game = finding::finished(turn, WhichGame::Of(turn.player.id, id)).await?;
    let date = game.kind.daily().ok_or(Notice::Outdated)?;
    let streak = statistics::daily_streak(&mut turn.records, turn.player.id, &game).await?;
    let player = Ranked {
        rank: 1,
        player: turn.player.id,
        name: turn.request.who.name_here(),
        result: Total::of(&[game.score]),
    };
    Ok(Outcome::to(Audience::Everyone, View::Share { player, date, streak }))
}
