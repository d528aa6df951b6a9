//! Moving, and taking moves back.

use freecell_bot::rules::{Line, Notation, Place};

use super::turn::{Outcome, Step, Stop, Turn};
use super::{
    Action, Audience, BoardView, Command, Event, Halt, Keyword, Notice, Said, Title, View,
};
use crate::model::{ChannelMode, Situation};

/// The most characters of moves that are read at once.
pub const TYPING_LIMIT: usize = 4000;

impl Turn<'_> {
    /// Whether the request is a message that was not meant for the bot.
    pub fn is_chat(&self) -> bool {
        let Action::Message { said, addressed: false } = &self.request.action else { return false };
        let listens = match self.mode() {
            ChannelMode::Typed => true,
            ChannelMode::Allowed => self.player.thread == Some(self.request.site.channel),
            ChannelMode::Blocked => false,
        };
        let Some(game) = self.player.current().filter(|_| listens) else { return true };
        let table = game.start.position();
        let fits = |mv: &Notation| mv.from != mv.to && table.has(mv.from) && table.has(mv.to);
        let Said::Moves(text) = said else { return false };
        !Notation::read_all(text).is_ok_and(|moves| moves.iter().all(fits))
    }

    pub async fn typed(&mut self, said: &Said, addressed: bool) -> Step {
        let (text, command) = match said {
            Said::Moves(text) => (text.as_str(), None),
            Said::Keyword(Keyword::Undo) => ("", Some(Command::Undo(1))),
            Said::Keyword(Keyword::Redo) => ("", Some(Command::Redo(1))),
            Said::Keyword(Keyword::Hint) => ("", Some(Command::Hint)),
            Said::Keyword(Keyword::Board) => ("", Some(Command::Board)),
            Said::Keyword(Keyword::Help) => return Ok(Outcome::private(View::Help)),
            Said::Withheld => return Err(Notice::Unheard.into()),
        };
        let is_plain_word = !addressed && !text.contains(|c: char| c.is_ascii_digit());
        let step = if !self.game()?.disclosure().is_public() && self.request.site.server.is_some() {
            Err(Notice::TypedAtPrivateGame.into())
        } else if let Some(command) = &command {
            self.command(command).await
        } else {
            self.play_text(text).await
        };
        match step {
            // `ah` and `da` are more often words than mistakes.
            Err(Stop::Refused(_)) if is_plain_word && command.is_none() => Ok(Outcome::default()),
            other => other,
        }
    }

    pub async fn play_text(&mut self, text: &str) -> Step {
        if text.chars().count() > TYPING_LIMIT {
            return Err(Notice::TooMuchText.into());
        }
        let situation = self.game()?.situation()?;
        let line =
            Line::read(&situation.position, text).map_err(|word| Notice::unreadable(text, word))?;
        let is_one_pile = text.trim().chars().count() == 1;
        self.play(situation, line, is_one_pile).await
    }

    pub async fn tap(&mut self, pile: Place) -> Step {
        let situation = self.game()?.situation()?;
        let line = Line::tap(&situation.position, pile);
        self.play(situation, line, true).await
    }

    pub async fn play_hinted(&mut self, mv: Notation) -> Step {
        let situation = self.game()?.situation()?;
        let line = Line::single(&situation.position, mv);
        self.play(situation, line, false).await
    }

    pub async fn instead(&mut self, typed: Notation) -> Step {
        let game = self.game_mut()?;
        let mut situation = game.situation()?;
        if !game.alternatives(&situation).iter().any(|mv| mv.notation() == typed) {
            return self.show(Event::Outdated);
        }
        game.retract(&mut situation);
        let line = Line::single(&situation.position, typed);
        self.play(situation, line, true).await
    }

    async fn play(&mut self, mut situation: Situation, line: Line, tapped: bool) -> Step {
        let wants_coach =
            self.player.preferences.coach == Some(true) && !self.player.is_contested(self.game()?);
        let game = self.game_mut()?;
        let before = wants_coach.then(|| situation.position.clone());
        let played = game.play(&mut situation, &line.moves);
        let halt = if played < line.moves.len() {
            Some(Halt::MoveLimit)
        } else {
            line.refusal.map(Halt::Illegal)
        };
        if played == 0 {
            return Err(Stop::Refused(match halt {
                Some(Halt::Illegal(refusal)) => Notice::Illegal(refusal, game.start.rules()),
                Some(Halt::MoveLimit) => Notice::TooManyMoves,
                None => Notice::NoMovesGiven,
            }));
        }
        game.assisted |= before.is_some();
        if tapped {
            game.mark_tapped();
        }
        self.player.last_request = self.request.id;
        if situation.position.is_won() {
            return self.win(situation, line.reading).await;
        }
        let later =
            before.map(|before| self.coach(before, situation.position.clone())).transpose()?;
        let board = self.show_situation(situation, Event::Played(played), halt)?;
        Ok(Outcome { later: later.and_then(|coach| coach.later), ..board })
    }

    pub fn undo(&mut self, count: usize) -> Step {
        match self.game_mut()?.undo(count) {
            0 => Err(Notice::NothingToUndo.into()),
            undone => self.show_change(Event::Undone(undone)),
        }
    }

    pub fn redo(&mut self, count: usize) -> Step {
        match self.game_mut()?.redo(count) {
            0 => Err(Notice::NothingToRedo.into()),
            redone => self.show_change(Event::Redone(redone)),
        }
    }

    pub fn restart(&mut self) -> Step {
        self.game_mut()?.undo(usize::MAX);
        self.show_change(Event::Restarted)
    }

    pub fn show_change(&mut self, event: Event) -> Step {
        self.player.last_request = self.request.id;
        self.show(event)
    }

    /// The current game's board.
    pub fn show(&self, event: Event) -> Step {
        self.show_situation(self.game()?.situation()?, event, None)
    }

    pub fn show_situation(&self, situation: Situation, event: Event, halt: Option<Halt>) -> Step {
        let game = self.game()?;
        let board = BoardView {
            name: self.name().shown,
            title: Title::of(game),
            stamp: game.stamp(self.player.id),
            moves: game.played().len(),
            can_redo: game.can_redo(),
            assisted: game.assisted,
            alternatives: game.alternatives(&situation),
            situation,
            event,
            halt,
            doubts: Vec::new(),
        };
        Ok(Outcome::to(Audience::of(game.disclosure()), View::Board(Box::new(board))))
    }
}
