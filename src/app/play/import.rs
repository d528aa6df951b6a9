//! Playing on from a record, or from a board that comes from elsewhere.

use freecell_bot::rules::import::{Doubt, Import};
use freecell_bot::rules::{Line, Record, Rules, Start};

use super::start;
use crate::app::outcome::Handled;
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{Notice, Question, View};
use crate::model::{GameKind, Origin};

pub async fn import(turn: &mut Turn<'_>, text: &str) -> Handled {
    // A megabyte of text takes too long to read on the async runtime.
    let text = text.to_owned();
    let (start, line, doubts) = turn.app.pool.run(Urgency::Turn, move |_| read(&text)).await??;
    let mut game = start::fresh_game(turn, start, GameKind::Casual(Origin::Imported));
    let mut situation = game.situation()?;
    if game.play(&mut situation, &line.moves) < line.moves.len() {
        return Err(Notice::TooManyMoves.into());
    }
    let mut outcome = start::propose(turn, game, false).await?;
    match &mut outcome.shown {
        Some((View::Board(board), _)) => board.doubts = doubts,
        Some((View::Question(Question::Replace { doubts: asked, .. }, _), _)) => *asked = doubts,
        _ => {}
    }
    Ok(outcome)
}

/// The one game in a text, with moves that are all legal.
fn read(text: &str) -> Result<(Start, Line, Vec<Doubt>), Notice> {
    let mut records = Import::read_all(text, Rules::FREECELL);
    let Import { record: Record { start, moves }, doubts } = match (records.pop(), records.len()) {
        (Some(only), 0) => only.map_err(Notice::BadImport)?,
        (_, others) => return Err(Notice::SeveralRecords(others + 1)),
    };
    if start.position().is_won() {
        return Err(Notice::AlreadyWon);
    }
    match Line::read(&start.position(), &moves).map_err(|word| Notice::unreadable(&moves, word))? {
        Line { refusal: Some(refusal), .. } => Err(Notice::Illegal(refusal.into(), start.rules())),
        line => Ok((start, line, doubts)),
    }
}
