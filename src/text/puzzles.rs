//! Puzzles: how one went, its answer, and its card in a channel.

use super::board::picture;
use super::markup::{dotted, listed, plain};
use super::voice::say;
use super::{Button, Look, Page, Voice};
use crate::app::{AnswerView, GameOverView, Press, PuzzleWish};
use crate::model::{GameId, Mark, PastPuzzle, PlayerId, Puzzle, PuzzleSource};

impl Voice {
    /// `Missed · Rating 1432 (−68)`.
    pub(super) fn mark(self, Mark { is_solved, rating }: Mark) -> String {
        let change = |[before, after]: [u16; 2]| {
            let sign = if after < before { '−' } else { '+' };
            say!(
                self,
                "rating-change",
                rating = after,
                by = format!("{sign}{}", after.abs_diff(before))
            )
        };
        let verdict = self.word(if is_solved { "puzzle-solved" } else { "puzzle-missed" });
        dotted([verdict, rating.map(change).unwrap_or_default()])
    }

    /// The first lines of the page at a puzzle's end.
    pub(super) fn puzzle_ending(self, view: &GameOverView, puzzle: Puzzle) -> [String; 2] {
        let score = view.game.score;
        let headline = [format!("**{}**", plain(&view.name)), self.puzzle_title(puzzle)];
        let is_late_win = score.is_win() && puzzle.mark.is_some_and(|mark| !mark.is_solved);
        let figures = [
            puzzle.mark.map(|mark| self.mark(mark)).unwrap_or_default(),
            if is_late_win {
                say!(self, "outcome-won", count = score.moves)
            } else {
                String::new()
            },
            if score.is_win() { self.duration(score.millis) } else { String::new() },
        ];
        [dotted(headline), dotted(figures)]
    }

    pub(super) fn after_puzzle(self, owner: PlayerId, id: GameId, puzzle: Puzzle) -> [Button; 2] {
        let is_mine = puzzle.source == PuzzleSource::Mine;
        let wish = if is_mine { PuzzleWish::Mine } else { PuzzleWish::Rated };
        [
            self.button("button-next-puzzle", Press::NextPuzzle(wish)).looking(Look::Main),
            self.button("button-share", Press::SharePuzzle(owner, id)),
        ]
    }

    pub(super) fn puzzle_answer(self, view: AnswerView) -> Page {
        let mark = view.puzzle.mark.map(|mark| self.mark(mark)).unwrap_or_default();
        let moves =
            (1..).zip(&view.line).map(|(n, &mv)| format!("{n}. `{mv}` {}", self.in_cards(mv)));
        let lines =
            [dotted([self.puzzle_title(view.puzzle), mark]), listed(moves, view.line.len(), "\n")];
        Page::of_lines(lines)
            .with_buttons(self.after_puzzle(view.owner, view.id, view.puzzle))
            .with_file("replay.gif", view.gif, Some(self.word("replay-alt")))
    }

    pub(super) fn shared_puzzle(self, owner: PlayerId, name: &str, past: &PastPuzzle) -> Page {
        let position = past.start.position();
        let is_solved = past.puzzle.mark.is_some_and(|mark| mark.is_solved);
        let id = if is_solved { "puzzle-shared-solved" } else { "puzzle-shared-missed" };
        let shape = self.shape(position.rules());
        let page = Page::of_lines([
            say!(self, id, player = self.named(name)),
            dotted([shape, say!(self, "win-in", count = past.puzzle.moves)]),
            self.board_in_text(&position),
        ]);
        let play = self.button("button-play", Press::PlayPuzzle(owner, past.id));
        let page = page.with_buttons([play.looking(Look::Good)]);
        self.illustrate_board(page, "puzzle.png", &position, || picture(&position, None))
    }
}
