//! Clearing a server's leaderboards.

use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{Notice, Person, Press, Question, View};
use crate::model::PlayerId;
use crate::store::keys;

pub fn ask(player: Option<&Person>) -> Handled {
    let question = Question::Reset(player.map(|player| player.name_here().shown));
    let confirm = Press::ConfirmReset(player.map(|player| player.id));
    Ok(Outcome::private(View::Question(question, confirm)))
}

/// Takes one player off them, or else everyone.
pub async fn reset(turn: &mut Turn<'_>, player: Option<PlayerId>) -> Handled {
    let server = turn.request.site.server.ok_or(Notice::NeedsServer)?;
    match player {
        Some(player) => turn.records.delete(&keys::standing(server, player)),
        None => turn.app.store.clear(keys::standings(server)).await?,
    }
    Ok(Outcome::notice(Notice::LeaderboardsReset))
}
