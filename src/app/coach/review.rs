//! A finished game against the solver's lines.

use std::sync::Arc;

use crate::app::outcome::{Handled, Outcome};
use crate::app::records::finding::{self, WhichGame};
use crate::app::records::secrecy;
use crate::app::turn::Turn;
use crate::app::work::pool::Urgency;
use crate::app::{Notice, View};

pub async fn review(turn: &mut Turn<'_>, which: WhichGame<'_>) -> Handled {
    let game = finding::finished(turn, which).await?;
    let cards = game.reopened()?;
    if turn.player.is_contested(&cards) {
        return Err(Notice::InPlayElsewhere.into());
    }
    turn.player.assist_like(&cards);

    let title = secrecy::title(turn.app, &game).await?;
    let start = game.start.position();
    let moves = game.resolved()?;
    let urgency = Urgency::Optional(turn.player.id);
    let app = Arc::clone(turn.app);
    Ok(Outcome::later(async move {
        let review = app.pool.run(urgency, move |solver| solver.review(&start, &moves)).await?;
        Ok(Outcome::private(View::Review { title, game: Box::new(game), review }))
    }))
}
