//! Winning and resigning, and the report of a game that is over.

use freecell_bot::rules::Reading;

use crate::app::ledger::{ending, help, marking, secrecy, statistics};
use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{Audience, GameOverView, GamePress, Press, Question, Title, View};
use crate::model::{Ending, FinishedGame, GameId, Puzzle, Situation};

pub async fn win(turn: &mut Turn<'_>, situation: Situation, reading: Reading) -> Handled {
    help::count_earlier(turn).await?;
    marking::note_end(turn, true).await?;
    let unrecorded = as_it_stands(turn, Ending::Won)?;
    turn.player.lessons_won.extend(unrecorded.kind.lesson());
    let recorded = ending::end(turn, unrecorded.id(), Ending::Won).await?;
    let report = report_end(turn, recorded, unrecorded).await?;
    Ok(GameOverView { last: situation.last, reading, ..report }.into())
}

/// Resigns at once if nothing is lost by it.
pub async fn ask_to_resign(turn: &mut Turn<'_>) -> Handled {
    let game = turn.game()?;
    if !(game.counts() || game.has_progress() || game.kind.puzzle().is_some_and(Puzzle::is_open)) {
        return resign(turn).await;
    }
    let question = Question::Resign(game.kind);
    let confirm = Press::Game(game.stamp(turn.player.id), GamePress::ConfirmResign);
    Ok(Outcome::private(View::Question(question, confirm)))
}

pub async fn resign(turn: &mut Turn<'_>) -> Handled {
    marking::note_end(turn, false).await?;
    let unrecorded = as_it_stands(turn, Ending::Lost)?;
    let recorded = ending::give_up(turn, unrecorded.id()).await?;
    Ok(report_end(turn, recorded, unrecorded).await?.into())
}

/// The current game as if it were finished. An exercise or an untouched game leaves no record, and
/// its end is shown from this.
fn as_it_stands(turn: &Turn<'_>, ending: Ending) -> Handled<FinishedGame> {
    let game = turn.game()?;
    Ok(FinishedGame::new(game, game.id, ending, turn.now)?)
}

async fn report_end(
    turn: &mut Turn<'_>,
    recorded: Option<FinishedGame>,
    unrecorded: FinishedGame,
) -> Handled<GameOverView> {
    let (was, is_recorded) = (unrecorded.id(), recorded.is_some());
    let report = report(turn, recorded.unwrap_or(unrecorded), Some(was)).await?;
    Ok(GameOverView { is_recorded, ..report })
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
        server: turn.request.site.server,
        rank: None,
        next: turn.player.current().map(Title::of),
    })
}

impl From<GameOverView> for Outcome {
    fn from(view: GameOverView) -> Self {
        Self::to(Audience::of(view.disclosure), View::GameOver(Box::new(view)))
    }
}
