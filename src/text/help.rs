//! The rules on one screen, and the pointer to a game's thread.

use freecell_bot::rules::{DealNumber, Position, Rules};

use super::board::picture;
use super::voice::say;
use super::{Page, Voice};
use crate::model::{ChannelId, Played};

/// The first move of deal 1, which the words of the help describe.
fn example() -> Option<(Position, Played)> {
    let before = Position::deal(Rules::FREECELL, DealNumber::new(1)?);
    let mv = before.resolve("3a".parse().ok()?).ok()?;
    let mut after = before.clone();
    let homecomings = after.play(mv);
    Some((after, Played { before, mv, homecomings }))
}

impl Voice {
    pub(super) fn help(self) -> Page {
        let page = Page::saying(self.word("help"));
        let Some((after, played)) = example() else { return page };
        self.illustrate(page, "help.png", self.word("help-picture"), || {
            picture(&after, Some(&played))
        })
    }

    /// Points to a game's new thread.
    pub fn thread_started(self, thread: ChannelId, hears_chat: bool) -> Page {
        let id = if hears_chat { "thread-started" } else { "thread-started-deaf" };
        Page::saying(say!(self, id, thread = format!("<#{thread}>")))
    }
}
