//! The rules on one screen, and the pointer to a game's thread.

use freecell_bot::rules::{DealNumber, Position, Rules};

use super::board::picture;
use super::voice::say;
use super::{Look, Page, Voice};
use crate::app::Press;
use crate::model::{ChannelId, Display, Played};
use crate::render::{self, Canvas, Legend};

const EXAMPLE: DealNumber = DealNumber::new(1).expect("there is a deal 1");

impl Voice {
    pub(super) fn help(self, rules: Rules) -> Page {
        let display = match self.style.display {
            Display::Picture => "help-in-pictures",
            Display::Text => "help-in-text",
        };
        let lines = [
            self.rules(rules),
            self.word("help-moving"),
            self.word(display),
            self.word("help-commands"),
        ];
        let page = Page::of_lines(lines).with_buttons([
            self.button("button-learn", Press::Learn).looking(Look::Good),
            self.button("button-new-game", Press::NewGame).looking(Look::Main),
            self.button("button-play-daily", Press::Daily),
        ]);
        self.illustrate(page, "help.png", self.word("help-picture"), || self.example(rules))
    }

    pub fn rules(self, rules: Rules) -> String {
        let building = if rules.builds_by_suit() { "rule-by-suit" } else { "rule-by-colour" };
        let filling = if rules.kings_only() { "rule-kings-only" } else { "rule-any-card" };
        let goal = say!(self, "rule-goal", game = self.shape(rules));
        let cells = self.word_if(rules.cells() > 0, "rule-cells");
        Page::of_lines([
            goal,
            self.word(building),
            cells,
            self.word(filling),
            self.word("rule-autoplay"),
        ])
        .text
    }

    /// A deal just after `3a`, if a cell is free for that.
    fn example(self, rules: Rules) -> Canvas {
        let mut position = Position::deal(rules, EXAMPLE);
        let before = position.clone();
        let mv = "3a".parse().ok().and_then(|typed| position.resolve(typed).ok());
        let played = mv.map(|mv| Played { before, mv, homecomings: position.play(mv) });
        let [cells, foundations, columns] =
            ["legend-cells", "legend-foundations", "legend-columns"].map(|id| self.word(id));
        render::with_legend(
            &picture(&position, played.as_ref()),
            rules,
            &Legend { cells, foundations, columns },
        )
    }

    /// Points to a game's new thread.
    pub fn thread_started(self, thread: ChannelId, hears_chat: bool) -> Page {
        let id = if hears_chat { "thread-started" } else { "thread-started-deaf" };
        Page::saying(say!(self, id, thread = format!("<#{thread}>")))
    }
}
