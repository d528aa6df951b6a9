//! Pages around a game: its end, its record, questions, forms and help.

use freecell_bot::rules::{DealNumber, Line, Position, Reading, Record, Rules};

use super::board::{picture, text_board};
use super::voice::{dotted, plain, say};
use super::{Button, FormPage, Look, Page, Role, Voice};
use crate::app::{
    AfterGame, ContestPress, Form, GameOverView, PersonalFile, Press, Question, Suggestion,
};
use crate::model::{ChannelId, ContestId, Ending, Played, Score};

impl Voice {
    pub(super) fn game_over(self, view: &GameOverView) -> Page {
        let score = view.game.score;
        let (name, game) = (plain(&view.name), self.title(&view.title));
        let headline = match score.ending {
            Ending::Won => say!(self, "won", name = name, game = game),
            Ending::Lost if view.is_recorded => say!(self, "resigned", name = name, game = game),
            Ending::Lost => say!(self, "put-away", name = name, game = game),
            Ending::Unwinnable => say!(self, "resigned-unwinnable", name = name, game = game),
        };
        let figures = dotted([
            self.moves(score.moves as usize),
            self.duration(score.millis),
            view.par.map(|par| say!(self, "par", par = par)).unwrap_or_default(),
            if score.is_win() {
                String::new()
            } else {
                say!(self, "cards-home", count = score.cards_home)
            },
            if score.undos > 0 { say!(self, "undos", count = score.undos) } else { String::new() },
            self.word_if(score.assisted, "assisted"),
        ]);
        let is_daily = view.game.kind.daily().is_some();
        let lines = [
            self.word_if(is_daily && view.was.is_none(), "daily-played"),
            headline,
            if view.is_recorded { figures } else { String::new() },
            self.word_if(view.reading == Reading::Classic, "reading-classic"),
            self.word_if(view.reading == Reading::FcSolve, "reading-fc-solve"),
            if view.daily_streak > 0 {
                say!(self, "daily-streak", days = view.daily_streak)
            } else {
                String::new()
            },
            view.next
                .iter()
                .filter(|_| view.was.is_some())
                .map(|next| say!(self, "game-is-back", game = self.title(next)))
                .collect(),
        ];

        let page =
            Page { role: view.was.map_or(Role::Aside, Role::Ending), ..Page::of_lines(lines) };
        let page = page
            .with_buttons(self.onward_buttons(view))
            .with_buttons(self.after_game_buttons(view));
        match &view.last {
            Some(last) => {
                let mut end = last.before.clone();
                end.play(last.mv);
                self.illustrate(page, "won.png", text_board(&end), || picture(&end, None))
            }
            None => page,
        }
    }

    /// Where a player goes from a daily or challenge game, or back to a game put aside.
    fn onward_buttons(self, view: &GameOverView) -> Vec<Button> {
        let mut buttons = Vec::new();
        if let Some(seat) = view.game.kind.seat() {
            if seat.round + 1 < seat.rounds {
                buttons.push(
                    self.button(
                        "button-next-deal",
                        Press::Contest(seat.contest, ContestPress::Play),
                    ),
                );
            }
            buttons.push(match seat.contest {
                ContestId::Daily(_) => self.button(
                    "button-share",
                    Press::Finished(view.player, view.game.id(), AfterGame::Share),
                ),
                challenge => self
                    .button("button-standings", Press::Contest(challenge, ContestPress::Standings)),
            });
        }
        buttons
            .extend(view.next.is_some().then(|| self.button("button-continue", Press::Continue)));
        buttons.into_iter().map(|button| button.looking(Look::Main)).collect()
    }

    fn after_game_buttons(self, view: &GameOverView) -> Vec<Button> {
        let (game, is_casual) = (&view.game, view.game.kind.seat().is_none());
        let offered = [
            ("button-new-game", AfterGame::NewGame, view.is_recorded),
            ("button-review", AfterGame::Review, game.score.moves > 0),
            ("button-replay", AfterGame::Replay, game.score.moves > 0),
            (
                "button-challenge",
                AfterGame::Challenge,
                game.can_dare() && view.title.deal.is_some(),
            ),
        ];
        let button = |(id, press, _)| {
            let look =
                if press == AfterGame::NewGame && is_casual { Look::Main } else { Look::Plain };
            self.button(id, Press::Finished(view.player, game.id(), press)).looking(look)
        };
        offered.into_iter().filter(|&(.., applies)| applies).map(button).collect()
    }

    /// `won in 52 moves`, for lists.
    pub(super) fn outcome(self, score: Score) -> String {
        let outcome = match score.ending {
            Ending::Won => say!(self, "outcome-won", count = score.moves),
            Ending::Lost => say!(self, "outcome-lost", count = score.cards_home),
            Ending::Unwinnable => self.word("outcome-unwinnable"),
        };
        dotted([outcome, self.word_if(score.assisted, "assisted")])
    }

    pub(super) fn question(self, question: Question, confirm: Press) -> Page {
        let text = match question {
            Question::Replace { moves, doubts } => {
                let doubts = doubts.iter().map(|&doubt| self.doubt(doubt));
                Page::of_lines(doubts.chain([say!(self, "ask-replace", count = moves)])).text
            }
            Question::Resign { in_contest: false } => self.word("ask-resign"),
            Question::Resign { in_contest: true } => self.word("ask-resign-contest"),
            Question::HintInContest => self.word("ask-hint"),
            Question::Erase => self.word("ask-erase"),
            Question::Reset(None) => self.word("ask-reset"),
            Question::Reset(Some(name)) => {
                say!(self, "ask-reset-player", player = self.named(&name))
            }
        };
        let confirm = self.button("button-confirm", confirm).looking(Look::Danger);
        Page::saying(text).with_buttons([confirm, self.button("button-cancel", Press::Cancel)])
    }

    pub(super) fn form(self, form: Form) -> FormPage {
        let kind = if form == Form::Import { "import" } else { "moves" };
        let [title, label, example] =
            ["title", "label", "example"].map(|part| self.word(&format!("form-{kind}-{part}")));
        FormPage { form, title, label, example }
    }

    pub(super) fn suggestions(self, suggestions: Vec<Suggestion>) -> Vec<(String, String)> {
        let choice = |suggestion| match suggestion {
            Suggestion::Word(word) => (word.clone(), word),
            Suggestion::InPlay { id, title, moves } => (
                dotted([self.title(&title), self.word("in-play"), self.moves(moves)]),
                id.to_string(),
            ),
            Suggestion::Finished(title, game) => {
                (dotted([self.title(&title), self.outcome(game.score)]), game.id().to_string())
            }
        };
        suggestions.into_iter().map(choice).collect()
    }

    pub(super) fn record(self, record: &Record) -> Page {
        let name = record
            .start
            .number()
            .map_or("freecell-board.txt".to_owned(), |deal| format!("freecell-{deal}.txt"));
        Page::saying(self.word("record")).with_file(&name, record.to_string().into_bytes(), None)
    }

    pub(super) fn help(self) -> Page {
        let page = Page::saying(self.word("help"));
        let Some(before) = DealNumber::new(1).map(|deal| Position::deal(Rules::FREECELL, deal))
        else {
            return page;
        };
        let Some(&mv) = Line::read(&before, "3a").ok().as_ref().and_then(|line| line.moves.first())
        else {
            return page;
        };
        let mut after = before.clone();
        let played = Played { before, mv, homecomings: after.play(mv) };
        self.illustrate(page, "help.png", self.word("help-picture"), || {
            picture(&after, Some(&played))
        })
    }

    pub(super) fn preferences(self, coach: bool) -> Page {
        let style = self.style;
        let [language, theme, display] =
            [<&str>::from(style.language), style.theme.into(), style.display.into()]
                .map(|key| self.choice(key));
        let chosen = say!(
            self,
            "preferences",
            language = language,
            theme = theme,
            display = display,
            coach = self.yes_or_no(coach)
        );
        Page::of_lines([chosen, self.word_if(coach, "coach-assists")])
    }

    pub(super) fn personal_data(self, file: PersonalFile) -> Page {
        let (name, data, packing) = match file {
            PersonalFile::Json(data) => ("freecell-data.json", data, String::new()),
            PersonalFile::Gzipped(data) => ("freecell-data.json.gz", data, self.word("gzipped")),
        };
        Page::of_lines([self.word("personal-data"), packing]).with_file(name, data, None)
    }

    /// Points to a game's new thread.
    pub fn thread_started(self, thread: ChannelId, hears_chat: bool) -> Page {
        let id = if hears_chat { "thread-started" } else { "thread-started-deaf" };
        Page::saying(say!(self, id, thread = format!("<#{thread}>")))
    }
}
