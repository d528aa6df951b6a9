//! Winning and resigning, and the report of a game that is over.

use freecell_bot::rules::Reading;

use super::ending;
use crate::app::outcome::{Handled, Outcome};
use crate::app::records::{secrecy, statistics};
use crate::app::turn::Turn;
use crate::app::{Audience, GameOverView, GamePress, Notice, Press, Question, Title, View};
use crate::model::{Ending, FinishedGame, GameId, Situation};

pub async fn win(turn: &mut Turn<'_>, situation: Situation, reading: Reading) -> Handled {
    let id = turn.game()?.id;
    let finished = ending::end(turn, id, Ending::Won).await?.ok_or(Notice::NoGame)?;
    let report = report(turn, finished, Some(id)).await?;
    Ok(GameOverView { last: situation.last, reading, ..report }.into())
}

/// Resigns at once if nothing is lost by it.
pub async fn ask_to_resign(turn: &mut Turn<'_>) -> Handled {
    let game = turn.game()?;
    if !game.counts() {
        return resign(turn).await;
    }
    let question = Question::Resign { in_contest: game.kind.seat().is_some() };
    let confirm = Press::Game(game.stamp(turn.player.id), GamePress::ConfirmResign);
    Ok(Outcome::private(View::Question(question, confirm)))
}

pub async fn resign(turn: &mut Turn<'_>) -> Handled {
    let game = turn.game()?;
    let id = game.id;
    // An untouched game leaves no record, but its end is shown like any other.
    let unrecorded = FinishedGame::new(game, id, Ending::Lost, turn.now)?;
    let recorded = ending::give_up(turn, id).await?;
    let is_recorded = recorded.is_some();
    let report = report(turn, recorded.unwrap_or(unrecorded), Some(id)).await?;
    Ok(GameOverView { is_recorded, ..report }.into())
}

/// `was` is the id that the game had in play, if it has only just ended.
pub async fn report(
    turn: &mut Turn<'_>,
    game: FinishedGame,
    was: Option<GameId>,
) -> Handled<GameOverView> {
    let disclosure = secrecy::disclosure(turn.app, &game).await?;
    Ok(GameOverView {
        player: turn.player.id,
        name: turn.request.who.name_here().shown,
        title: Title::new(&game.start, game.kind, disclosure),
        disclosure,
        daily_streak: statistics::daily_streak(&mut turn.records, turn.player.id, &game).await?,
        game,
        is_recorded: true,
        was,
        last: None,
        reading: Reading::AsTyped,
        par: None,
        next: turn.player.current().map(Title::of),
    })
}

impl From<GameOverView> for Outcome {
    fn from(view: GameOverView) -> Self {
        Self::to(Audience::of(view.disclosure), View::GameOver(Box::new(view)))
    }
}
