//! Plain messages: which are meant for the bot, and which get an answer.

use freecell_bot::rules::Notation;

use super::moves;
use crate::app::outcome::{Handled, Outcome, Stop};
use crate::app::turn::Turn;
use crate::app::{Action, Notice, Said};
use crate::model::ChannelMode;

/// Whether the request is a message that was not meant for the bot.
pub fn is_chat(turn: &Turn<'_>) -> bool {
    let Action::Message { said, addressed: false } = &turn.request.action else { return false };
    let is_listening = match turn.mode() {
        ChannelMode::Typed => true,
        ChannelMode::Allowed => turn.player.thread == Some(turn.request.site.channel),
        ChannelMode::Blocked => false,
    };
    let Some(game) = turn.player.current().filter(|_| is_listening) else { return true };
    let Said::Moves(text) = said else { return false };
    let table = game.start.position();
    let fits = |mv: &Notation| mv.from != mv.to && table.has(mv.from) && table.has(mv.to);
    !Notation::read_all(text).is_ok_and(|moves| moves.iter().all(fits))
}

/// A message cannot be answered privately, so in a server it reaches only a public game.
pub fn check_game_is_public(turn: &Turn<'_>) -> Result<(), Notice> {
    let may_show = turn.game()?.disclosure().is_public() || turn.request.site.server.is_none();
    if may_show { Ok(()) } else { Err(Notice::TypedAtPrivateGame) }
}

pub async fn play(turn: &mut Turn<'_>, text: &str, addressed: bool) -> Handled {
    let step = match check_game_is_public(turn) {
        Ok(()) => moves::play_text(turn, text).await,
        Err(refusal) => Err(refusal.into()),
    };
    // `ah` and `da` are more often words than mistakes.
    let is_plain_word = !addressed && !text.contains(|c: char| c.is_ascii_digit());
    match step {
        Err(Stop::Refused(_)) if is_plain_word => Ok(Outcome::default()),
        other => other,
    }
}
