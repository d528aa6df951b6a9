//! Hints and replays.

use freecell_bot::rules::Move;

use super::markup::{coded, plain, without_markup};
use super::voice::say;
use super::{Button, Controls, Look, Page, Voice};
use crate::app::{ContestPress, GamePress, HintView, Press, ReplayView, Told};
use crate::model::{Aim, Display, Purpose, Stamp};
use crate::render;

impl Voice {
    pub(super) fn hint(self, view: &HintView) -> Page {
        let &HintView { stamp, mv, purpose, moves_to_win, .. } = view;
        let outlook = (moves_to_win > 1).then(|| say!(self, "hint-outlook", count = moves_to_win));
        let lines = [
            format!("💡 {}.", self.advice(mv)),
            format!("{} {}", self.purpose(purpose), outlook.unwrap_or_default()).trim().to_owned(),
            view.mark.map(|mark| self.mark(mark)).unwrap_or_default(),
        ];
        let play =
            self.button("button-play-it", Press::Game(stamp, GamePress::PlayHint(mv.notation())));
        let page = Page::of_lines(lines).with_buttons([play.looking(Look::Good)]);
        let alt = say!(self, "hint-alt", cards = without_markup(&self.in_cards(mv)));
        self.illustrate(page, "hint.png", alt, || render::with_arrows(&view.position, mv, None))
    }

    fn purpose(self, Purpose { aim, moves }: Purpose) -> String {
        match aim {
            Aim::Frees(card) => say!(self, "aim-frees", card = coded(card), count = moves),
            Aim::SendsHome(card) => say!(self, "aim-home", card = coded(card), count = moves),
            Aim::Empties(column) => {
                say!(self, "aim-empties", place = self.place(column), count = moves)
            }
            Aim::Wins => say!(self, "aim-wins", count = moves),
        }
    }

    /// A move that is yet to be made. Where no arrow shows where it starts, the words do.
    pub(super) fn advice(self, mv: Move) -> String {
        let words = format!("`{mv}` {}", self.in_cards(mv));
        match self.style.display {
            Display::Picture => words,
            Display::Text => say!(self, "move-from", words = words, place = self.place(mv.from())),
        }
    }

    pub(super) fn lost(self, stamp: Stamp, told: Told) -> Page {
        let rewind = self.button("button-rewind", Press::Game(stamp, GamePress::Rewind));
        let lines = match told {
            Told::WhenAsked => [self.word("lost"), String::new()],
            Told::ByCoach => [self.word("lost-coach"), String::new()],
            Told::InPuzzle(mark) => [self.word("lost"), self.mark(mark)],
        };
        Page::of_lines(lines).with_buttons([rewind.looking(Look::Main)])
    }

    pub(super) fn replay(self, replay: ReplayView) -> Page {
        let names = Vec::from_iter(replay.names.iter().map(|name| plain(name))).join(", ");
        let names = if names.is_empty() { self.word("replay-of-par") } else { names };
        let mut page =
            Page::saying(say!(self, "replay", game = self.title(&replay.title), names = names));
        if let Some((contest, rounds)) = replay.rounds {
            let round = |round| {
                Button::new(
                    say!(self, "deal-number", round = round + 1),
                    Press::Contest(contest, ContestPress::Replay(round)),
                )
            };
            page.rows
                .push(Controls::Menu(self.word("menu-replay"), (0..rounds).map(round).collect()));
        }
        page.with_file("replay.gif", replay.gif, Some(self.word("replay-alt")))
            .or_saying(self.word("no-files-here"))
    }
}
